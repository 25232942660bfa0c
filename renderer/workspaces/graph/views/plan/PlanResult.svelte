<script lang="ts">
  import { pluralise } from '../../../../../shared/core/text';
  import { tableFigure } from '../../../../../shared/document/table-figure';
  import type { PlanReport } from '../../../../../shared/graph/results';
  import { mistakesIn, notationOf } from '../../../../../shared/graph/words/line-tables';
  import { lineLength } from '../../../../../shared/graph/words/pathways';
  import type { Params } from '../../../../../shared/protocol';
  import { offerFigure } from '../../../../ui/context.svelte';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../../ui/tables/DataTable.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { formatLine } from '../../state/walk.svelte';

  interface Props {
    explorer: Explorer;
    plan: Params<'plan'>['plan'];
    /** The plan's preferences, in words. */
    words: string;
    report: PlanReport;
  }

  const { explorer, plan, words, report }: Props = $props();

  // svelte-ignore state_referenced_locally
  const review = explorer.watch('review', () => ({ line: formatLine(report.positions) }));
  const steps = $derived(review.fresh ? review.value : undefined);
  const player = $derived(explorer.overview.sides[plan.side]);

  const [verdict, about] = $derived.by(() => {
    const length = lineLength(report.length - 1);
    const failure = `The shortest such game: ${length}.`;
    return {
      win: [
        `The plan ${plan.mutual ? 'wins' : 'always wins'} for ${player}.`,
        `Its longest game: ${length}.`,
      ],
      loss: [`The plan can lose for ${player}.`, failure],
      draw: ['The plan never loses, but can draw.', failure],
      endless: [
        'The plan never loses, but need not win.',
        'Play can go round for ever, as it does here.',
      ],
    }[report.worst];
  });

  const remark = $derived.by(() => {
    const { winner } = explorer.overview.start;
    if (report.worst === 'win') return '';
    if (winner !== null && winner !== plan.side)
      return `No plan could always win: ${player} is lost from the start.`;
    const first = mistakesIn(steps ?? []).find(
      ({ side, keepsOutcome }) => side === plan.side && !keepsOutcome,
    );
    return first ? `It first goes wrong at move ${first.step}. ${first.text}` : '';
  });

  const table = $derived(notationOf(steps ?? [], true));
  offerFigure('plan', () =>
    tableFigure(verdict, `The plan: ${words}. ${about} ${remark}`, [{ table }], explorer.overview),
  );

  function show(cursor: number): void {
    explorer.walk.go({
      line: report.positions,
      cursor,
      source: 'plan',
      after: report.length - report.positions.length,
    });
  }
</script>

<div class="card stack">
  <h2>{verdict}</h2>
  <p>{about} {remark}</p>
  <p class="muted small">
    Tried over {pluralise(report.reached, 'position')}{report.ties > 0
      ? `, at ${report.ties} of which the plan leaves a choice`
      : ''}.
  </p>
</div>
{#if steps}
  <div class="row wrap">
    <button
      class="button"
      onclick={() => {
        show(0);
        explorer.setup.name = 'network';
      }}
    >
      Show it on the graph
    </button>
    <span class="grow"></span>
    <CopyTable name="the game" {table} />
  </div>
  <DataTable
    name="The plan’s game"
    {table}
    onpick={show}
    current={explorer.walk.source === 'plan' ? explorer.walk.cursor : undefined}
  />
{/if}
