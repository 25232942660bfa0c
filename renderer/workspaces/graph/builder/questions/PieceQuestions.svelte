<script lang="ts">
  import { forwardOf, SIDE_KEYS } from '../../../../../shared/board/names';
  import { MAX_NAME, MAX_SITES } from '../../../../../shared/board/schema';
  import { places } from '../../../../../shared/board/sense';
  import { SIDES, type Side } from '../../../../../shared/core/players';
  import { getEnvironment } from '../../../../ui/context.svelte';
  import { typedNumber } from '../../../../ui/forms/typed-number';
  import Answer from './Answer.svelte';
  import FaultNotes from './FaultNotes.svelte';
  import { faultsWithin, sideChoices, type Form } from './form';

  const FACINGS = { up: '↑ up', down: '↓ down', left: '← left', right: '→ right' };
  const OWNERS = { own: 'Each has its own pieces', shared: 'The pieces are shared' };

  const { form, asksFacing }: { form: Form; asksFacing: boolean } = $props();

  const { notices } = getEnvironment();
  const { data } = $derived(form);
  // Where the pieces start is the sketch's to show.
  const faults = $derived(faultsWithin(form, ['sides']).filter(({ path }) => path[2] !== 'start'));

  function rename(side: Side, input: HTMLInputElement): void {
    input.value = input.value.trim();
    const piece = input.value || undefined;
    if (piece !== data.sides[SIDE_KEYS[side]].piece)
      form.set(['sides', SIDE_KEYS[side], 'piece'], piece);
  }

  /** What is typed is brought into range. An empty field sets no limit. */
  function setHand(side: Side, input: HTMLInputElement): void {
    const before = data.sides[SIDE_KEYS[side]].hand;
    const hand = typedNumber(input, notices) ?? (input.validity.badInput ? before : undefined);
    input.value = String(hand ?? '');
    if (hand !== before) form.set(['sides', SIDE_KEYS[side], 'hand'], hand);
  }
</script>

<section class="stack" aria-label="The pieces" tabindex="-1">
  <div class="table">
    <h2>The pieces</h2>
    {#each SIDE_KEYS as letter (letter)}
      <b class={letter}>{letter}</b>
    {/each}

    <span>One is called a</span>
    {#each SIDES as side (side)}
      <input
        class="field"
        aria-label="Name of {SIDE_KEYS[side]}’s piece"
        placeholder="piece"
        maxlength={MAX_NAME}
        value={data.sides[SIDE_KEYS[side]].piece ?? ''}
        onchange={({ currentTarget }) => rename(side, currentTarget)}
      />
    {/each}

    <span>In hand, to place</span>
    {#each SIDES as side (side)}
      <input
        class="field"
        type="number"
        aria-label="Pieces in {SIDE_KEYS[side]}’s hand"
        min="0"
        max={MAX_SITES}
        placeholder={places(data, side) ? 'no limit' : 'none'}
        value={data.sides[SIDE_KEYS[side]].hand ?? ''}
        onchange={({ currentTarget }) => setHand(side, currentTarget)}
      />
    {/each}

    {#if asksFacing}
      <span>Forward is</span>
      {#each SIDES as side (side)}
        <Answer
          label="Forward for {SIDE_KEYS[side]}"
          choices={FACINGS}
          current={forwardOf(data, side)}
          onchoose={(heading) => form.set(['sides', SIDE_KEYS[side], 'forward'], heading)}
        />
      {/each}
    {/if}
  </div>
  <div class="row both">
    <Answer
      label="Whose the pieces are"
      choices={OWNERS}
      current={data.shared ? 'shared' : 'own'}
      onchoose={(owner) => form.set(['shared'], owner === 'shared')}
    />
    <Answer
      label="Who moves first"
      choices={{ A: `${sideChoices(data).A} moves first`, B: `${sideChoices(data).B} moves first` }}
      current={data.first}
      onchoose={(letter) => form.set(['first'], letter)}
    />
  </div>
  <FaultNotes {form} {faults} />
</section>

<style>
  .table {
    display: grid;
    grid-template-columns: auto repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 4px 8px;
  }

  .table input.field {
    width: auto;
  }

  b {
    padding-left: 8px;
    color: var(--firstStrong);
  }

  b.B {
    color: var(--secondStrong);
  }

  .both {
    gap: 8px;
  }

  .both > :global(select) {
    flex: 1;
  }
</style>
