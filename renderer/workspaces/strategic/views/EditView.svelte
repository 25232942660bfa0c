<script lang="ts" module>
  export const neutral = true;
</script>

<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import X from '@lucide/svelte/icons/x';
  import { abridge, formatList } from '../../../../shared/core/text';
  import type { TreeEdit } from '../../../../shared/strategic/model/edits';
  import { CHANCE, MAX_PLAYERS, playerName } from '../../../../shared/strategic/model/tree';
  import type { NodeReport } from '../../../../shared/strategic/results';
  import { TYPED_FIELDS } from '../../../../shared/study/strategic-state';
  import { getStudy } from '../../../study/context';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import UndoButtons from '../../../ui/controls/UndoButtons.svelte';
  import EditField from '../EditField.svelte';
  import MatrixEdit from '../matrix/MatrixEdit.svelte';
  import { fieldCount, valueOfField, type TreeField } from '../state/tree-editor.svelte';
  import type { TreeViewProps } from '../view-contract';

  const PAGE = 30;

  const { overview }: TreeViewProps = $props();

  const study = getStudy();
  const { trees } = study;
  const { editor } = trees;
  const node = $derived(trees.shownNode?.report);
  /** While the tree's shape is changing, what is shown is out of date, and waits to be edited. */
  const busy = $derived(trees.edits.reshaping);
  let shown = $state(PAGE);

  /** Makes the change that a menu was set to, and then sets the menu back to what the tree has. */
  async function changeBy(
    select: HTMLSelectElement,
    edit: TreeEdit,
    held: () => string,
  ): Promise<void> {
    await trees.edits.change(edit);
    select.value = held();
  }

  /** Why any field of one kind was refused, and what the tree has in their place. */
  function refusalOf(report: NodeReport, field: TreeField['field']): string | undefined {
    const fields = Array.from({ length: fieldCount(report, field) }, (_, place) => ({
      field,
      place,
    }));
    const messages = new Set(fields.flatMap((each) => editor.errorOf(each) ?? []));
    if (messages.size === 0) return undefined;
    const held = formatList(fields.map((each) => valueOfField(report, each) || 'nothing'));
    return `${[...messages].join(' ')} Meanwhile the tree has ${abridge(held)}.`;
  }

  const refusals = $derived.by(() => {
    if (!node) return [];
    const messages = [
      editor.refusal?.node === node.id ? editor.refusal.message : undefined,
      ...TYPED_FIELDS.map((field) => refusalOf(node, field)),
    ];
    return messages.filter((message) => message !== undefined);
  });
</script>

{#if study.temporary}
  <p class="muted">
    This tree belongs to Learn, where changes are not kept. Turn to Payoffs to edit one of your own.
  </p>
{:else if trees.state.normalForm && overview.matrix && overview.players.length === 2}
  <MatrixEdit />
{:else if node}
  {const { set, players } = $derived(node)}
  {const names = $derived(players.map((_, player) => playerName(node, player)))}
  <div class="row">
    <button
      class="button primary"
      aria-disabled={busy}
      onclick={() => trees.edits.change({ kind: 'addMove' })}
    >
      {set ? 'Add a move' : 'Add moves here'}
    </button>
    <span class="grow"></span>
    <UndoButtons history={trees.edits} />
  </div>

  {#key node.id}
    {#if set}
      <label class="row">
        <span>Who moves</span>
        <select
          class="field grow"
          aria-label="Who moves"
          aria-disabled={busy}
          value={set.player}
          onchange={({ currentTarget }) =>
            changeBy(currentTarget, { kind: 'player', player: Number(currentTarget.value) }, () =>
              String(node?.set?.player),
            )}
        >
          {#each names as name, player (player)}<option value={player}>{name}</option>{/each}
          <option value={CHANCE}>Chance</option>
        </select>
      </label>
      <ol class="stack moves" aria-label="Moves">
        {#each set.moves.slice(0, shown) as { child }, place (place)}
          <li class="row">
            <EditField label="Move {place + 1}" field="nameMove" {place} />
            {#if set.player === CHANCE}<EditField
                label="Probability {place + 1}"
                field="chances"
                {place}
                narrow
              />{/if}
            <IconButton
              icon={ArrowRight}
              label="Follow move {place + 1}"
              once
              {busy}
              onclick={() => (trees.state.chosen = child)}
            />
            <IconButton
              icon={X}
              label="Remove move {place + 1}"
              once
              {busy}
              onclick={() => trees.edits.change({ kind: 'removeMove', place })}
            />
          </li>
        {/each}
      </ol>
      {#if set.moves.length > shown}<button class="link" onclick={() => (shown += 10 * PAGE)}>
          Show more moves
        </button>{/if}
      {#if set.player !== CHANCE || set.size > 1}
        <h3>
          Information set{set.size > 1
            ? `: changes to its moves apply to all ${set.size} nodes`
            : ''}
        </h3>
        <label class="row">
          <span>Its name</span><EditField label="Name of the set" field="nameSet" />
        </label>
        <div class="row">
          <select
            class="field grow"
            aria-label="Join a set"
            title="Sets of the same player with as many moves"
            disabled={set.others.length === 0}
            onchange={({ currentTarget }) =>
              changeBy(
                currentTarget,
                { kind: 'join', place: Number(currentTarget.value) },
                () => '',
              )}
          >
            <option value="" hidden>
              {set.others.length > 0 ? 'Join this node to…' : 'No set of this player fits'}
            </option>
            {#each set.others as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
          <button
            class="button"
            disabled={set.size === 1}
            onclick={() => trees.edits.change({ kind: 'split' })}
          >
            Split off
          </button>
        </div>
      {/if}
    {/if}
    {#if players.length > 0}
      <h3>{set ? 'Added to the payoff of every end below' : 'Payoffs'}</h3>
      <div class="row wrap">
        {#each names as name, place (place)}
          <label class="row payoff">
            {name}
            <EditField label="Payoff to {name}" field="payoffs" {place} narrow />
          </label>
        {/each}
      </div>
    {/if}
    <label class="row">
      <span>Node’s name</span><EditField label="Name of the node" field="nameNode" />
    </label>
  {/key}

  <h3 class="whole">The whole tree</h3>
  <label class="row"><span>Title</span><EditField label="Title" field="nameTree" /></label>
  {#each players.keys() as place (place)}
    <div class="row">
      <span>Player {place + 1}</span>
      <EditField label="Player {place + 1}" field="namePlayer" {place} />
      <IconButton
        icon={X}
        label="Remove player {place + 1}"
        once
        {busy}
        onclick={() => trees.edits.change({ kind: 'removePlayer', place })}
      />
    </div>
  {/each}
  {#if players.length < MAX_PLAYERS}
    <button
      class="link"
      aria-disabled={busy}
      onclick={() => trees.edits.change({ kind: 'addPlayer' })}
    >
      Add a player
    </button>
  {/if}
  <!-- An error appears as a field is left. Here it moves no control from under the click that left it. -->
  {#if refusals.length > 0}<div class="refusals stack">
      {#each refusals as message, index (index)}<p class="error small" role="alert">
          {message}
        </p>{/each}
    </div>{/if}
{/if}

<style>
  .refusals {
    position: sticky;
    bottom: 0;
    gap: 4px;
    pointer-events: none;
  }

  .row > span:first-child {
    flex: none;
    width: 84px;
  }

  .moves {
    gap: 3px;
  }

  .moves li {
    gap: 3px;
  }

  .payoff {
    margin-right: 8px;
  }

  .whole {
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
</style>
