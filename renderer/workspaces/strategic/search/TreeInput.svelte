<!-- Ways to get a tree to search, and to change the one that is open. -->
<script lang="ts">
  import { randomSeed } from '../../../../shared/core/random';
  import { LONGEST_PASTE } from '../../../../shared/strategic/model/edits';
  import {
    MIN,
    RANDOM_TREE_RANGES,
    type RandomTree,
  } from '../../../../shared/strategic/model/sketch';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import UndoButtons from '../../../ui/controls/UndoButtons.svelte';
  import NumberField from '../../../ui/forms/NumberField.svelte';

  const RANDOM_FIELDS: [keyof RandomTree, string][] = [
    ['branching', 'Branching'],
    ['depth', 'Depth'],
    ['least', 'Least'],
    ['most', 'Most'],
    ['seed', 'Seed'],
  ];

  const { notices } = getEnvironment();
  const { trees } = getStudy();
  const { state, typed, edits, editor } = trees;

  const listed = trees.watch('treeAsList', () => (typed.isEditable ? { withText: false } : null));

  // The chosen leaf has its error beside it.
  const refusedElsewhere = $derived(
    editor.refused.filter(({ draft }) => draft.field !== 'value' || draft.node !== state.chosen),
  );

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
      void typed.useText(state.typedTree);
  }

  function drawAnother(): void {
    state.randomTree.seed = 1 + (randomSeed() % RANDOM_TREE_RANGES.seed[1]);
    void typed.drawRandom();
  }

  async function copy(): Promise<void> {
    const { text } = await trees.ask('treeAsList', { withText: true });
    await navigator.clipboard.writeText(text);
    notices.tell('Copied the tree as a list.');
  }
</script>

<textarea
  class="field"
  aria-label="A tree as text"
  placeholder="[[6, 9, 5], [3, 12, 8], [10, 2, 7]]"
  rows="3"
  spellcheck="false"
  maxlength={LONGEST_PASTE}
  aria-invalid={typed.refusal?.of === 'text'}
  bind:value={state.typedTree}
  {onkeydown}></textarea>
<div class="row">
  <button
    class="button primary"
    disabled={state.typedTree.trim() === ''}
    onclick={() => typed.useText(state.typedTree)}
  >
    Use this tree
  </button>
  <span class="grow"></span>
  <UndoButtons history={edits} />
</div>
{#if typed.refusal?.of === 'text'}
  <p class="error small" role="alert">{typed.refusal.message}</p>
{:else}
  <p class="muted small">
    A nested list; “3:” and a row of leaves; JSON with children and value; or rows of from, to,
    value. For chance, write [1/4: 8, 3/4: 0].
  </p>
{/if}

{#if typed.isEditable}
  <h3>This tree</h3>
  <div class="row wrap">
    <button class="button" onclick={() => typed.typeAt(listed.value?.firstLeaf ?? 0)}>
      Type the leaves
    </button>
    <button class="button" onclick={() => notices.guard(copy())}>Copy as a list</button>
  </div>
  {#if trees.overview?.players.length === 2}
    <label class="row">
      <input
        type="checkbox"
        disabled={edits.reshaping}
        bind:checked={
          () => listed.value?.starter === MIN, () => void edits.change({ kind: 'swapTurns' }, 0)
        }
      />
      MIN moves first
    </label>
  {/if}
  {#each refusedElsewhere.slice(0, 1) as { draft, message } (draft)}
    <p class="error small" role="alert">
      {message}
      <button class="link" onclick={() => typed.typeAt(draft.node)}>Show the leaf</button>
    </p>
  {/each}
{/if}

<h3>A random tree</h3>
<div class="fields">
  {#each RANDOM_FIELDS as [name, label] (name)}
    <NumberField
      {label}
      value={state.randomTree[name]}
      least={RANDOM_TREE_RANGES[name][0]}
      most={RANDOM_TREE_RANGES[name][1]}
      onchange={(value) => (state.randomTree[name] = value)}
    />
  {/each}
  <div class="row">
    <button class="button" onclick={() => typed.drawRandom()}>Draw</button>
    <button class="button" title="Draw with a new seed" onclick={drawAnother}>Another</button>
  </div>
</div>
{#if typed.refusal?.of === 'random'}
  <p class="error small" role="alert">{typed.refusal.message}</p>
{/if}

<style>
  textarea {
    flex: none;
    resize: vertical;
  }

  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 14px;
  }

  .fields :global(label) {
    justify-content: space-between;
  }
</style>
