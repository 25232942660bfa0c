<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import { capitalise } from '../../../../shared/core/text';
  import { textWidth } from '../../../../shared/figure/font';
  import type { Point } from '../../../../shared/figure/geometry';
  import { edgeShapes } from '../../../../shared/figure/pictures/hackenbush';
  import {
    COLOUR_NAMES,
    mayCut,
    verticesOf,
    withEdges,
  } from '../../../../shared/figure/pictures/hackenbush-graph';
  import { placeLabels } from '../../../../shared/figure/pictures/hackenbush-labels';
  import {
    curvesOf,
    curveSteps,
    extentOf,
    pointOf,
    projected,
  } from '../../../../shared/figure/pictures/hackenbush-layout';
  import { distance } from '../../../../shared/figure/routing/curves';
  import { pathData } from '../../../../shared/figure/svg';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import Shapes from '../../../ui/figures/Shapes.svelte';
  import type { End } from '../state/drawing-editor.svelte';

  const MAX_UNIT = 96;
  const GROUND = 30;
  const REACH = 13;
  const GRID = 4;
  /** With less room than this for an edge, nothing is written beside it. */
  const MIN_LABELLED = 17;

  interface Props {
    /** What is written beside each edge. */
    labels: Partial<Record<number, string>>;
    /** What is written under each separate piece. */
    pieces: { edges: number[]; text: string }[];
    /** The edges to bring out. */
    lit: readonly number[];
  }

  const { labels, pieces, lit }: Props = $props();

  const { settings } = getEnvironment();
  const { sums } = getStudy();

  let width = $state(0);
  let height = $state(0);
  /** `left` is whether the pointer has been away from where it began. */
  let drag = $state.raw<{ from: End; at: Point; left: boolean } | null>(null);

  const editor = sums.drawing;
  const { graph: drawing, tool } = $derived(editor);
  const curves = $derived(curvesOf(drawing));
  const shown = $derived(editor.playing ? editor.standing : [...drawing.edges.keys()]);
  const held = $derived(new Set(editor.standing));
  const vertices = $derived(verticesOf(withEdges(drawing, shown).edges));

  // The view holds still while something is dragged.
  let lastView = { unit: MAX_UNIT, centre: 0 };
  const view = $derived.by(() => {
    if (drag) return lastView;
    const { left, right, top } = extentOf(curves);
    const from = Math.min(-4.5, left - 0.8);
    const to = Math.max(4.5, right + 0.8);
    const unit = Math.max(
      0.05,
      Math.min(MAX_UNIT, width / (to - from), (height - GROUND) / (top * 1.03 + 0.9)),
    );
    return (lastView = { unit, centre: (from + to) / 2 });
  });
  const stroke = $derived(Math.max(2, Math.min(5, view.unit / 9)));

  const tags = $derived(
    placeLabels(
      (view.unit < MIN_LABELLED ? [] : shown).flatMap((edge) => {
        const text = held.has(edge) ? labels[edge] : 'loose';
        return text === undefined ? [] : { curve: projected(curves[edge], project), text };
      }),
      13,
      true,
    ),
  );
  /** Each goes under the middle of its piece, or under a foot where pieces stand one within another. */
  const totals = $derived.by(() => {
    const written: { x: number; text: string }[] = [];
    for (const { edges, text } of pieces) {
      const feet = verticesOf(withEdges(drawing, edges).edges)
        .map((vertex) => pointOf(drawing, vertex))
        .filter(({ y }) => y === 0)
        .map((foot) => project(foot).x);
      const inner = vertices.some((vertex) => {
        const { x } = placeOf(vertex);
        return (
          pointOf(drawing, vertex).y === 0 &&
          !feet.includes(x) &&
          x > Math.min(...feet) &&
          x < Math.max(...feet)
        );
      });
      const x = inner ? Math.min(...feet) : (Math.min(...feet) + Math.max(...feet)) / 2;
      if (
        written.every((other) => Math.abs(other.x - x) > textWidth(other.text + text, 13) / 2 + 6)
      )
        written.push({ x, text });
    }
    return written;
  });

  function project({ x, y }: Point): Point {
    return { x: width / 2 + (x - view.centre) * view.unit, y: height - GROUND - y * view.unit };
  }

  function pointer({
    clientX,
    clientY,
    currentTarget,
  }: PointerEvent & { currentTarget: Element }): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: Math.max(0, Math.min(width, clientX - left)), y: Math.max(0, clientY - top) };
  }

  /** On the grid, and on the ground if it is near. */
  function snapped({ x, y }: Point): Point {
    const snap = (length: number): number => Math.round(length * GRID) / GRID || 0;
    const up = height - GROUND - y;
    return {
      x: snap((x - width / 2) / view.unit + view.centre),
      y: up < REACH ? 0 : snap(up / view.unit),
    };
  }

  function endAt(at: Point, except?: End): End {
    const away = (vertex: number): number => distance(placeOf(vertex), at);
    const near = vertices.filter((vertex) => vertex !== except && away(vertex) < REACH);
    return near.sort((a, b) => away(a) - away(b)).at(0) ?? snapped(at);
  }

  const placeOf = (end: End): Point =>
    project(typeof end === 'number' ? pointOf(drawing, end) : end);

  function onpointerdown(event: PointerEvent & { currentTarget: Element }): void {
    const at = pointer(event);
    const from = endAt(at);
    const onEdge = event.target instanceof SVGPathElement && typeof from !== 'number';
    if (
      event.button !== 0 ||
      onEdge ||
      tool === 'erase' ||
      tool === 'play' ||
      editor.fault !== null
    )
      return;
    if (tool === 'move' && typeof from !== 'number') return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { from, at, left: false };
  }

  function onpointermove(event: PointerEvent & { currentTarget: Element }): void {
    if (!drag) return;
    const at = pointer(event);
    drag = { ...drag, at, left: drag.left || distance(at, placeOf(drag.from)) > 1.5 * REACH };
    if (tool === 'move' && typeof drag.from === 'number') editor.drag(drag.from, snapped(at));
  }

  function onpointerup(): void {
    if (!drag) return;
    const { from, at, left } = drag;
    if (tool === 'move' && typeof from === 'number') {
      const onto = endAt(at, from);
      editor.drop(from, typeof onto === 'number' ? onto : from);
    } else if (left && (tool === 'L' || tool === 'R' || tool === 'G')) {
      editor.add(from, distance(at, placeOf(from)) < REACH ? from : endAt(at), tool);
    }
    drag = null;
  }

  function abandon(): void {
    if (typeof drag?.from === 'number') editor.drag(drag.from, null);
    drag = null;
  }

  function onkeydown(event: KeyboardEvent, edge: number): void {
    if (event.key === 'Enter' || event.key === ' ') editor.use(edge);
    else if ((event.key === 'Delete' || event.key === 'Backspace') && !editor.playing)
      editor.erase(edge);
    else return;
    event.preventDefault();
  }

  function fall(edge: Element): TransitionConfig {
    const duration = editor.playing && edge.isConnected && !prefersReducedMotion.current ? 550 : 0;
    return { duration, css: (t, u) => `transform: translateY(${u * u * 120}px); opacity: ${t}` };
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && abandon()} />

