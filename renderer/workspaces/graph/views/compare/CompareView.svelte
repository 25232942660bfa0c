<script lang="ts">
  import { canonical } from '../../../../../shared/core/canonical';
  import type { StoredGame } from '../../../../../shared/core/schemas';
  import { OWN_BOARD } from '../../../../../shared/board/own';
  import { formatCount, pluralise } from '../../../../../shared/core/text';
  import { rulesOf } from '../../../../../shared/document/figure';
  import type { GameListing } from '../../../../../shared/graph/model/definition';
  import type { SolvedPosition } from '../../../../../shared/graph/drawing/drawing';
  import { gameOfWork, isUsersGame, workOfGame } from '../../../../../shared/study/own-work';
  import { getStudy } from '../../../../study/context';
  import { getEnvironment, offerFigure } from '../../../../ui/context.svelte';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../../ui/tables/DataTable.svelte';
  import ExpressionReadings from '../../../../ui/forms/ExpressionReadings.svelte';
  import { watchJob } from '../../../../ui/jobs.svelte';
  import RulesForm from '../../../../ui/forms/RulesForm.svelte';
  import Tabs from '../../../../ui/controls/Tabs.svelte';
  import { comparisonFigure } from './comparison-figure';
  import OutcomeGrid from './OutcomeGrid.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { goTo } from '../../state/navigation';
  import { changeRival, chooseRival, rivalOf, withOtherFirst } from './state.svelte';
  import { markDifferences, winnerChange } from '../../../../../shared/graph/words/differences';
  import { byMargin } from '../../../../../shared/graph/words/verdict';

  interface Rivals {
    title: string;
    rivals: { title: string; game: StoredGame }[];
  }

  /** Wider tables go one above the other. */
  const MAX_BESIDE = 15;

  const { explorer }: { explorer: Explorer } = $props();

  const { catalogue } = getEnvironment();
  const study = getStudy();

  const work = $derived(workOfGame(explorer.game, study.own.all));
  const rival = $derived(rivalOf(explorer));
  const { rules } = $derived(rival);
  const listing = $derived(
    catalogue.games.find(({ name }) => name === rival.game) ?? explorer.listing,
  );
  /** The user's own game can be set beside their other games, or any other game. */
  const groups = $derived.by(() => {
    const groupOf = ({ name: game, title, presets }: GameListing): Rivals => ({
      title,
      rivals: presets.map((preset) => ({
        title: preset.title,
        game: { game, rules: preset.rules },
      })),
    });
    if (!isUsersGame(explorer.overview)) return [groupOf(listing)];
    const others = study.own.all.filter((own) => own.kind !== 'tree' && !study.isOpen(own));
    const ownGroup = (game: string, title: string): Rivals => ({
      title,
      rivals: others.flatMap((own) => {
        const other = own.kind === 'tree' ? null : gameOfWork(own);
        return other?.game === game ? { title: own.name, game: other } : [];
      }),
    });
    const origin = work?.kind === 'board' ? work.origin : undefined;
    const turned = withOtherFirst(explorer.game);
    const kin = [
      ...(origin ? [{ title: 'The game that it came from', game: origin }] : []),
      ...(turned ? [{ title: 'The other side moving first', game: turned }] : []),
    ];
    return [
      { title: explorer.listing.title, rivals: kin },
      ownGroup(OWN_BOARD, 'Your other board games'),
      ownGroup('script', 'Your other rules'),
      ownGroup('graph', 'Your other graphs'),
      ...catalogue.games.map(groupOf),
    ].filter((group) => group.rivals.length > 0);
  });
  const offered = $derived(groups.flatMap(({ rivals }) => rivals));
  /** Saved rules lack the options that their game has gained since. */
  const inFull = (game: StoredGame): string =>
    canonical([game.game, catalogue.fullRules(game), game.from ?? null]);
  const chosen = $derived(offered.findIndex(({ game }) => inFull(game) === inFull(rival)));

  const answer = watchJob('compare', () => ({
    choices: [explorer.game, rival] satisfies [unknown, unknown],
  }));
  const comparison = $derived(answer.value);

  function result({ outcome, distance, margin }: SolvedPosition): string {
    return distance === null ? outcome : `${outcome}${byMargin({ margin })} in ${distance}`;
  }

  const table = $derived.by(() => {
    const [first, second] = comparison?.games.map(({ overview }) => overview.title) ?? ['', ''];
    const changes = comparison?.changes ?? [];
    const fuller = (a: SolvedPosition, b: SolvedPosition): string =>
      (a.position.length < b.position.length ? b : a).position;
    return {
      columns: [
        'Position',
        ...(first === second ? ['First rules', 'Second rules'] : [first, second]),
      ],
      rows: changes.map(([a, b]) => [fuller(a, b), result(a), result(b)]),
    };
  });

  let tab = $state<'tables' | 'list'>('tables');
  const grids = $derived(comparison?.games.flatMap(({ grid }) => grid ?? []) ?? []);
  const listed = $derived(tab === 'list' || grids.length < 2);
  offerFigure('comparison', () =>
    comparisonFigure(explorer.overview, comparison, listed ? table : null),
  );
