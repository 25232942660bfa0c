<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import SquarePlus from '@lucide/svelte/icons/square-plus';
  import Star from '@lucide/svelte/icons/star';
  import { LIMITS } from '../../../../shared/core/limits';
  import { abridge } from '../../../../shared/core/text';
  import { isBoard, suitsNode } from '../../../../shared/figure/node-picture';
  import type { Inspection } from '../../../../shared/graph/results';
  import { toneOf } from '../../../../shared/graph/drawing/drawing';
  import { standsForWords } from '../../../../shared/graph/words/symmetry';
  import { positionVerdict, trapVerdict } from '../../../../shared/graph/words/verdict';
  import { heatWords } from '../../../../shared/values/views/heat-words';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import Badge from '../../../ui/controls/Badge.svelte';
  import Glossed from '../../../ui/controls/Glossed.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import PictureView from '../../../ui/figures/PictureView.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import type { ShownPosition } from '../state/shown-position';
  import BoardState from '../views/board/state.svelte';
  import { showProof } from '../views/strategy/state.svelte';
  import { positionText, textBesideTurn } from '../state/position-text';

  const { explorer, inspection }: { explorer: Explorer; inspection: ShownPosition } = $props();

  const { notices } = getEnvironment();
  const study = getStudy();
  const { games } = study;

  const { moves, judged } = $derived(inspection);
  const { match, hints } = $derived(explorer);
  const expression = $derived(hints?.expression ?? null);
  const isStart = $derived(inspection.position === explorer.overview.start.position);
  const { named } = $derived(inspection.asPlayed ?? inspection);
  const over = $derived(moves.length === 0);
  const isPictured = $derived(suitsNode(inspection.picture) && isBoard(inspection.picture));
  const text = $derived((over ? positionText : textBesideTurn)(explorer, inspection));
  const { setup, tellsValues } = $derived(explorer);
  const valuesName = $derived(explorer.overview.partizan ? 'values' : 'Grundy values');

  function hasValue({ solved, valueRefusal }: Inspection): boolean {
    return solved.grundy !== null || solved.value !== undefined || Boolean(valueRefusal);
  }

  function howOf({ solved, certain, moves: listed }: Inspection): string {
    if (over) return 'No moves are left.';
    if (solved.winner === null) return 'Neither side can force a win.';
    if (certain) return 'It is won whatever is played.';
    const isWholeList = listed.length < LIMITS.linePage;
    if (isWholeList && listed.every(({ result }) => result === 'win'))
      return 'Any move wins now, but care is needed later.';
    return 'The winner must still find the right moves.';
  }
</script>

{#snippet linked(text: string)}<Glossed {text} />{/snippet}

<section class="stack" aria-label="Chosen position" aria-live="polite">
  {#if !explorer.stateOf(BoardState).shown}<PictureView
      picture={inspection.picture}
      board={match.active}
      moves={match.shown && match.play.computersTurn ? [] : moves}
      onmove={(move, parts) => explorer.makeMove(move, parts)}
    />{/if}
  <div>
    <div class="name row">
      <!-- Read aloud, the form that names the players is the clearest. -->
      <h2 class="spoken">{named}</h2>
      <p aria-hidden="true">
        {#if isPictured}
          {#if !over}<strong>{inspection.player} to move</strong>{/if}
          <span class="code muted small">{text}</span>
        {:else}
          <strong>{text}</strong>
          {#if !over}<span class="muted">{inspection.player} to move</span>{/if}
        {/if}
      </p>
      {#if !study.temporary}<IconButton
          icon={Star}
          command="bookmark"
          pressed={games.notebook.at({ game: explorer.game, position: explorer.walk.chosen })
            ?.bookmarked ?? false}
        />{/if}
      {#if hints && !isStart && !match.active}
        <IconButton icon={Flag} label="Solve from here" onclick={() => explorer.solveFrom(named)} />
      {/if}
      {#if expression !== null}
        <IconButton
          icon={SquarePlus}
          label="Add to the sum"
          onclick={() => study.addToSum(expression, explorer.game)}
        />
      {/if}
    </div>
    {#if inspection.standsFor !== undefined}
      <p class="muted small">{standsForWords(inspection.standsFor)}.</p>
    {/if}
    {#if judged}
      {const { solved: position, trapDepth, heat, valueRefusal } = $derived(judged)}
      <p class="row wrap">
        <Badge
          {linked}
          tone={toneOf(position, 'winner')}
          text={positionVerdict(position, explorer.overview.sides, over)}
        />
        {#if tellsValues && position.grundy !== null}<Badge
            {linked}
            tone="draw"
            text="Grundy value {position.grundy}"
          />{/if}
        {#if tellsValues && position.value !== undefined}<Badge
            {linked}
            tone="draw"
            text="Value {abridge(position.value, 30)}"
          />{/if}
        {#if trapDepth !== null}<Badge {linked} tone="trap" text={trapVerdict(trapDepth)} />{/if}
      </p>
      <p class="muted small">
        <Glossed text={howOf(judged)} />
        <!-- At the start, the headline has this link. -->
        {#if !over && !isStart}
          <button class="link" onclick={() => showProof(explorer)}>Why this outcome?</button>
        {/if}
        {#if hasValue(judged) && (setup.values || !tellsValues)}
          <button class="link" onclick={() => (setup.values = !setup.values)}>
            {setup.values ? 'Hide' : 'Show'}
            {valuesName}
          </button>
        {/if}
      </p>
      {#if tellsValues && heat}
        <p class="muted small">
          <Glossed text={heatWords(heat)} />
          {#if expression !== null && !heat.temperature.startsWith('-')}
            <button class="link" onclick={() => study.showThermograph(expression, explorer.game)}>
              Thermograph
            </button>
          {/if}
        </p>
      {/if}
      {#if tellsValues && valueRefusal}<p class="muted small">
          The value is left out. {valueRefusal}
        </p>{/if}
    {/if}
    {#if hints && !over && !match.active && !study.temporary}
      <button
        class="link small"
        title="Watch minimax, alpha-beta or Monte Carlo search this game, step by step"
        onclick={() => notices.guard(study.searchFromHere())}
      >
        Search from here: minimax and more
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 4px;
    padding: 6px 18px 4px;
    text-align: center;
  }

  .name.row {
    position: relative;
    gap: 2px;
    margin: -2px 0 0;
    overflow-wrap: anywhere;
  }

  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  strong {
    font-size: 16px;
  }

  strong + span {
    margin: 0 2px 0 4px;
    white-space: nowrap;
  }

  .code {
    white-space: normal;
  }

  .name :global([aria-pressed='true'] svg) {
    fill: var(--walked);
  }

  .row {
    justify-content: center;
    margin: 3px 0;
  }
</style>
