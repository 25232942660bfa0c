<script lang="ts">
  import { capitalise } from '../../../shared/core/text';
  import { takesFrontMatter, type Exportable } from '../../core/exportable';
  import type { ExportIntent } from '../../core/settings.svelte';
  import Choices from '../controls/Choices.svelte';
  import { getEnvironment, getFigureWords } from '../context.svelte';
  import Modal from '../controls/Modal.svelte';
  import PositionsChoice from '../controls/PositionsChoice.svelte';
  import { Export } from './export.svelte';
  import FrontMatterOptions from './FrontMatterOptions.svelte';
  import LookOptions from './LookOptions.svelte';
  import PlaceOptions from './PlaceOptions.svelte';
  import Preview from './Preview.svelte';
  import WordOptions from './WordOptions.svelte';

  interface Props {
    request: ExportIntent;
    /** There is at least one. */
    exportables: Exportable[];
    onclose: () => void;
  }

  const { request, exportables, onclose }: Props = $props();

  const environment = getEnvironment();
  const { notices, settings } = environment;
  const kept = settings.exports;
  // svelte-ignore state_referenced_locally
  const job = new Export(environment, request, getFigureWords(), () => exportables);
  const { chosen, offer, offers, dataChoice, printing } = $derived(job);
  let page = $state(0);

  /** The work reads what it needs before the dialog goes. */
  function finish(work: () => Promise<void> | void): void {
    const { fail } = chosen;
    const run = async (): Promise<void> => work();
    run().catch((error: unknown) => (fail ? fail(error) : notices.fail(error)));
    onclose();
  }

  function choose(id: string): void {
    job.choose(id);
    page = 0;
  }

  function tick(section: string, wanted: boolean): void {
    const others = kept.omitted.filter((name) => name !== section);
    kept.omitted = wanted ? others : [...others, section];
  }
</script>

{#snippet action(label: string, work: () => Promise<void> | void, primary: boolean = true)}
  <button
    class={['button', { primary, grow: primary }]}
    disabled={!job.ready}
    onclick={() => finish(work)}
  >
    {label}
  </button>
{/snippet}

<Modal title={printing ? 'Print' : 'Export'} width={1120} {onclose}>
  <div class="layout">
    <div class="side">
      <div class="choices stack">
        {#if job.exportables.length > 1}
          <label class="named">
            <strong>What</strong>
            <select class="field" aria-label="What" bind:value={() => chosen.id, choose}>
              {#each job.exportables as { id, label } (id)}<option value={id}>
                  {label}
                </option>{/each}
            </select>
          </label>
        {:else}
          <strong>{chosen.label}</strong>
        {/if}
        {#if !printing}
          <Choices
            label="Format"
            across={offers.length === 4 ? 4 : 3}
            choices={Object.fromEntries(offers.map(({ name, label }) => [name, label]))}
            bind:current={() => offer.name, (name) => job.chooseFormat(name)}
          />
        {/if}
        {#if job.showsHidden}<p class="error small" role="alert">
            This one shows the answers, and cannot hide them.
          </p>{/if}
        {#if offer.kind === 'picture' || offer.kind === 'article'}<PlaceOptions {job} />{/if}
        {#if chosen.content && (offer.kind === 'picture' || offer.kind === 'article')}
          <label class="named">Nodes <PositionsChoice content={chosen.content} /></label>
        {/if}
        {#if takesFrontMatter(chosen)}<FrontMatterOptions {job} />{/if}
        {#if offer.kind === 'picture'}
          <LookOptions {job} />
          <WordOptions {job} />
        {:else if chosen.report && Object.keys(chosen.report.sections).length > 0}
          <fieldset>
            <legend>Sections</legend>
            {#each Object.entries(chosen.report.sections) as [name, label] (name)}
              <label class="row section">
                <input
                  type="checkbox"
                  bind:checked={() => job.sections.includes(name), (on) => tick(name, on)}
                />{label}
              </label>
            {/each}
          </fieldset>
        {:else if dataChoice}
          {@render chosen.options?.()}
          {#if dataChoice.table !== undefined}
            <Choices
              label="Rows"
              choices={Object.fromEntries(
                dataChoice.format.tables.map((table) => [table, capitalise(table)]),
              )}
              bind:current={() => dataChoice.table ?? '', (table) => (kept.table = table)}
            />
          {/if}
          {#if chosen.data?.optionalAnswers && dataChoice.format.answers}
            <label class="row">
              <input
                type="checkbox"
                bind:checked={() => !job.look.answers, (on) => job.change('answers', !on)}
              />Hide the answers
            </label>
          {/if}
        {/if}
      </div>
      <div class="row">
        {#if printing}
          {@render action('Print…', () => job.print())}
        {:else}
          {#if offer.kind === 'picture'}
            {@render action('Copy image', () => job.copy(page), false)}
          {/if}
          {@render action('Save…', () => job.save())}
        {/if}
      </div>
    </div>
    <Preview {job} bind:page />
  </div>
</Modal>

<style>
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / 280px minmax(0, 1fr);
    gap: 14px;
    height: min(760px, 100vh - 112px);
  }

  .side {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
  }

  .choices {
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }

  .choices :global(.named) {
    display: grid;
    grid-template-columns: 86px minmax(0, 1fr);
    align-items: center;
  }

  .section {
    padding: 1.5px 0;
  }
</style>
