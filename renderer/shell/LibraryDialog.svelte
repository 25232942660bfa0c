<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { OWN_BOARD } from '../../shared/board/own';
  import type { Listing } from '../../shared/graph/model/definition';
  import { isOwn } from '../../shared/graph/model/move-graph';
  import type { TreeListing } from '../../shared/strategic/model/definition';
  import { isUsersGame } from '../../shared/study/own-work';
  import { newStudyData } from '../../shared/study/schema';
  import { getEnvironment } from '../ui/context.svelte';
  import { watchJob } from '../ui/jobs.svelte';
  import Modal from '../ui/controls/Modal.svelte';
  import GameCover from '../ui/figures/GameCover.svelte';
  import type { Application } from './application.svelte';
  import OwnWorkList from './OwnWorkList.svelte';
  import RescuedList from './RescuedList.svelte';

  const { application, onclose }: { application: Application; onclose: () => void } = $props();

  const { catalogue, commands } = getEnvironment();

  const covers = watchJob('covers', () => ({}));
  const { learning } = $derived(application);
  // Under Payoffs, a board game is unfolded into a tree. The user's own is on offer while it is open under Games.
  const unfolds = $derived(learning.page === null && application.shown.workspace === 'trees');
  const shelves: { title: string; listings: TreeListing[] }[] = $derived.by(() => {
    const withPayoffs = { title: 'Matrices, and trees with payoffs', listings: catalogue.trees };
    const listings = catalogue.games.filter(({ name }) =>
      unfolds
        ? !isUsersGame({ game: name }) || name === application.shown.games.game.game
        : name !== OWN_BOARD,
    );
    const how = unfolds ? ', unfolded into trees' : '';
    const ofPositions = [
      { title: `Games of positions${how}`, listings: listings.filter(({ shelf }) => !shelf) },
      { title: `Board games${how}`, listings: listings.filter(({ shelf }) => shelf === 'board') },
    ];
    return unfolds ? [withPayoffs, ...ofPositions] : [...ofPositions, withPayoffs];
  });
  const current = $derived.by(() => {
    const { workspace, games, trees } = application.shown;
    if (workspace === 'trees') return trees.formSource?.game;
    return games.builder.shown ? OWN_BOARD : games.game.game;
  });

  function choose({ name, presets }: Listing): void {
    const isTree = catalogue.trees.some((tree) => tree.name === name);
    // Practice goes on with the new game, except that rules need the panel for their editor.
    if (learning.page === 'practice' && !isOwn({ game: name })) {
      const rules = catalogue.fullRules({ game: name, preset: presets[0].name, rules: {} });
      learning.practise(
        newStudyData(
          isTree
            ? { workspace: 'trees', trees: { source: { game: name, rules } } }
            : { game: name, rules },
        ),
      );
    } else if (unfolds && !isTree) {
      application.shown.unfold(catalogue.game(name));
    } else if (presets.length === 0) {
      commands.run('open');
    } else {
      application.showGame(name);
    }
    onclose();
  }

  function build(): void {
    commands.run('build');
    onclose();
  }
</script>

<Modal title="Choose a game" width={1120} {onclose}>
  <button class="card build" onclick={build}>
    <PencilRuler size={24} />
    <span>
      <strong>Build a board game</strong>
      <span class="muted small">
        Draw a board, put pieces on it and answer a few questions. It is solved as you go.
      </span>
    </span>
  </button>
  <OwnWorkList {application} {onclose} />
  <RescuedList {application} {onclose} />
  {#each shelves as { title: heading, listings } (heading)}
    <h3>{heading}</h3>
    <ul class="tiles" aria-label="Games" aria-busy={!covers.fresh}>
      {#each listings as listing (listing.name)}
        {const { name, title, about } = $derived(listing)}
        <li>
          <button class="card" aria-current={name === current} onclick={() => choose(listing)}>
            <GameCover game={name} covers={covers.value} />
            <span>
              <strong>{title}</strong>
              <span class="muted small">{about}</span>
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {/each}
</Modal>

<style>
  h3 {
    margin-bottom: 6px;
  }

  ul + h3 {
    margin-top: 14px;
  }

  button {
    display: grid;
    grid-template-columns: 76px 1fr;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: 100%;
    min-height: 92px;
    padding: 8px 10px;
    text-align: left;
  }

  .build {
    flex: none;
    grid-template-columns: 32px 1fr;
    height: auto;
    min-height: 0;
    margin-bottom: 12px;
    padding-left: 16px;
    background: var(--accentSoft);
  }

  .build > :global(svg) {
    color: var(--accent);
  }

  button:hover,
  [aria-current='true'] {
    border-color: var(--accent);
  }

  strong {
    display: block;
    font-size: 14px;
  }
</style>