</script>

<div class="pair">
  <h2>The open game</h2>
  <div class="row">
    <h2>Compared with</h2>
    <select
      class="field grow"
      aria-label="Compared with"
      value={chosen}
      onchange={({ currentTarget }) =>
        chooseRival(explorer, offered[Number(currentTarget.value)].game)}
    >
      {#each groups as { title, rivals } (title)}
        <optgroup label={title}>
          {#each rivals as each (each)}
            <option value={offered.indexOf(each)}>{each.title}</option>
          {/each}
        </optgroup>
      {/each}
      <option value={-1} disabled>Custom rules</option>
    </select>
  </div>
  <p class="muted small">
    {#if work?.kind === 'board'}
      {const { id } = $derived(work)}
      <button class="link" onclick={() => study.games.builder.show(id)}>
        Change it in the builder
      </button>
    {:else}
      Change it in the rules panel.
    {/if}
  </p>
  <details>
    <summary class="link small">Change these rules</summary>
    <RulesForm
      fields={listing.name === explorer.listing.name && rules.source === explorer.game.rules.source
        ? explorer.listing.options
        : listing.options}
      questions={listing.questions}
      rules={catalogue.fullRules(rival)}
      partizan={comparison?.games[1].overview.partizan}
      onchange={(next) => changeRival(explorer, next)}
    />
  </details>
</div>

{#if answer.ambiguity && listing.name === 'sum'}
  <div class="card">
    <ExpressionReadings
      ambiguity={answer.ambiguity}
      onrewrite={(parts) => changeRival(explorer, { ...rules, parts })}
    />
  </div>
{:else if answer.refusal !== undefined}
  <p class="error" role="alert">{answer.refusal}</p>
{:else if comparison}
  {const { games, matched, changed, alone, changes } = $derived(comparison)}
  <p class="card" role="status" aria-busy={!answer.fresh}>
    {#if matched === 0}
      <strong>{winnerChange(games[0].overview, games[1].overview)}</strong>
      They have no position in common, so only their starts are compared.
    {:else}
      <strong>
        The outcome changes at {formatCount(changed)} of {pluralise(matched, 'position')} compared.
      </strong>
      {#if games.some(({ overview }) => overview.positions < matched)}Positions that differ only in
        what the rules remember, such as a ban, are each compared with the plain one.{/if}
      {alone
        .flatMap((count, game) =>
          count > 0
            ? `The ${game === 0 ? 'first' : 'second'} game has ${pluralise(count, 'position')} of its own.`
            : [],
        )
        .join(' ')}
    {/if}
  </p>
  <div class="pair">
    {#each games as { overview }, index (index)}
      <div>
        <strong>{overview.verdict}</strong>
        <p class="muted small">
          {#each markDifferences(rulesOf(overview), rulesOf(games[1 - index].overview)) as { text, differs }, place (place)}
            {#if differs}<mark title="The other game’s rules differ here">
                {text}
              </mark>{:else}{text}{/if}
            <span></span>
          {/each}
        </p>
        <p class="small">
          {pluralise(overview.positions, 'position')}: {formatCount(overview.wins)} won, {formatCount(
            overview.losses,
          )} lost, {formatCount(overview.draws)} drawn.
        </p>
      </div>
    {/each}
  </div>
  {#if grids.length === 2}
    <Tabs
      label="Comparison"
      tabs={{ tables: 'Tables, with changes ringed', list: 'List of changes' }}
      bind:current={tab}
    />
  {/if}
  {#if !listed}
    <div class={grids.some(({ columns }) => columns.length > MAX_BESIDE) ? 'stack' : 'pair grids'}>
      {#each grids as grid, index (index)}
        <OutcomeGrid name={games[index].overview.title} {grid} marked={games[index].marked} />
      {/each}
    </div>
  {:else if changed > 0}
    <div class="row">
      <span class="grow muted">
        {changes.length < changed ? `The first ${formatCount(changes.length)}, nearest` : 'Nearest'} the
        start first.
      </span>
      <CopyTable name="the changes" {table} />
    </div>
    <DataTable
      name="Changed positions"
      {table}
      onpick={(row) => goTo(explorer, changes[row][0], false)}
    />
  {:else if matched > 0}
    <p class="muted">No position changes its outcome.</p>
  {/if}
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 4px 20px;
  }

  .grids {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr));
  }

  .pair > h2 {
    align-self: center;
  }

  mark {
    background: var(--accentSoft);
    color: var(--ink);
    font-weight: 600;
  }

  details {
    max-width: 260px;
  }
</style>
