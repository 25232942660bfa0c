<script lang="ts">
  import type { Shape } from '../../../shared/figure/shapes';
  import { shapesSvg } from '../../../shared/figure/svg';

  const { shapes }: { shapes: readonly Shape[] } = $props();
</script>

<!-- It goes inside an <svg>. -->
<!-- eslint-disable-next-line svelte/no-at-html-tags -- shapesSvg escapes all text -->
<g aria-hidden="true">{@html shapesSvg(shapes)}</g>
