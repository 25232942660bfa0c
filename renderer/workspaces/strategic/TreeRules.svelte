<script lang="ts">
  import { isOwn } from '../../../shared/graph/model/move-graph';
  import GameChooser from '../../ui/GameChooser.svelte';
  import { runCommand } from '../../shell/commands';
  import { library } from '../graph/state/workspace.svelte';
  import { trees } from './state/workspace.svelte';

  const BLANK = 'EFG 2 R "My tree" { "A" "B" }\n""\n\np "" 1 1 "" { "a" "b" } 0\nt "" 0\nt "" 0\n';

  const { source, aside } = $derived(trees.state);
  const game = $derived('game' in source ? source : null);
  const all = $derived([...library.trees, ...library.games]);
  const listing = $derived(all.find(({ name }) => name === game?.game));
  const unfolded = $derived(library.games.some((each) => each === listing));
  /** The user's own game is on offer while it is open under Games. */
  const boardGames = $derived(
    library.games.filter(
      (each) =>
        !isOwn({ game: each.name }) || each === listing || each === library.explorer?.listing,
    ),
  );
  const own = $derived('efg' in source ? source : aside);
  const draft = $derived(
    trees.refused && 'game' in trees.refused.source && trees.refused.source.game === game?.game
      ? trees.refused.source.rules
      : null,
  );

  function choose(name: string, select: HTMLSelectElement): void {
    const { explorer } = library;
    // A board game is unfolded as it is open under Games, unless that has cycles.
    const opened =
      explorer?.overview.game === name && (!explorer.overview.cyclic || isOwn(explorer.overview))
        ? explorer.choice
        : { game: name, rules: {} };
    void trees
      .open(name === '' && own ? $state.snapshot(own) : opened)
      .then(() => (select.value = game?.game ?? ''));
  }

  async function begin(): Promise<void> {
    if (await trees.open({ efg: BLANK, name: 'Your own tree' }))
      Object.assign(trees.state, { tab: 'edit', normalForm: false });
  }
</script>

<GameChooser
  {listing}
  preset={trees.overview?.preset ?? null}
  rules={draft ?? trees.overview?.rules ?? {}}
  accepted={draft ? trees.overview?.rules : undefined}
  onchange={(change) => game && trees.open({ game: game.game, symmetry: game.symmetry, ...change })}
>
  <select
    class="field"
    aria-label="Tree"
    value={game?.game ?? ''}
    onchange={({ currentTarget }) => choose(currentTarget.value, currentTarget)}
  >
    {#if own}<option value="">{own.name}</option>{/if}
    {#each library.trees as { name, title } (name)}<option value={name}>{title}</option>{/each}
    <optgroup label="A board game, unfolded">
      {#each boardGames as { name, title } (name)}<option value={name}>{title}</option>{/each}
    </optgroup>
  </select>
</GameChooser>
<div class="stack">
  {#if game && unfolded && !listing?.options.some(({ name }) => name === 'symmetry')}
    <label class="row" title="Moves that lead to the same position are one branch">
      <span class="grow">Symmetry</span>
      <input
        type="checkbox"
        checked={game.symmetry ?? true}
        onchange={({ currentTarget }) => {
          const symmetry = currentTarget.checked;
          void trees
            .open({ ...$state.snapshot(game), symmetry })
            .then((opened) => (currentTarget.checked = symmetry === opened));
        }}
      />
    </label>
  {/if}
  <button class="button" onclick={begin}>Start a tree of your own</button>
  <button class="button" onclick={() => runCommand('open')}>Open a Gambit file…</button>
</div>

<style>
  div {
    padding: 10px 8px;
  }
</style>
