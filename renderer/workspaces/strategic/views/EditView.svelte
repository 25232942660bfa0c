<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import type { TreeEdit } from '../../../../shared/strategic/model/edits';
  import { CHANCE, MAX_PLAYERS, playerName } from '../../../../shared/strategic/model/tree';
  import type { NodeReport } from '../../../../shared/strategic/results';
  import IconButton from '../../../ui/IconButton.svelte';
  import { undoByKey } from '../../../ui/undo-keys';
  import { trees } from '../state/workspace.svelte';

  const PAGE = 30;

  const { node }: { node: NodeReport } = $props();

  let refusal = $state.raw<{ node: NodeReport; text: string } | null>(null);
  let shown = $state(PAGE);
  /** What has been typed stays through a refusal, since probabilities are right only all together. */
  const chances = $derived(node.set?.moves.map(({ chance }) => chance) ?? []);

  /** One may be typed before the answer to the last has come back. */
  const payoffs = $derived([...node.payoffs]);

  const { set, players } = $derived(node);
  const names = $derived(players.map((_, player) => playerName(node, player)));

  async function change(edit: TreeEdit): Promise<void> {
    const at = node;
    const text = await trees.edit(edit, at.id);
    refusal = text === null ? null : { node: at, text };
  }

  function payoffsWith(player: number, typed: string): TreeEdit {
    payoffs[player] = typed;
    return { kind: 'payoffs', numbers: [...payoffs] };
  }
</script>

<svelte:window onkeydown={(event) => undoByKey(event, trees)} />

{#snippet text(label: string, value: string, edit: (name: string) => TreeEdit, narrow = false)}
  <input
    class={['field', narrow ? 'narrow' : 'grow']}
    aria-label={label}
    maxlength="2000"
    {value}
    onchange={({ currentTarget }) => change(edit(currentTarget.value))}
  />
{/snippet}

<div class="row">
  <button class="button primary" onclick={() => change({ kind: 'addMove' })}>
    {set ? 'Add a move' : 'Add moves here'}
  </button>
  <span class="grow"></span>
  <IconButton icon={Undo} label="Undo" disabled={!trees.canUndo} onclick={() => trees.undo()} />
  <IconButton icon={Redo} label="Redo" disabled={!trees.canRedo} onclick={() => trees.redo()} />
</div>
{#if refusal?.node === node}<p class="error" role="alert">{refusal.text}</p>{/if}
{#key node.id}
  {#if set}
    <label class="row">
      <span>Who moves</span>
      <select
        class="field grow"
        aria-label="Who moves"
        value={set.player}
        onchange={({ currentTarget }) =>
          change({ kind: 'player', player: Number(currentTarget.value) })}
      >
        {#each names as name, player (player)}<option value={player}>{name}</option>{/each}
        <option value={CHANCE}>Chance</option>
      </select>
    </label>
    <ol class="stack moves" aria-label="Moves">
      {#each set.moves.slice(0, shown) as { name, chance, child }, place (place)}
        <li class="row">
          {@render text(`Move ${place + 1}`, name, (name) => ({ kind: 'nameMove', place, name }))}
          {#if set.player === CHANCE}
            <input
              class="field narrow"
              aria-label="Probability {place + 1}"
              maxlength="2000"
              value={chance}
              onchange={({ currentTarget }) => {
                chances[place] = currentTarget.value;
                void change({ kind: 'chances', numbers: [...chances] });
              }}
            />
          {/if}
          <IconButton
            icon={ArrowRight}
            label="Follow move {place + 1}"
            onclick={() => (trees.state.chosen = child)}
          />
          <IconButton
            icon={X}
            label="Remove move {place + 1}"
            onclick={() => change({ kind: 'removeMove', place })}
          />
        </li>
      {/each}
    </ol>
    {#if set.moves.length > shown}<button class="link" onclick={() => (shown += 10 * PAGE)}>
        Show more moves
      </button>{/if}
    {#if set.player !== CHANCE || set.size > 1}
      <h3>
        Information set{set.size > 1 ? `: changes to its moves apply to all ${set.size} nodes` : ''}
      </h3>
      <label class="row">
        <span>Its name</span>{@render text('Name of the set', set.name, (name) => ({
          kind: 'nameSet',
          name,
        }))}
      </label>
      <div class="row">
        <select
          class="field grow"
          aria-label="Join a set"
          title="Sets of the same player with as many moves"
          disabled={set.others.length === 0}
          onchange={({ currentTarget }) => {
            void change({ kind: 'join', place: Number(currentTarget.value) });
            currentTarget.value = '';
          }}
        >
          <option value="" hidden>
            {set.others.length > 0 ? 'Join this node to…' : 'No set of this player fits'}
          </option>
          {#each set.others as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        <button class="button" disabled={set.size === 1} onclick={() => change({ kind: 'split' })}>
          Split off
        </button>
      </div>
    {/if}
  {/if}
  {#if players.length > 0}
    <h3>{set ? 'Paid on passing this node' : 'Payoffs'}</h3>
    <div class="row wrap">
      {#each names as name, player (player)}
        <label class="row payoff">
          {name}
          {@render text(
            `Payoff to ${name}`,
            node.payoffs[player],
            (typed) => payoffsWith(player, typed),
            true,
          )}
        </label>
      {/each}
    </div>
  {/if}
  <label class="row">
    <span>Node’s name</span>{@render text('Name of the node', node.name, (name) => ({
      kind: 'nameNode',
      name,
    }))}
  </label>
{/key}
<h3 class="whole">The whole tree</h3>
<label class="row">
  <span>Title</span>{@render text('Title', node.title, (name) => ({ kind: 'nameTree', name }))}
</label>
{#each players as name, place (place)}
  <div class="row">
    <span>Player {place + 1}</span>
    {@render text(`Player ${place + 1}`, name, (name) => ({ kind: 'namePlayer', place, name }))}
    <IconButton
      icon={X}
      label="Remove player {place + 1}"
      onclick={() => change({ kind: 'removePlayer', place })}
    />
  </div>
{/each}
{#if players.length < MAX_PLAYERS}<button
    class="link"
    onclick={() => change({ kind: 'addPlayer' })}
  >
    Add a player
  </button>{/if}

<style>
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

  .narrow {
    width: 66px;
  }

  .payoff {
    margin-right: 8px;
  }

  .whole {
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
</style>
