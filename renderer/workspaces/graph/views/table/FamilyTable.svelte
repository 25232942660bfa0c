<script lang="ts">
  import { MAX_TERMS } from '../../../../../shared/document/blocks';
  import { explanationFigure } from '../../../../../shared/document/explanation-figure';
  import type { Family } from '../../../../../shared/graph/model/family';
  import {
    familyTable,
    listedNumberAt,
    sequenceExplanations,
    sequenceTitle,
    numbersIn,
    usualLast,
  } from '../../../../../shared/graph/views/table/family';
  import { figureExport } from '../../../../core/exportable';
  import Explanations from '../../../../study/Explanations.svelte';
  import { offerExports } from '../../../../ui/context.svelte';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import { tableExport } from '../../../../ui/export/offers';
  import NumberField from '../../../../ui/forms/NumberField.svelte';
  import Waiting from '../../../../ui/controls/Waiting.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { visitMember } from '../../state/navigation';
  import ViewPage from '../../parts/ViewPage.svelte';
  import FamilyGrowth from './FamilyGrowth.svelte';
  import GrowingFamily from './state.svelte';

  const { explorer, family }: { explorer: Explorer; family: Family } = $props();

  const { overview, setup, walk } = $derived(explorer);

  const last = $derived(setup.terms ?? usualLast(family, overview.start.position));
  const growing = $derived(explorer.stateOf(GrowingFamily));
  const { answer } = $derived(growing);
  const solved = $derived(answer.value);
  const explanations = $derived(
    solved && sequenceExplanations(solved, numbersIn(family, walk.chosen.position)),
  );
  const subject = $derived({ ...overview, from: null });

  offerExports('ofView', () => {
    const figure = figureExport(
      'view',
      'This view',
      'pattern',
      () =>
        solved && explanations && explanationFigure(sequenceTitle(solved), explanations, subject),
    );
    return solved
      ? [figure, tableExport('every outcome and value', familyTable(solved))]
      : [figure];
  });
</script>

<FamilyGrowth {growing} {last} isChosen={setup.terms !== null} />
<ViewPage>
  {#if answer.refusal !== undefined}
    <p class="error">{answer.refusal}</p>
    <NumberField
      label="Up to"
      wide
      value={last}
      least={1}
      most={MAX_TERMS}
      onchange={(terms) => (setup.terms = terms)}
    />
  {:else if solved && explanations}
    <div class="row" aria-busy={growing.isGrowing}>
      <p class="muted grow">
        Every position from 0, whether or not the start reaches it. Choose one in the list to go
        there.
      </p>
      <CopyTable name="every outcome and value" table={familyTable(solved)} />
    </div>
    <Explanations
      {explanations}
      {subject}
      upTo={last}
      oncell={(row, column) => visitMember(explorer, family, [listedNumberAt(row, column)])}
    />
  {:else}
    <Waiting />
  {/if}
</ViewPage>
