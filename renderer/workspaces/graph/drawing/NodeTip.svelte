<script lang="ts">
  import type { SideNames } from '../../../../shared/core/players';
  import { abridge, pluralise } from '../../../../shared/core/text';
  import type { Target } from '../../../../shared/figure/scene';
  import type { Painter } from '../../../../shared/graph/views/painter';
  import { positionVerdict } from '../../../../shared/graph/views/verdict';
  import type { ViewNode } from '../../../../shared/graph/views/view';
  import type { Camera } from '../../../canvas/camera.svelte';

  interface Props {
    target: Target;
    painter: Painter;
    camera: Camera;
    sides: SideNames;
  }

  const { target, painter, camera, sides }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const node = $derived(painter.locator.nodes.get(target.node));

  function verdict(at: ViewNode): string {
    const over = at.distance === 0;
    if (painter.view.seated) return positionVerdict(at, sides, over);
    const names: SideNames =
      at.side === 0 ? ['The mover', 'The opponent'] : ['The opponent', 'The mover'];
    return positionVerdict(at, names, over);
  }

  function lines(at: ViewNode): string[] {
    if (target.action === 'followRepeat') return ['A repeat', 'Go to where it first appears'];
    if (target.action === 'fold') {
      return [`${at.branch?.open ? 'Fold' : 'Unfold'} ${pluralise(at.branch?.moves ?? 0, 'move')}`];
    }
    const trap = at.trapDepth === null ? [] : [`A trap of depth ${at.trapDepth}`];
    const name = painter.view.seated ? at.named : at.position;
    return [
      at.cell ? `${at.cell}: ${name}` : name,
      verdict(at),
      ...(at.grundy === null ? [] : [`Grundy value ${at.grundy}`]),
      ...(at.value === undefined ? [] : [`Value ${abridge(at.value)}`]),
      ...trap,
    ];
  }
</script>

{#if node}
  {const { x, y } = $derived(camera.toScreen(node))}
  {const reach = $derived((node.height / 2) * camera.zoom + 8)}
  {const [title, ...rest] = $derived(lines(node))}
  <div
    role="tooltip"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:left="{Math.max(
      4,
      Math.min(x - width / 2, camera.visible.width * camera.zoom - width - 4),
    )}px"
    style:top="{y - reach - height > 0 ? y - reach - height : y + reach}px"
  >
    <strong>{title}</strong>
    {#each rest as line (line)}<span>{line}</span>{/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    display: grid;
    padding: 5px 9px;
    border-radius: 6px;
    font-size: 12px;
    white-space: nowrap;
    color: var(--paper);
    background: var(--ink);
    pointer-events: none;
  }
</style>
