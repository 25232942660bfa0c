<script lang="ts" generics="M extends Pick<MoveReport, 'label' | 'verbatim' | 'gestures'>">
  import { moveTitle } from '../../../shared/figure/pictures/move';
  import { drawPicture } from '../../../shared/figure/pictures';
  import type { Picture } from '../../../shared/figure/pictures/picture';
  import { pathData } from '../../../shared/figure/svg';
  import type { MoveReport } from '../../../shared/graph/results';
  import { getEnvironment } from '../context.svelte';
  import Shapes from './Shapes.svelte';

  interface Props {
    picture: Picture;
    /** Whether everyone keeps their place from move to move. */
    board: boolean;
    /** Those that can be played on it now. */
    moves: M[];
    onmove: (move: M) => void;
  }

  const { picture, board, moves, onmove }: Props = $props();

  const { settings } = getEnvironment();

  const drawing = $derived(drawPicture(picture, board ? 'board' : 'large', settings.palette));
  /** The parts chosen so far, forgotten when the moves change. */
  let begunWith = $state.raw<{ moves: M[]; parts: string[] }>();
  const chosen = $derived(begunWith?.moves === moves ? begunWith.parts : []);

  const begun = (gesture: string[], parts: string[]): boolean =>
    parts.every((part, i) => gesture[i] === part);
  const onward = $derived(
    new Set(
      moves.flatMap(({ gestures }) =>
        gestures.filter((each) => begun(each, chosen)).map((each) => each[chosen.length]),
      ),
    ),
  );
  const completed = $derived(
    moves
      .filter(({ gestures }) =>
        gestures.some((each) => each.length === chosen.length && begun(each, chosen)),
      )
      .sort((a, b) => a.label.localeCompare(b.label)),
  );
  const starts = $derived(
    new Set(moves.flatMap(({ gestures }) => gestures.map(([first]) => first))),
  );

  function choose(part: string): void {
    const afresh = starts.has(part) && !chosen.includes(part) ? [part] : [];
    begunWith = { moves, parts: onward.has(part) ? [...chosen, part] : afresh };
    if (completed.length === 1) onmove(completed[0]);
  }

  function onkeydown(event: KeyboardEvent, part: string): void {
    if (event.key === 'Escape') begunWith = undefined;
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    choose(part);
  }
</script>

<svg
  role="group"
  aria-label={drawing.description}
  viewBox="-2 -2 {drawing.width + 4} {drawing.height + 4}"
>
  <Shapes shapes={drawing.shapes} />
  {#each drawing.parts as { id, name, x, y, width, height, steps } (id)}
    {#if onward.has(id) || starts.has(id) || chosen.includes(id)}
      <g
        class={{ target: chosen.length > 0 && onward.has(id) }}
        role="button"
        tabindex="0"
        aria-label={name}
        aria-pressed={chosen.includes(id)}
        onclick={() => choose(id)}
        onkeydown={(event) => onkeydown(event, id)}
      >
        <title>{name}</title>
        {#if steps}<path d={pathData(steps)} />{/if}
        <rect
          class={{ unseen: steps }}
          x={x - width / 2}
          y={y - height / 2}
          width={width - 1}
          {height}
          rx={Math.min(8, width / 4, height / 4)}
        />
      </g>
    {/if}
  {/each}
</svg>
{#if chosen.length > 0 && completed.length === 0}
  <p class="small" role="status"><span>To finish the move, choose a dashed place.</span></p>
{/if}
{#if completed.length > 1}
  <div class="row wrap" role="group" aria-label="Which move?">
    {#each completed as move (move.label)}
      <button class="button" onclick={() => onmove(move)}>{moveTitle(move)}</button>
    {/each}
  </div>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    max-height: min(200px, 24vh);
  }

  [role='button'] {
    fill: transparent;
    stroke-width: 1.5;
    outline: none;
    cursor: pointer;
  }

  .target {
    stroke: var(--accent);
    stroke-dasharray: 4 3;
  }

  [role='button']:is(:hover, :focus-visible, [aria-pressed='true']) {
    fill: var(--accent);
    fill-opacity: 0.12;
    stroke: var(--accent);
  }

  [aria-pressed='true'] {
    stroke-width: 2.5;
  }

  .unseen {
    opacity: 0;
  }

  path {
    fill: none;
    stroke: var(--walked);
    stroke-width: 10;
    stroke-opacity: 0;
  }

  [role='button']:is(:hover, :focus-visible) path {
    stroke-opacity: 0.55;
  }

  /* It lies over what follows, so that nothing moves between the two choices. */
  p {
    position: relative;
    height: 0;
    margin-top: -4px;
  }

  p span {
    position: absolute;
    z-index: 1;
    inset: 4px 0 auto;
    padding: 3px 0;
    border-radius: 5px;
    background: var(--accentSoft);
    text-align: center;
  }

  div {
    justify-content: center;
    max-height: 100px;
    overflow-y: auto;
  }
</style>
