<!-- A picture that is played on: by clicking its parts, by dragging from one to another, or with the keys. -->
<script lang="ts" generics="M extends PlayableMove">
  import { tick, type Snippet } from 'svelte';
  import type { Point, Size } from '../../../shared/figure/geometry';
  import { drawPicture } from '../../../shared/figure/pictures';
  import { fitPicture, placedParts, type FittedPicture } from '../../../shared/figure/pictures/fit';
  import {
    movesMade,
    namedFor,
    nextParts,
    stepAmong,
    type PlayableMove,
  } from '../../../shared/figure/pictures/gestures';
  import { moveTitle } from '../../../shared/figure/pictures/move';
  import { cellPart, type Picture } from '../../../shared/figure/pictures/picture';
  import { ARROW_KEYS } from '../arrow-keys';
  import { getTheme } from '../theme';
  import MovingPicture from './MovingPicture.svelte';
  import PartButton from './PartButton.svelte';

  /** Outlines reach a little past a picture's size. */
  const RIM = 2;
  /** In pixels. A press that strays less is a click. */
  const LEAST_DRAG = 6;

  interface Props {
    picture: Picture;
    /** Whether everyone keeps their place from move to move. */
    board: boolean;
    /** Those that can be played on it now. */
    moves: M[];
    onmove: (move: M, parts: string[]) => void;
    /** In pixels, if it is to fill some room and leave margins for marks. */
    room?: Size;
    /** What a move leads to, for the names of its parts. */
    outcomeOf?: (move: M) => string | undefined;
    /** A move to show. */
    pointed?: M;
    /** Drawn over it, given the parts that have been chosen, and the one that is pointed at. */
    marks?: Snippet<[FittedPicture, string[], string | undefined]>;
  }

  const { picture, board, moves, onmove, room, outcomeOf, pointed, marks }: Props = $props();

  const theme = getTheme();
  const uid = $props.id();

  let svg: SVGSVGElement;
  let choices = $state<HTMLElement>();

  const scale = $derived(board ? 'board' : 'large');
  const drawing = $derived(drawPicture(picture, scale, theme.palette));
  const fitted = $derived.by(() => {
    if (room) return fitPicture(picture, drawing, room);
    const size = { width: drawing.width + 2 * RIM, height: drawing.height + 2 * RIM };
    return { picture, drawing, room: size, zoom: 1, corner: { x: RIM, y: RIM } };
  });
  const parts = $derived(placedParts(fitted));

  /** The parts chosen so far, forgotten when the moves change. */
  let begunWith = $state.raw<{ moves: M[]; parts: string[] }>();
  const chosen = $derived(begunWith?.moves === moves ? begunWith.parts : []);
  const starts = $derived(nextParts(moves, []));
  const onward = $derived(nextParts(moves, chosen));
  const made = $derived(movesMade(moves, chosen));
  const offered = $derived(
    parts.filter(({ id }) => onward.has(id) || starts.has(id) || chosen.includes(id)),
  );

  const pointedParts = $derived(pointed?.gestures.at(0) ?? []);
  const live = $derived(
    parts.filter((part) => offered.includes(part) || pointedParts.includes(part.id)),
  );

  /** Where the keys last were. They stay near there when the parts change. */
  let keyedAt = $state.raw<Point>({ x: 0, y: 0 });
  let usesKeys = $state(false);
  const keyable = $derived(offered.filter(({ id }) => onward.has(id)));
  const keyed = $derived.by(() => {
    const distance = ({ x, y }: Point): number => Math.hypot(x - keyedAt.x, y - keyedAt.y);
    return [...keyable].sort((a, b) => distance(a) - distance(b)).at(0);
  });

  let hovered = $state<string>();
  const viewed = $derived(pointedParts.at(0) ?? (usesKeys ? keyed?.id : hovered));

  let press: { part?: string; x: number; y: number } | undefined;
  /** Where the pointer is, while a part is being dragged. */
  let draggedTo = $state.raw<Point>();
  const dragged = $derived(draggedTo && parts.find(({ id }) => id === chosen[0]));

  /** A hand, a counter or the queen follows the pointer. In other pictures a drag only joins two parts. */
  const held = $derived.by(() => {
    if (!draggedTo || !press) return undefined;
    const from = inRoom(press.x, press.y);
    const { zoom } = fitted;
    const offset = { x: (draggedTo.x - from.x) / zoom, y: (draggedTo.y - from.y) / zoom };
    if (picture.kind === 'queen') return { part: cellPart(picture.row, picture.column), offset };
    const hasPieces = picture.kind === 'hands' || picture.kind === 'board';
    return hasPieces && dragged ? { part: dragged.id, offset } : undefined;
  });

  function inRoom(clientX: number, clientY: number): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  }

  function idOf(part: string): string {
    return `${uid}-${part.replaceAll(' ', '-')}`;
  }

  function titleOf(move: M, begun: string[]): string {
    return [moveTitle(namedFor(move, begun)), outcomeOf?.(move)].filter(Boolean).join(', ');
  }

  function nameOf(id: string, name: string): string {
    const leadsTo = onward.get(id) ?? starts.get(id) ?? [];
    const begun = onward.has(id) ? [...chosen, id] : [id];
    const titles = leadsTo.map((move) => titleOf(move, begun));
    return outcomeOf && titles.length > 0 ? `${name}: ${titles.join('; ')}` : name;
  }

  function play(move: M): void {
    const gesture = chosen;
    begunWith = undefined;
    onmove(move, gesture);
  }

  function choose(part: string): void {
    const afresh = starts.has(part) && !chosen.includes(part) ? [part] : [];
    begunWith = { moves, parts: onward.has(part) ? [...chosen, part] : afresh };
    if (made.length === 1) play(made[0]);
    else if (made.length > 1) void tick().then(() => choices?.querySelector('button')?.focus());
  }

  function letGo(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || chosen.length === 0) return;
    event.preventDefault();
    begunWith = undefined;
    svg.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    letGo(event);
    if (!keyed || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROW_KEYS[event.key];
    if (!way && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    usesKeys = true;
    if (way) keyedAt = stepAmong(keyable, keyed, way);
    else choose((keyedAt = keyed).id);
  }

  /** A touch's events all go to where it began, so the part is found by its place. */
  function partAt({ clientX, clientY }: PointerEvent): string | undefined {
    const under = document.elementsFromPoint(clientX, clientY).filter((each) => svg.contains(each));
    return under.map((each) => each.closest<SVGElement>('[data-part]')?.dataset.part).find(Boolean);
  }

  function onpointerdown(event: PointerEvent): void {
    usesKeys = false;
    if (event.button === 0) press = { part: partAt(event), x: event.clientX, y: event.clientY };
  }

  function onpointermove(event: PointerEvent): void {
    const { clientX, clientY, pointerId, buttons } = event;
    if (marks) hovered = partAt(event);
    if (!press || buttons === 0) return;
    if (!draggedTo) {
      const { part, x, y } = press;
      const first = part !== undefined && nextParts(moves, [part]).size > 0 ? [part] : [];
      // The queen is no part of its gesture, which is only the square that it goes to.
      const canDrag = first.length > 0 || (picture.kind === 'queen' && part === undefined);
      if (!canDrag || Math.hypot(clientX - x, clientY - y) < LEAST_DRAG) return;
      begunWith = { moves, parts: first };
      svg.setPointerCapture(pointerId);
    }
    draggedTo = inRoom(clientX, clientY);
  }

  function onpointerup(event: PointerEvent): void {
    const part = draggedTo && event.type === 'pointerup' ? partAt(event) : undefined;
    if (part !== undefined && part === press?.part) {
      // A press that ends where it began is a click, however it strayed.
      begunWith = undefined;
      choose(part);
    } else if (part !== undefined && onward.has(part)) choose(part);
    else if (draggedTo) begunWith = undefined;
    press = undefined;
    draggedTo = undefined;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<svg
  class={{ fills: room, playable: offered.length > 0 }}
  role="group"
  aria-label={drawing.description}
  aria-activedescendant={keyed && idOf(keyed.id)}
  tabindex={parts.length > 0 ? 0 : undefined}
  viewBox="0 0 {fitted.room.width} {fitted.room.height}"
  bind:this={svg}
  {onkeydown}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointerleave={() => (hovered = undefined)}
  onpointercancel={onpointerup}
  onfocus={() => (usesKeys = svg.matches(':focus-visible'))}
  onblur={() => (usesKeys = false)}
>
  <g transform="translate({fitted.corner.x} {fitted.corner.y}) scale({fitted.zoom})">
    <MovingPicture {picture} {scale} {held} />
  </g>
  {#each live as part (part.id)}
    {const { id } = $derived(part)}
    <PartButton
      id={idOf(id)}
      {part}
      name={nameOf(id, part.name)}
      chosen={chosen.includes(id)}
      target={chosen.length > 0 && onward.has(id)}
      pointed={pointedParts.includes(id) || (usesKeys && id === keyed?.id)}
      onclick={() => choose(id)}
    />
  {/each}
  {@render marks?.(fitted, chosen, viewed)}
  {#if dragged && draggedTo && !held}
    <line x1={dragged.x} y1={dragged.y} x2={draggedTo.x} y2={draggedTo.y} />
  {/if}
</svg>
{#if chosen.length > 0 && made.length <= 1 && !draggedTo}
  <p class="small" role="status"><span>To finish the move, choose a dashed place.</span></p>
{/if}
{#if made.length > 1}
  <div
    class={['row wrap', { over: room }]}
    role="group"
    aria-label="Which move?"
    bind:this={choices}
  >
    {#each made as move (move)}
      <button
        class="button"
        onkeydown={letGo}
        onclick={() => {
          svg.focus();
          play(move);
        }}
      >
        {titleOf(move, chosen)}
      </button>
    {/each}
  </div>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    max-height: min(200px, 24vh);
    outline: none;
    user-select: none;
  }

  svg:focus-visible:not(.playable) {
    outline: 2px solid var(--accent);
  }

  .fills {
    height: 100%;
    max-height: none;
  }

  .playable {
    touch-action: pinch-zoom;
  }

  line {
    stroke: var(--accent);
    stroke-width: 8;
    stroke-opacity: 0.5;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
    pointer-events: none;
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

  .over {
    position: absolute;
    inset: 8px 8px auto;
  }
</style>
