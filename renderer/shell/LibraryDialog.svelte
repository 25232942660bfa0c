<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import Dices from '@lucide/svelte/icons/dices';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Spade from '@lucide/svelte/icons/spade';
  import { drawPicture } from '../../shared/figure/pictures';
  import type { Listing } from '../../shared/graph/model/definition';
  import { isOwn } from '../../shared/graph/model/move-graph';
  import { watchJob } from '../core/answer.svelte';
  import { notices } from '../core/notices.svelte';
  import { settings } from '../core/settings.svelte';
  import { learning } from '../learn/learning.svelte';
  import Modal from '../ui/Modal.svelte';
  import { library } from '../workspaces/graph/state/workspace.svelte';
  import { trees } from '../workspaces/strategic/state/workspace.svelte';
  import { runCommand, showWorkspace } from './commands';

  /** For games that have no position to picture. */
  const ICONS: Partial<Record<string, typeof Code>> = {
    poker: Spade,
    dice: Dices,
    script: Code,
    graph: FolderOpen,
  };

  const { onclose }: { onclose: () => void } = $props();

  const covers = watchJob('covers', () => ({}));
  const games = $derived([...library.games, ...library.trees]);

  async function choose(listing: Listing): Promise<void> {
    onclose();
    if (listing.presets.length === 0) return runCommand('open');
    const tree = library.trees.includes(listing);
    const workspace = tree ? 'trees' : 'games';
    // Practice goes on with the new game, except that rules need the panel for their editor.
    if (learning.page === 'practice' && !isOwn({ game: listing.name }))
      settings.workspace = workspace;
    else await showWorkspace(workspace);
    if (tree) void trees.open({ game: listing.name, rules: {} });
    else library.begin(listing.name);
  }
</script>

<Modal title="Choose a game" width={1120} {onclose}>
  <ul aria-label="Games" aria-busy={!covers.fresh}>
    {#each games as listing (listing.name)}
      {const { name, title, about } = $derived(listing)}
      {const picture = $derived(covers.value?.[name])}
      {const Icon = $derived(ICONS[name])}
      <li>
        <button
          class="card"
          aria-current={listing === library.explorer?.listing}
          onclick={() => notices.guard(choose(listing))}
        >
          <span class="cover" aria-hidden="true">
            {#if picture}
              {const { width, height, markup } = $derived(
                drawPicture(picture, 'small', settings.palette),
              )}
              <!-- eslint-disable-next-line svelte/no-at-html-tags -- drawPicture escapes all text -->
              <svg viewBox="-2 -2 {width + 4} {height + 4}">{@html markup}</svg>
            {:else if Icon}
              <Icon size={40} strokeWidth={1.4} />
            {/if}
          </span>
          <span>
            <strong>{title}</strong>
            <span class="muted small">{about}</span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
</Modal>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(255px, 1fr));
    gap: 8px;
  }

  button {
    display: grid;
    grid-template-columns: 96px 1fr;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: 100%;
    min-height: 118px;
    padding: 8px 10px;
    text-align: left;
  }

  button:hover,
  [aria-current='true'] {
    border-color: var(--accent);
  }

  strong {
    display: block;
    font-size: 14px;
  }

  .cover {
    display: grid;
    place-items: center;
    color: var(--accent);
  }

  svg {
    width: 96px;
    height: 76px;
  }
</style>
