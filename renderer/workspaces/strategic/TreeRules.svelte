<script lang="ts">
  import { PARTIZAN_SIDES } from '../../../shared/core/players';
  import { boardDataOf } from '../../../shared/study/own-board';
  import { getStudy } from '../../study/context';
  import ChangeGame from '../../ui/forms/ChangeGame.svelte';
  import { getEnvironment } from '../../ui/context.svelte';
  import GameChooser from '../../ui/forms/GameChooser.svelte';

  const { catalogue, commands } = getEnvironment();
  const study = getStudy();
  const { trees } = study;
  const source = $derived(trees.formSource);
  const unfolded = $derived(catalogue.games.find(({ name }) => name === source?.game));
  const listing = $derived.by(() => {
    // Such a game's presets are too large to read as trees, or even to unfold.
    if (unfolded?.asTree && source?.searchFrom === undefined) return { ...unfolded, presets: [] };
    return source ? catalogue.find(source.game) : undefined;
  });
  /** Other rules may not have the position that was searched, so the search goes back to the start. */
  const searchFrom = $derived(source?.searchFrom === undefined ? undefined : '');
  const ownBoard = $derived(source && boardDataOf(source));
  const title = $derived(ownBoard?.title ?? listing?.title ?? trees.title);
</script>

<GameChooser
  {listing}
  preset={trees.wanted ? null : (trees.overview?.preset ?? null)}
  rules={source?.rules ?? {}}
  accepted={trees.wanted && trees.refusal !== null ? trees.overview?.rules : undefined}
  partizan={trees.overview?.players.includes(PARTIZAN_SIDES[0])}
  onchange={(change) =>
    source &&
    trees.openGame({ game: source.game, symmetry: source.symmetry, searchFrom, ...change })}
>
  <ChangeGame {title} />
</GameChooser>
<div class="stack">
  {#if source && unfolded && searchFrom === undefined && !listing?.options.some(({ name }) => name === 'symmetry')}
    <label class="row" title="Moves that lead to the same position are one branch">
      <span class="grow">Symmetry</span>
      <input
        type="checkbox"
        checked={source.symmetry ?? true}
        onchange={({ currentTarget }) =>
          trees.openGame({ ...source, symmetry: currentTarget.checked })}
      />
    </label>
  {/if}
  <button class="button" onclick={() => trees.beginMatrix()}>Start a matrix of your own</button>
  <button class="button" onclick={() => trees.beginOwn()}>Start a tree of your own</button>
  <button
    class="button"
    title="Gambit’s .efg or .nfg, or a matrix as CSV"
    onclick={() => commands.run('open')}
  >
    Open a tree or a matrix…
  </button>
</div>

<style>
  div {
    padding: 10px 8px;
  }
</style>
