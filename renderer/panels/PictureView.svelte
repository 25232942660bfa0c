<script lang="ts">
  import type { Picture } from '../../shared/results';
  import { drawPicture } from '../../shared/view/pictures';
  import { settings } from '../state/settings.svelte';

  const { picture }: { picture: Picture } = $props();

  const drawing = $derived(drawPicture(picture, 'large', settings.palette));
</script>

<svg role="img" aria-label={drawing.description} viewBox="0 0 {drawing.width} {drawing.height}">
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- drawPicture escapes all text -->
  {@html drawing.markup}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: min(190px, 22vh);
  }
</style>
