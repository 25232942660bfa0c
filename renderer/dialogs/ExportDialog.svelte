<script lang="ts" module>
  interface Choice {
    format: 'png' | 'graphml';
    area: 'whole' | 'visible';
    scope: 'whole' | 'view';
    scale: number;
    withWalk: boolean;
  }

  /** Remembered from one export to the next. */
  const chosen = $state<Choice>({
    format: 'png',
    area: 'whole',
    scope: 'whole',
    scale: 2,
    withWalk: true,
  });
</script>

<script lang="ts">
  import { counted, grouped } from '../../shared/model/words';
  import Choices from '../controls/Choices.svelte';
  import Modal from '../controls/Modal.svelte';
  import { onScreen } from '../graph/camera.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { notices } from '../state/notices.svelte';
  import { settings } from '../state/settings.svelte';
  import { deliver, saveBlob } from '../transport';
  import { figureOf, imageUrl, MOST_PIXELS, pixelSize, possibleScale, rasterise } from './figure';

  const { explorer, onclose }: { explorer: Explorer; onclose: () => void } = $props();

  const pictured = $derived(chosen.format === 'png');
  const visible = $derived((chosen.area === 'visible' && onScreen.camera?.visible) || null);
  const figure = $derived(pictured ? figureOf(explorer, visible, chosen.withWalk) : null);
  const scale = $derived(figure ? possibleScale(figure, chosen.scale) : 1);
  const view = $derived(explorer.painter?.view);

  async function write(): Promise<string | null> {
    const { game, preset } = explorer.overview;
    const wholeGraph = !pictured && chosen.scope === 'whole';
    const name = `${[game, preset ?? 'custom', ...(wholeGraph ? [] : [settings.view])].join('-')}.${chosen.format}`;
    if (chosen.format === 'png') return figure && saveBlob(await rasterise(figure, scale), name);
    const request = { format: chosen.format, view: wholeGraph ? undefined : explorer.shownRequest };
    return deliver(await explorer.session.call('export', { name, request }), name);
  }

  function save(): void {
    const exporting = explorer;
    write().then(
      (file) => {
        if (file !== null) notices.tell(`Saved ${file}`);
      },
      (error: unknown) => {
        exporting.report(error);
      },
    );
    onclose();
  }
</script>

<Modal title="Export" width={820} {onclose}>
  <div class="layout">
    <div class="form stack">
      <Choices
        label="Format"
        choices={{ png: 'PNG picture', graphml: 'GraphML graph' }}
        bind:current={chosen.format}
      />
      {#if pictured}
        <Choices
          label="Show"
          choices={{ whole: 'The whole view', visible: 'The visible part' }}
          bind:current={chosen.area}
        />
        <label class="row">
          <input type="checkbox" bind:checked={chosen.withWalk} />Mark the chosen position
        </label>
        <label class="row">
          Scale
          <select class="field" bind:value={chosen.scale}>
            {#each [1, 2, 3, 4, 6, 8] as each (each)}<option value={each}>{each}×</option>{/each}
          </select>
        </label>
        {#if figure}
          <p class="muted small">
            {pixelSize(figure, scale).map(grouped).join(' × ')} pixels.
            {#if scale < chosen.scale}
              Reduced to {scale.toFixed(1)}×, since a picture is limited to {MOST_PIXELS / 1e6} megapixels
              and 16,384 pixels a side.
            {/if}
          </p>
        {/if}
      {:else}
        <Choices
          label="Include"
          choices={{ whole: 'The whole graph', view: 'This view' }}
          bind:current={chosen.scope}
        />
      {/if}
      <span class="grow"></span>
      <button class="button primary" onclick={save}>Save…</button>
    </div>
    <div class={['preview', { paper: figure }]}>
      {#if figure}
        <img src={imageUrl(figure)} alt="Preview of the figure" />
      {:else}
        {const part = $derived(chosen.scope === 'view' ? view : undefined)}
        <p>
          <strong>
            {counted(part?.nodes.length ?? explorer.overview.positions, 'node')} and
            {counted(part?.edges.length ?? explorer.overview.moves, 'edge')}
          </strong><br />
          with outcomes, distances, traps and pathways, for yEd, Gephi, Cytoscape, NetworkX or igraph.
        </p>
      {/if}
    </div>
  </div>
</Modal>

<style>
  .layout {
    display: grid;
    grid-template-columns: 200px minmax(0, 1fr);
    gap: 16px;
  }

  .form {
    gap: 11px;
  }

  .preview {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: min(480px, 100vh - 130px);
    padding: 4px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--surface);
    text-align: center;
  }

  .paper {
    background: #fff;
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .preview p {
    max-width: 340px;
  }
</style>
