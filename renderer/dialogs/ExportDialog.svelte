<script lang="ts" module>
  import type { ExportRequest } from '../../shared/protocol';

  interface Choice {
    format: 'png' | ExportRequest['format'];
    scope: 'view' | 'visible' | 'under' | 'whole';
    table: NonNullable<ExportRequest['table']>;
    scale: number;
    withWalk: boolean;
  }

  /** Remembered from one export to the next. */
  const chosen = $state<Choice>({
    format: 'png',
    scope: 'view',
    table: 'positions',
    scale: 2,
    withWalk: true,
  });
</script>

<script lang="ts">
  import { counted, grouped } from '../../shared/model/words';
  import { viewFigure } from '../../shared/view/figure';
  import { Painter } from '../../shared/view/painter';
  import { refOf } from '../../shared/view/types';
  import Choices from '../controls/Choices.svelte';
  import Modal from '../controls/Modal.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { notices } from '../state/notices.svelte';
  import { onScreen } from '../state/on-screen.svelte';
  import { settings } from '../state/settings.svelte';
  import { deliver } from '../transport';
  import {
    copyFigure,
    imageUrl,
    MOST_PIXELS,
    pixelSize,
    pointsOnA4,
    possibleScale,
    saveFigure,
  } from './figure';

  const FORMATS = {
    png: 'PNG picture',
    svg: 'SVG picture',
    graphml: 'GraphML graph',
    dot: 'DOT graph',
    csv: 'CSV table',
  };
  const USES = {
    graphml:
      'With outcomes, distances, traps and pathways, for yEd, Gephi, Cytoscape, NetworkX or igraph.',
    dot: 'With labels, shapes and colours, for Graphviz.',
    csv: 'A row for each, for a spreadsheet.',
  };
  const LEAST_POINTS = 5.5;

  const { explorer, onclose }: { explorer: Explorer; onclose: () => void } = $props();

  const { overview, walk } = $derived(explorer);
  const pictured = $derived(chosen.format === 'png' || chosen.format === 'svg');
  const scopes = $derived({
    ...((onScreen.camera ?? (pictured && onScreen.figure)) && { view: 'This view' }),
    ...(onScreen.camera && pictured && { visible: 'The visible part' }),
    under: `What lies under ${walk.spot.label}`,
    whole: 'The whole graph',
  });
  const scope = $derived(
    chosen.scope in scopes ? chosen.scope : 'view' in scopes ? 'view' : 'whole',
  );
  const ofView = $derived(scope === 'view' || scope === 'visible');
  const under = $derived(scope === 'under' ? refOf(walk.spot) : undefined);

  // svelte-ignore state_referenced_locally
  const network = explorer.watch('view', () =>
    ofView ? null : { request: { kind: 'network' as const, seated: false, aspect: 1.4, under } },
  );
  const painter = $derived(
    ofView
      ? explorer.painter
      : network.fresh && network.value
        ? new Painter(network.value, true)
        : undefined,
  );

  const figure = $derived.by(() => {
    if (pictured && ofView && onScreen.figure) return onScreen.figure() ?? null;
    if (!pictured || !painter) return null;
    const walked = !chosen.withWalk
      ? []
      : ofView
        ? explorer.walked
        : painter.locator.trace(walk.line);
    // A replay is exported as it stands on the screen.
    const marks =
      ofView && explorer.replay.labelling
        ? explorer.marks
        : {
            ...explorer.marks,
            walked,
            chosen: walked[walk.cursor],
            unlabelled: undefined,
            ...(!chosen.withWalk && { picked: false, noted: [] }),
          };
    return viewFigure(
      painter,
      marks,
      overview,
      (scope === 'visible' && onScreen.camera?.visible) || null,
    );
  });
  const scale = $derived(figure ? possibleScale(figure, chosen.scale) : 1);

  const size = $derived.by(() => {
    const part = painter?.view.slice && !ofView ? undefined : painter?.view;
    if (!part && scope !== 'whole') return 'Everything that play can reach from there';
    return `${counted(part?.nodes.length ?? overview.positions, 'position')} and ${counted(part?.edges.length ?? overview.moves, 'move')}`;
  });

  async function write(exporting: Explorer): Promise<void> {
    const { format, table } = chosen;
    const subject = format === 'csv' ? table : ofView ? settings.setup.name : scope;
    const name = `${overview.game}-${overview.preset ?? 'custom'}-${subject}.${format}`;
    if (format === 'png' || format === 'svg')
      return figure ? saveFigure(figure, name, scale) : undefined;
    const request = { format, table, under, view: ofView ? exporting.shownRequest : undefined };
    notices.saved(deliver(await exporting.session.call('export', { name, request }), name));
  }

  function finish(work: (exporting: Explorer) => Promise<void>): void {
    const exporting = explorer;
    work(exporting).catch((error: unknown) => exporting.report(error));
    onclose();
  }
</script>

<Modal title="Export" width={900} {onclose}>
  <div class="layout">
    <div class="choices stack">
      <Choices label="Format" choices={FORMATS} bind:current={chosen.format} />
      <Choices
        label="Include"
        choices={scopes}
        bind:current={() => scope, (next) => (chosen.scope = next)}
      />
      {#if chosen.format === 'csv'}
        <Choices
          label="Rows"
          choices={{ positions: 'Positions', moves: 'Moves', traps: 'Traps' }}
          bind:current={chosen.table}
        />
      {:else if pictured && !(ofView && onScreen.figure)}
        <label class="row">
          <input type="checkbox" bind:checked={chosen.withWalk} />Show my line and bookmarks
        </label>
      {/if}
      {#if figure && chosen.format === 'png'}
        <label class="row">
          Scale
          <select class="field" bind:value={chosen.scale}>
            {#each [1, 2, 3, 4, 6, 8] as each (each)}<option value={each}>{each}×</option>{/each}
          </select>
        </label>
      {/if}
      {#if figure}
        <p class="muted small">
          {#if chosen.format === 'png'}
            {pixelSize(figure, scale).map(grouped).join(' × ')} pixels.
            {#if scale < chosen.scale}
              Reduced to {scale.toFixed(1)}×, since a picture is limited to {MOST_PIXELS / 1e6} megapixels
              and 16,384 pixels a side.
            {/if}
          {/if}
          Filling A4, its labels are {pointsOnA4(figure).toFixed(1)} pt{pointsOnA4(figure) <
          LEAST_POINTS
            ? ', too small to read: export a part'
            : ''}.
        </p>
      {/if}
      <span class="grow"></span>
      <div class="row">
        {#if figure}
          {const picture = $derived(figure)}
          <button class="button" onclick={() => finish(() => copyFigure(picture, scale))}>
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
      {:else if chosen.format !== 'png' && chosen.format !== 'svg'}
        <p><strong>{size}</strong><br />{USES[chosen.format]}</p>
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

  .preview p {
    max-width: 340px;
  }
</style>
