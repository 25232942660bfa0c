<script lang="ts">
  import { MAX_TERMS } from '../../../../shared/document/explanation';
  import { explanationFigure } from '../../../../shared/document/explanation-figure';
  import { numbersOfMember, type Family } from '../../../../shared/graph/model/family';
  import { jsonKey } from '../../../../shared/graph/model/move-graph';
  import {
    familyTable,
    sequenceExplanations,
    USUAL_LAST,
  } from '../../../../shared/graph/views/family';
  import { figureExport } from '../../../core/exportable';
  import Explanations from '../../../study/Explanations.svelte';
  import { offerExports } from '../../../ui/context.svelte';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import { tableExport } from '../../../ui/export/offers';
  import { watchJob } from '../../../ui/jobs.svelte';
  import Waiting from '../../../ui/Waiting.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import ViewPage from './ViewPage.svelte';

  const { explorer, family }: { explorer: Explorer; family: Family } = $props();

  const { overview, setup, walk } = $derived(explorer);

  /** None, if the rules' label for it is not its number. */
  function numbersIn(position: string): number[] {
    if (family.form === 'heap')
      return /^[\d+]+$/.test(position) ? position.split('+').map(Number) : [];
    return numbersOfMember(family, JSON.parse(jsonKey(position) ?? 'null')) ?? [];
  }

  const last = $derived(
    setup.terms ??
      Math.min(MAX_TERMS, Math.max(USUAL_LAST.sequence, ...numbersIn(overview.start.position))),
  );
  const answer = watchJob('family', () => ({
    choice: { game: overview.game, rules: overview.rules },
    last,
  }));
  const solved = $derived(answer.value);
  const explanations = $derived(
    solved && sequenceExplanations(solved, numbersIn(walk.chosen.position)),
  );
  const subject = $derived({ ...overview, from: null });

  offerExports('ofView', () => {
    const figure = figureExport(
      'view',
      'This view',
      'pattern',
      () =>
        explanations &&
        explanationFigure('Every position, whatever the start.', explanations, subject),
    );
    return solved
      ? [figure, tableExport('every outcome and value', familyTable(solved))]
      : [figure];
  });
</script>

<ViewPage>
  {#if answer.refusal !== undefined}
    <p class="error">
      {answer.refusal}
      {#if setup.terms !== null}<button class="link" onclick={() => (setup.terms = null)}>
          Go back to fewer
        </button>{/if}
    </p>
  {:else if solved && explanations}
    <div class="row" aria-busy={!answer.fresh}>
      <p class="muted grow">Every position from 0, whether or not the start reaches it.</p>
      <CopyTable name="every outcome and value" table={familyTable(solved)} />
    </div>
    <Explanations {explanations} {subject} />
  {:else}
    <Waiting />
  {/if}
</ViewPage>
