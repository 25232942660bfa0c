<script lang="ts">
  import { drawPicture } from '../../../shared/figure/pictures';
  import type { Picture } from '../../../shared/figure/pictures/picture';
  import { getTheme } from '../theme';
  import Shapes from './Shapes.svelte';

  /** `name` is the position's text, which it stands in for. */
  const { picture, name }: { picture: Picture; name: string } = $props();

  const theme = getTheme();

  const { width, height, shapes } = $derived(drawPicture(picture, 'small', theme.palette));
</script>

<svg class="thumbnail" role="img" aria-label={name} viewBox="0 0 {width} {height}" {width} {height}>
  <title>{name}</title>
  <Shapes {shapes} />
</svg>

<style>
  svg {
    min-width: 0;
    max-width: 60%;
    vertical-align: middle;
  }
</style>
