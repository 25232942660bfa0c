<script lang="ts">
  import { MAX_TERMS, type Explanation } from '../../shared/document/blocks';
  import { blockChart, blockTable } from '../../shared/document/explanation-charts';
  import type { Subject } from '../../shared/document/figure';
  import ChartView from '../ui/figures/ChartView.svelte';
  import CopyTable from '../ui/tables/CopyTable.svelte';
  import DataTable from '../ui/tables/DataTable.svelte';
  import Glossed from '../ui/controls/Glossed.svelte';
  import NumberField from '../ui/forms/NumberField.svelte';
  import StepsView from '../ui/figures/StepsView.svelte';
  import { getStudy } from './context';

  interface Props {
    explanations: Explanation[];
    subject: Subject;
    /** How far a sequence was asked to go, where it may have come less far. */
    upTo?: number;
    /** Called when a cell of a table is chosen. */
    oncell?: (row: number, column: number) => void;
  }

  const { explanations, subject, upTo, oncell }: Props = $props();

  const study = getStudy();
  const { games } = study;
</script>

<div class="explanations">
  {#each explanations as { title, blocks }, index (index)}
    {const sequence = $derived(
      blocks.find((block) => typeof block !== 'string' && block.kind === 'sequence'),
    )}
    <section
      class="stack"
      aria-label={title}
      {@attach title === study.section && ((section) => section.scrollIntoView())}
    >
      <header class="row">
        <h2 class="grow">{title}</h2>
        {#if sequence}
          <NumberField
            label="Up to"
            wide
            value={upTo ?? sequence.first + sequence.values.length - 1}
            least={3}
            most={MAX_TERMS}
            onchange={(terms) => (games.setup.terms = terms)}
          />
        {/if}
      </header>
      {#each blocks as block, place (place)}
        {#if typeof block === 'string'}
          <p><Glossed text={block} /></p>
        {:else if block.kind === 'table'}
          {const name = $derived(block.name ?? title)}
          <div>
            <div class="row">
              <h3 class="grow">{name}</h3>
              <CopyTable name={name.toLowerCase()} table={block.table} />
            </div>
            <div class="scrolled">
              <DataTable {name} table={block.table}>
                {#snippet cell({ value, row, column })}
                  {#if oncell && column > 0 && value !== ''}
                    <button class="cell" onclick={() => oncell(row, column)}>{value}</button>
                  {:else}{value}{/if}
                {/snippet}
              </DataTable>
            </div>
          </div>
        {:else if block.kind === 'steps'}
          <StepsView {block} {subject} />
        {:else}
          <ChartView
            {subject}
            untitled={title.endsWith(block.name)}
            draw={(palette) => blockChart(block, palette)}
            table={blockTable(block)}
          />
        {/if}
      {/each}
    </section>
  {/each}
</div>

<style>
  .explanations {
    columns: 600px;
    column-gap: 12px;
  }

  section {
    max-width: 900px;
    margin: 0 auto 12px;
    padding: 10px 14px 12px;
    border: 1px solid var(--border);
    border-radius: 8px;
    break-inside: avoid;
    scroll-margin: 12px;
  }

  h2 {
    font-size: 15px;
  }

  p {
    font-size: 14px;
    overflow-wrap: anywhere;
  }

  .scrolled {
    overflow-x: auto;
  }

  .scrolled :global(table) {
    width: auto;
    font-size: 14px;
  }

  .scrolled :global(.number) {
    width: auto;
  }

  .cell {
    width: 100%;
    min-width: 24px;
  }

  .scrolled :global(td:has(.cell):hover) {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
