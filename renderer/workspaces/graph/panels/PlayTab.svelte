<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Inspection } from '../../../../shared/graph/results';
  import { refOf } from '../../../../shared/graph/views/view';
  import { positionVerdict } from '../../../../shared/graph/views/verdict';
  import Choices from '../../../ui/Choices.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import SideSelect from '../../../ui/SideSelect.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { terms } from '../state/match.svelte';
  import GameReview from './GameReview.svelte';
  import MoveList from './MoveList.svelte';
  import SightField from './SightField.svelte';

  const OPPONENTS = {
    perfect: 'A perfect player',
    sighted: 'One who sees a few moves ahead',
    setter: 'A trap-setter',
    person: 'Another person',
  };

  const { explorer, inspection }: { explorer: Explorer; inspection: Inspection } = $props();

  const { match, walk, overview } = $derived(explorer);
  const over = $derived(inspection.moves.length === 0);
  const firstSeen = $derived(walk.line.findIndex(({ named }) => named === walk.spot.named));

  const previous = $derived(match.active && walk.cursor > 0 ? walk.line[walk.cursor - 1] : null);
  // svelte-ignore state_referenced_locally
  const before = explorer.watch('inspect', () => previous && { at: refOf(previous) });
  const lastMove = $derived(
    before.fresh
      ? before.value?.moves.find(({ to }) => to.position === walk.spot.position)
      : undefined,
  );

  const status = $derived.by(() => {
    const { spot } = inspection;
    if (over) return `${positionVerdict(spot, overview.sides, true)}.`;
    if (match.computersTurn)
      return walk.atEnd
        ? `${spot.player} is thinking…`
        : `${spot.player}’s turn, earlier in the game.`;
    return terms.opponent === 'person'
      ? `${spot.player} to move.`
      : `Your move, as ${spot.player}.`;
  });

  function stepper(step: number | undefined): { disabled: boolean; onclick: () => void } {
    return { disabled: step === undefined, onclick: () => walk.stepTo(step ?? walk.cursor) };
  }
</script>

{#snippet hints()}
  <label class="row" title="Show who is winning, and what each move leads to">
    <input type="checkbox" bind:checked={terms.hints} />Hints
  </label>
{/snippet}

{#if match.active}
  <div class="pad stack">
    <div class="row">
      <IconButton icon={Undo} label="Undo" {...stepper(match.undoStep)} />
      <IconButton icon={Redo} label="Redo" {...stepper(match.redoStep)} />
      {@render hints()}
      <span class="grow"></span>
      <button class="button" onclick={() => match.start('start')}>Restart</button>
      <button class="button" onclick={() => match.stop()}>Stop</button>
    </div>
    <div role="status">
      {#if previous}<p>{previous.player} played: {lastMove?.label ?? ''}</p>{/if}
      <strong>{status}</strong>
      {#if match.computersTurn && !walk.atEnd}
        <button class="link" onclick={() => match.start('here')}>Play on from here</button>
      {:else if !over && !match.computersTurn}
        <span class="muted">Play on the picture, or from the list.</span>
      {/if}
      {#if firstSeen < walk.cursor}
        <p class="card small">
          A repetition: this position arose {firstSeen === 0
            ? 'at the start'
            : `after move ${firstSeen}`} too. Going round for ever is a draw.
        </p>
      {/if}
    </div>
  </div>
  {#if !over && !match.computersTurn}<MoveList {explorer} {inspection} />{/if}
{:else}
  <div class="pad stack">
    <Choices label="Opponent" choices={OPPONENTS} bind:current={terms.opponent} />
    {#if terms.opponent === 'setter'}
      <p class="muted small">
        It never worsens its result, and steers for the traps that a player with this much sight is
        likeliest to fall into.
      </p>
    {/if}
    {#if terms.opponent === 'sighted' || terms.opponent === 'setter'}
      <SightField />
    {/if}
    <div class="terms row">
      {#if terms.opponent !== 'person'}<SideSelect
          label="You play"
          sides={overview.sides}
          bind:side={terms.side}
        />{/if}
      {@render hints()}
    </div>
    <div class="row">
      <button class="button primary" onclick={() => match.start('start')}>Start a game</button>
      <button class="button" disabled={over} onclick={() => match.start('here')}>
        Play from here
      </button>
    </div>
  </div>
{/if}
{#if walk.line.length > 1 && !match.concealed}<GameReview {explorer} />{/if}

<style>
  .pad {
    gap: 6px;
    padding: 2px 8px 6px;
  }

  .terms {
    gap: 16px;
  }

  .card {
    margin-top: 4px;
    padding: 4px 8px;
  }
</style>
