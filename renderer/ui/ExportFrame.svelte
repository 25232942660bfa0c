<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatCount } from '../../shared/core/text';
  import type { Warning } from '../../shared/core/warning';
  import type { Figure } from '../../shared/figure/figure';
  import { getEnvironment } from './context.svelte';
  import { copyFigure, imageUrl, MAX_PIXELS, pixelSize, pointsOnA4, possibleScale } from './figure';
  import Modal from './Modal.svelte';
  import Warnings from './Warnings.svelte';

  const MIN_POINTS = 5.5;

  interface Props {
    /** Null while it is on its way, and for a format that is no picture. */
    figure: Figure | null;
    format: string;
    /** Whether that format is a picture. */
    pictured: boolean;
    scale: number;
    /** What Gambit would refuse in the file, and whether the user has asked to convert that. */
    warnings: Warning[];
    ascii: boolean;
    write: () => Promise<void>;
    report: (error: unknown) => void;
    onclose: () => void;
    choices: Snippet;
    /** What stands in place of a preview. */
    children: Snippet;
  }

  let {
    figure,
    format,
    pictured,
    scale: wanted = $bindable(),
    warnings,
    ascii = $bindable(),
    write,
    report,
    onclose,
    choices,
    children,
  }: Props = $props();

  const environment = getEnvironment();

  const scale = $derived(figure ? possibleScale(figure, wanted) : 1);

  function finish(work: () => Promise<void>): void {
    work().catch(report);
    onclose();
  }
</script>

<Modal title="Export" width={900} {onclose}>
  <div class="layout">
    <div class="choices stack">
      {@render choices()}
      {#if figure && format === 'png'}
        <label class="row">
          Scale
          <select class="field" bind:value={wanted}>
            {#each [1, 2, 3, 4, 6, 8] as each (each)}<option value={each}>{each}×</option>{/each}
          </select>
        </label>
      {/if}
      {#if figure}
        <p class="muted small">
          {#if format === 'png'}
            {pixelSize(figure, scale).map(formatCount).join(' × ')} pixels.
            {#if scale < wanted}
              Reduced to {scale.toFixed(1)}×, since a picture is limited to {MAX_PIXELS / 1e6} megapixels
              and 16,384 pixels a side.
            {/if}
          {/if}
          Filling A4, its labels are {pointsOnA4(figure).toFixed(1)} pt{pointsOnA4(figure) <
          MIN_POINTS
            ? ', too small to read: export a part'
            : ''}.
        </p>
      {/if}
      <span class="grow"></span>
      <div class="row">
        {#if figure}
          {const picture = $derived(figure)}
          <button
            class="button"
            onclick={() => finish(() => copyFigure(environment, picture, scale))}
          >
            Copy image
          </button>
        {/if}
        <button
          class="button primary save"
          disabled={pictured && !figure}
          onclick={() => finish(write)}
        >
          Save…
        </button>
      </div>
    </div>
    <div class={['preview', { paper: figure }]}>
      {#if figure}
        <img src={imageUrl(figure)} alt="Preview of the figure" />
      {:else if !pictured}
        <div class="summary stack">
          <p>{@render children()}</p>
          {#if warnings.length > 0}
            <div class="refusals stack">
              <Warnings {warnings} />
              <label class="row">
                <input type="checkbox" bind:checked={ascii} />Convert the text for Gambit, in this
                file only
              </label>
            </div>
          {/if}
        </div>
      {/if}
    </div>
  </div>
</Modal>

<style>
  .layout {
    display: grid;
    grid-template-columns: 216px minmax(0, 1fr);
    gap: 16px;
  }

  .save {
    flex: 1;
  }

  .choices {
    gap: 9px;
  }

  .preview {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: min(540px, 100vh - 130px);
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

  .summary {
    align-items: center;
    gap: 16px;
  }

  .refusals {
    max-width: 460px;
    text-align: left;
  }

  .preview p {
    max-width: 340px;
  }
</style>