<div class="pane" bind:clientWidth={width} bind:clientHeight={height}>
  <svg
    class={tool}
    role="application"
    aria-label="Drawing"
    {width}
    {height}
    {onpointerdown}
    {onpointermove}
    {onpointerup}
    onpointercancel={abandon}
  >
    <rect class="earth" y={height - GROUND} {width} height={GROUND} />
    <line class="ground" x2={width} y1={height - GROUND} y2={height - GROUND} />
    {#if drawing.edges.length === 0 && !drag}
      <text class="hint" x={width / 2} y={height / 2}>
        Drag up from the ground to draw an edge.
      </text>
    {/if}
    {#each shown.map( (edge) => ({ edge, ...drawing.edges[edge], curve: curves[edge] }) ) as { edge, colour, curve } (edge)}
      {const steps = $derived(curveSteps(projected(curve, project)))}
      <g class={{ loose: !held.has(edge) }} out:fall>
        <path
          class={['hit', { lit: lit.includes(edge) }]}
          role="button"
          tabindex="0"
          aria-label="{capitalise(COLOUR_NAMES[colour])} edge {edge + 1}"
          aria-disabled={editor.playing && !mayCut(editor.mover, colour)}
          d={pathData(steps)}
          onclick={() => editor.use(edge)}
          onkeydown={(event) => onkeydown(event, edge)}
        />
        <g class="ink"><Shapes shapes={edgeShapes(steps, colour, stroke, settings.palette)} /></g>
      </g>
    {/each}
    {#if drag?.left && tool !== 'move'}
      {const [a, b] = $derived([placeOf(drag.from), placeOf(endAt(drag.at))])}
      <line class="sketch" x1={a.x} y1={a.y} x2={b.x} y2={b.y} />
    {/if}
    {#each view.unit < 5 ? [] : vertices as vertex (vertex)}
      <circle cx={placeOf(vertex).x} cy={placeOf(vertex).y} r={stroke} />
    {/each}
    {#each tags as { x, y, width: wide, height: high, text }, index (index)}
      <rect class="tag" x={x - wide / 2} y={y - high / 2} width={wide} height={high} rx="5" />
      <text {x} y={y + 4.5}>{text}</text>
    {/each}
    {#each totals as { x, text }, index (index)}<text {x} y={height - GROUND / 2 + 6}>
        {text}
      </text>{/each}
  </svg>
</div>

<style>
  svg {
    position: absolute;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }

  .move,
  .erase,
  .play {
    cursor: default;
  }

  .move circle {
    cursor: grab;
  }

  .earth {
    fill: var(--drawSoft);
  }

  .ground {
    stroke: var(--muted);
    stroke-width: 2;
  }

  .hit {
    fill: none;
    stroke: transparent;
    stroke-width: 16;
    stroke-linecap: round;
    outline: none;
    cursor: pointer;
  }

  .hit[aria-disabled='true'] {
    cursor: not-allowed;
  }

  .hit.lit,
  .hit:focus-visible,
  svg:not(.move) .hit[aria-disabled='false']:hover {
    stroke: var(--walked);
    stroke-opacity: 0.5;
  }

  .ink,
  .tag,
  .sketch,
  text {
    pointer-events: none;
  }

  .loose .ink {
    opacity: 0.35;
  }

  .sketch {
    stroke: var(--muted);
    stroke-width: 3;
    stroke-dasharray: 6 4;
  }

  .tag {
    fill: var(--paper);
    stroke: var(--border);
  }

  circle {
    fill: var(--ink);
  }

  text {
    fill: var(--ink);
    font-weight: 600;
    text-anchor: middle;
  }

  .hint {
    fill: var(--muted);
    font-size: 15px;
    font-weight: 400;
  }
</style>
