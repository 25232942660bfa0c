<script lang="ts">
  import { abridge, formatCount, pluralise } from '../../../shared/core/text';
  import { joinSentences } from '../../../shared/document/figure';
  import { formatCentimetres, MIN_POINTS, PLACES } from '../../../shared/document/places';
  import type { Page } from '../../../shared/document/typeset';
  import { onWhite } from '../../../shared/document/writers/page-svg';
  import { MAX_PIXELS, pixelsPerUnit, possibleDpi } from '../../../shared/document/writers/png';
  import { getEnvironment } from '../context.svelte';
  import DataTable from '../tables/DataTable.svelte';
  import Shapes from '../figures/Shapes.svelte';
  import Stepper from '../controls/Stepper.svelte';
  import Warnings from '../controls/Warnings.svelte';
  import type { Export } from './export.svelte';

  /** Of a table as text, only so many characters are shown. */
  const MAX_SHOWN = 6000;

  let { job, page = $bindable() }: { job: Export; page: number } = $props();

  const kept = getEnvironment().settings.exports;
  const { chosen, offer, proof, description } = $derived(job);
  const pages = $derived(proof.typeset?.pages ?? []);
  const index = $derived(Math.min(page, pages.length - 1));
  const shown = $derived(pages.at(index));

  function describeSize({ width, height, pointsPerUnit }: Page): string {
    return `${formatCentimetres(width * pointsPerUnit)} × ${formatCentimetres(height * pointsPerUnit)} cm.`;
  }

  function describePixels(of: Page): string {
    const dpi = possibleDpi(of, kept.dpi);
    const sides = [of.width, of.height].map((side) =>
      formatCount(Math.round(side * pixelsPerUnit(of, dpi))),
    );
    const reduced =
      dpi < kept.dpi
        ? `, reduced to ${dpi} dots to the inch since an image is limited to ${MAX_PIXELS / 1e6} megapixels`
        : '';
    return `${sides.join(' × ')} pixels${reduced}.`;
  }

  function describeLabels(points: number): string {
    const least = MIN_POINTS / (PLACES[job.place]?.maxReduction ?? 1);
    const warning = points < least - 0.05 ? ', which is small for this place' : '';
    return `Its smallest labels are ${points.toFixed(1)} pt${warning}.`;
  }

  const facts = $derived.by(() => {
    if (!shown) return '';
    const points = proof.typeset?.labelPoints ?? null;
    const isArchive = offer.kind === 'picture' && !offer.format.paged && pages.length > 1;
    return joinSentences(
      describeSize(shown),
      offer.name === 'png' && describePixels(shown),
      points !== null && describeLabels(points),
      isArchive && `The ${pages.length} numbered images are saved in one zip file.`,
      offer.name === 'tikz' &&
        pages.length > 1 &&
        `The file holds ${pages.length} pictures, one for each page.`,
      offer.kind === 'article' &&
        offer.name !== 'pdf' &&
        'The preview is of the PDF, which has the same content.',
      !job.printing && offer.about,
    );
  });
</script>

<section aria-label="Preview" aria-busy={!job.fresh}>
  <div class={['stage', { stale: !job.fresh }]}>
    {#if proof.refusal !== undefined}
      <div class="summary stack">
        <p class="error" role="alert">{proof.refusal}</p>
        {#if proof.generations !== undefined}
          {const generations = $derived(proof.generations)}
          <button class="button" onclick={() => job.change('generations', generations)}>
            Take the first {pluralise(generations, 'generation')}
          </button>
        {/if}
        {#each proof.reductions ?? [] as reduction (reduction.what)}
          <button class="button" onclick={() => job.reduce(reduction)}>
            Draw it {reduction.what}
          </button>
        {/each}
        {#if proof.place !== undefined}
          {const place = $derived(proof.place)}
          <button class="button" onclick={() => job.choosePlace(place)}>
            Use the text’s full width
          </button>
        {/if}
      </div>
    {:else if shown}
      <svg role="img" aria-label="Preview of the figure" viewBox="0 0 {shown.width} {shown.height}">
        <Shapes shapes={onWhite(shown).shapes} />
      </svg>
    {:else if offer.kind === 'table' && chosen.table}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="text" role="region" aria-label="The file" tabindex="0">
        {#if offer.name === 'html'}
          <DataTable
            name={chosen.label}
            table={{ ...chosen.table, rows: chosen.table.rows.slice(0, 100) }}
          />
        {:else}
          <pre>{abridge(proof.text ?? '', MAX_SHOWN)}</pre>
        {/if}
      </div>
    {:else if description}
      <div class="summary stack">
        <p><strong>{description.size}</strong><br />{offer.about}<br />{description.remark}</p>
        {#if description.warnings.length > 0}
          <div class="refusals stack">
            <Warnings warnings={description.warnings} />
          </div>
        {/if}
      </div>
    {:else}
      <p class="summary preparing">Preparing the preview…</p>
    {/if}
  </div>
  <footer class="row">
    <p class="grow muted small" role="status">{offer.kind === 'table' ? offer.about : facts}</p>
    {#if pages.length > 1}
      <span class="count">Page {index + 1} of {pages.length}</span>
      <Stepper
        labels={['First page', 'Previous page', 'Next page', 'Last page']}
        step={index}
        last={pages.length - 1}
        onstep={(next) => (page = next)}
      />
    {/if}
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 4px;
  }

  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 8px;
    border-radius: 8px;
    background: var(--drawSoft);
  }

  /* After a moment, so that a preview that comes quickly does not flicker. */
  .stale > :not(.preparing) {
    opacity: 0.4;
    transition: opacity 0s 300ms;
  }

  svg,
  .text {
    width: 100%;
    height: 100%;
  }

  .text {
    padding: 8px 12px;
    background: var(--paper);
    overflow: auto;
  }

  pre {
    margin: 0;
    font-size: 13px;
  }

  .summary {
    align-items: center;
    gap: 16px;
    max-width: 500px;
    padding: 18px 24px;
    border-radius: 8px;
    background: var(--paper);
    text-align: center;
  }

  .refusals {
    text-align: left;
  }

  footer {
    min-height: 36px;
  }

  .count {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
