<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import Dices from '@lucide/svelte/icons/dices';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Spade from '@lucide/svelte/icons/spade';
  import { drawPicture } from '../../../shared/figure/pictures';
  import type { Result } from '../../../shared/protocol';
  import { drawCover } from '../../../shared/strategic/views/cover';
  import { getEnvironment } from '../context.svelte';
  import Shapes from './Shapes.svelte';

  /** For games that have no position to picture. */
  const ICONS: Partial<Record<string, typeof Code>> = {
    poker: Spade,
    dice: Dices,
    script: Code,
    graph: FolderOpen,
  };

  /** `covers` is undefined until the worker has drawn them. */
  const { game, covers }: { game: string; covers: Result<'covers'> | undefined } = $props();

  const { catalogue, settings } = getEnvironment();

  const graphic = $derived.by(() => {
    const cover = catalogue.trees.find(({ name }) => name === game)?.cover;
    if (cover) return drawCover(cover, settings.palette);
    const picture = covers?.[game];
    return picture && drawPicture(picture, 'small', settings.palette);
  });
  const Icon = $derived(ICONS[game]);
</script>

<span aria-hidden="true">
  {#if graphic}
    {const { width, height, shapes } = $derived(graphic)}
    <svg viewBox="-2 -2 {width + 4} {height + 4}"><Shapes {shapes} /></svg>
  {:else if Icon}
    <Icon size={40} strokeWidth={1.4} />
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 76px;
    color: var(--accent);
  }

  svg {
    width: 76px;
    height: 64px;
  }
</style>
