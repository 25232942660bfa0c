<script lang="ts">
  import { isOwn } from '../../../shared/graph/model/move-graph';
  import { getStudy } from '../../study/context';
  import { getEnvironment } from '../../ui/context.svelte';
  import GameChooser from '../../ui/GameChooser.svelte';

  const { catalogue, commands } = getEnvironment();
  const study = getStudy();
  const { games, trees } = study;
  const source = $derived(trees.formSource);
  const listing = $derived(source ? catalogue.find(source.game) : undefined);
  const unfolded = $derived(catalogue.games.some((each) => each === listing));
  const ownTrees = $derived(study.own.ofKind('tree'));
  /** The user's own game is on offer while it is open under Games. */
  const boardGames = $derived(
    catalogue.games.filter(
      (each) => !isOwn({ game: each.name }) || each === listing || each.name === games.game.game,
    ),
  );
  /** The menu's value: a built-in tree's name, or the id of one of the user's. */
  const chosen = $derived(source?.game ?? String(trees.ownTree?.id));

  async function choose(select: HTMLSelectElement): Promise<void> {
    const { value } = select;
    const own = ownTrees.find(({ id }) => String(id) === value);
    // A board game is unfolded as it is open under Games, unless that has cycles.
    const asOpen =
      games.game.game === value && (isOwn(games.game) || games.explorer?.overview.cyclic === false);
    if (own) await trees.openOwn(own.id);
    else await trees.openGame(asOpen ? games.game : { game: value, rules: {} });
    select.value = chosen;
  }
</script>

<GameChooser
  {listing}
  preset={trees.wanted ? null : (trees.overview?.preset ?? null)}
  rules={source?.rules ?? {}}
  accepted={trees.wanted && trees.refusal !== null ? trees.overview?.rules : undefined}
  onchange={(change) =>
    source && trees.openGame({ game: source.game, symmetry: source.symmetry, ...change })}
>
  <select
    class="field"
    aria-label="Tree"
    value={chosen}
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    {#if ownTrees.length > 0}
      <optgroup label="Your own">
        {#each ownTrees as { id, name } (id)}<option value={String(id)}>{name}</option>{/each}
      </optgroup>
    {/if}
    {#each catalogue.trees.filter(({ cover }) => !cover) as { name, title } (name)}
      <option value={name}>{title}</option>
    {/each}
    <optgroup label="The classics">
      {#each catalogue.trees.filter(({ cover }) => cover) as { name, title } (name)}
        <option value={name}>{title}</option>
      {/each}
    </optgroup>
    <optgroup label="A board game, unfolded">
      {#each boardGames as { name, title } (name)}<option value={name}>{title}</option>{/each}
    </optgroup>
  </select>
</GameChooser>
<div class="stack">
  {#if source && unfolded && !listing?.options.some(({ name }) => name === 'symmetry')}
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
  <button class="button" onclick={() => commands.run('library')}>Browse the library…</button>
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
