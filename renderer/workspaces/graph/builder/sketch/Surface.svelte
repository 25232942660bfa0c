<!-- The board's picture, with what the tool in hand would do to it. -->
<script lang="ts">
  import { draftGeometry, Refusal, sitesAmong } from '../../../../../shared/board/editing/draft';
  import { MAX_NAMED } from '../../../../../shared/board/schema';
  import type { Point } from '../../../../../shared/figure/geometry';
  import { ARROW_KEYS } from '../../../../ui/arrow-keys';
  import { getEnvironment } from '../../../../ui/context.svelte';
  import Shapes from '../../../../ui/figures/Shapes.svelte';
  import Outline from './Outline.svelte';
  import SiteNames from './SiteNames.svelte';
  import { drawDraft, planOfDraft } from './stage';
  import type { Strokes } from './strokes.svelte';
  import {
    cellTargets,
    pointTargets,
    regionTargets,
    siteTargets,
    type Stage,
    type Target,
  } from './targets';
  import { chosenAfter, editOf, hasTwoEnds, type Tool } from './tools';

  interface Props {
    stage: Stage;
    tool: Tool;
    targets: Target[];
    strokes: Strokes;
    /** The sites and regions that a question has been given. */
    chosen: readonly string[] | undefined;
    /** The id of the hint that says how to use it. */
    hint: string;
  }

  const { stage, tool, targets, strokes, chosen, hint }: Props = $props();

  const { settings } = getEnvironment();
  const uid = $props.id();

  let svg: SVGSVGElement;

  const { data, viewport } = $derived(stage);
  const { size } = $derived(viewport);

  const preview = $derived.by((): Stage | undefined => {
    // A board of hundreds of sites is too slow to draw again at every step of the pointer.
    if (strokes.coming.length === 0 || stage.plan.sites.length > MAX_NAMED) return undefined;
    try {
      const next = editOf(data, tool, strokes.coming).data;
      return next === data
        ? undefined
        : { data: next, viewport, plan: planOfDraft(next, viewport) };
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  });
  /** During a drag the change is shown as it will be. Before one it shows through. */
  const shown = $derived((strokes.isPressed && preview) || stage);

  const lit = $derived.by(() => {
    if (!chosen) return new Set<string>();
    const passed = strokes.begun.map(({ name }) => name);
    const geometry = draftGeometry(data.board);
    const sites = sitesAmong(
      geometry,
      passed.length > 0 ? chosenAfter(data, chosen, passed) : chosen,
    );
    return new Set(sites.map((site) => geometry.sites[site].name));
  });

  /** A row's handle points at the whole row. */
  const pointed = $derived.by(() => {
    const target = strokes.pointed;
    if (target?.kind !== 'region') return target ? [target] : [];
    const sites = siteTargets(stage);
    return [
      target,
      ...sitesAmong(draftGeometry(data.board), [target.name]).map((site) => sites[site]),
    ];
  });

  const spots = $derived(targets.filter(({ kind }) => kind === 'spot'));
  /** Of the hundreds of spots, a screen reader is told only of the one that the keys are on. */
  const named = $derived(
    targets.filter((target) => target.kind !== 'spot' || target === strokes.keyed),
  );

  export function focus(): void {
    svg.focus();
  }

  function idOf({ kind, name }: Target): string {
    return `${uid}-${kind}-${encodeURIComponent(name)}`;
  }

  function placeOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return { x, y };
  }

  function dotsOf(radius: number): string {
    return spots
      .flatMap((spot) => (spot.radius === radius ? `M${spot.x} ${spot.y}h0` : []))
      .join('');
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0) return;
    svg.setPointerCapture(event.pointerId);
    strokes.press(placeOf(event));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROW_KEYS[event.key];
    if (way) strokes.step(way);
    else if (event.key === 'Enter' || event.key === ' ') strokes.enter();
    else if (event.key === 'Escape' && strokes.begun.length > 0) strokes.letGo();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

{#snippet picture(each: Stage)}
  <path class="dots" stroke-width="5" d={dotsOf(2)} />
  <path class="dots" stroke-width="2.5" d={dotsOf(1)} />
  {#each cellTargets(each).filter(({ isCut }) => isCut) as target (target.name)}
    <Outline {target} look="missing" />
  {/each}
  <Shapes shapes={drawDraft(each.data, each.plan, settings.palette)} />
  {#if each.data.board.playOn === 'lines'}
    <!-- The picture leaves out a point that has no line yet. -->
    {#each pointTargets(each) as { name, x, y } (name)}
      <circle class="point" cx={x} cy={y} r={Math.min(4, each.plan.unit / 16)} />
    {/each}
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<svg
  class={{ pointing: strokes.pointed }}
  role="application"
  aria-label="Drawing of the board"
  aria-describedby={hint}
  aria-activedescendant={strokes.keyed && idOf(strokes.keyed)}
  tabindex="0"
  viewBox="0 0 {size.width} {size.height}"
  bind:this={svg}
  {onkeydown}
  {onpointerdown}
  onpointermove={(event) => strokes.move(placeOf(event))}
  onpointerup={() => strokes.release()}
  onpointercancel={() => strokes.letGo()}
  onpointerleave={() => strokes.move(undefined)}
  onfocus={() => strokes.showKeys(svg.matches(':focus-visible'))}
  onblur={() => strokes.showKeys(false)}
>
  {@render picture(shown)}
  {#if preview && shown === stage}
    <g opacity="0.5">
      <rect width={size.width} height={size.height} />
      {@render picture(preview)}
    </g>
  {/if}
  <SiteNames stage={preview ?? stage} />
  {#each regionTargets(stage) as { label, text, x, y } (label)}
    <text {x} {y} aria-hidden="true">{text}</text>
  {/each}
  {#each named as target (idOf(target))}
    {const isLit = $derived(target.kind === 'site' && lit.has(target.name))}
    <g
      id={idOf(target)}
      role="button"
      aria-label={target.label}
      aria-pressed={chosen && target.kind === 'site' ? isLit : undefined}
    >
      <Outline {target} look={isLit ? 'chosen' : 'plain'} />
    </g>
  {/each}
  <g pointer-events="none">
    {#each [...(hasTwoEnds(tool) ? strokes.begun : []), ...pointed] as target, index (index)}
      <Outline {target} look={tool === 'cut' || tool === 'delete' ? 'leaving' : 'pointed'} />
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    user-select: none;
    touch-action: pinch-zoom;
  }

  svg:not(:focus-visible) {
    outline: none;
  }

  .pointing {
    cursor: pointer;
  }

  rect {
    fill: var(--paper);
  }

  .point {
    fill: var(--ink);
  }

  .dots {
    stroke: var(--edge);
    stroke-linecap: round;
  }

  text {
    fill: var(--muted);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
