<script lang="ts">
  import { LIMITS } from '../../../../shared/core/limits';
  import { capitalise, formatBytes, pluralise } from '../../../../shared/core/text';
  import type { Features } from '../../../../shared/graph/views/highlights';
  import { MAX_NETWORK_MOVES, MAX_NETWORK_POSITIONS } from '../../../../shared/graph/views/network';
  import { Painter, type Marks } from '../../../../shared/graph/views/painter';
  import { refOf } from '../../../../shared/graph/views/view';
  import { viewFigure } from '../../../../shared/graph/views/view-figure';
  import { deliver } from '../../../core/transport';
  import Choices from '../../../ui/Choices.svelte';
  import { getEnvironment } from '../../../ui/context.svelte';
  import { offerFormats } from '../../../ui/export-formats';
  import ExportFrame from '../../../ui/ExportFrame.svelte';
  import { saveFigure } from '../../../ui/figure';
  import { featuresOf, type Explorer } from '../state/explorer.svelte';

  const { explorer, onclose }: { explorer: Explorer; onclose: () => void } = $props();

  const environment = getEnvironment();
  const { catalogue, notices, onScreen, settings } = environment;

  const chosen = settings.exports;
  const { overview, walk } = $derived(explorer);
  const { labels, format } = $derived(offerFormats(catalogue.formats.graph, chosen.format));
  const pictured = $derived(format.picture);
  const tooLarge = $derived(
    overview.positions > MAX_NETWORK_POSITIONS || overview.moves > MAX_NETWORK_MOVES,
  );

  const scopes = $derived.by(() => {
    const offered: Partial<Record<typeof chosen.scope, string>> = {};
    if (format.ofView && (onScreen.camera || (pictured && onScreen.figure)))
      offered.view = 'This view';
    if (onScreen.camera && pictured) offered.visible = 'The visible part';
    offered.under = `What lies under ${walk.chosen.label}`;
    offered.whole = pictured && tooLarge ? 'What is near the start' : 'The whole graph';
    return offered;
  });
  const usualScope = $derived('view' in scopes ? 'view' : 'whole');
  const scope = $derived(chosen.scope in scopes ? chosen.scope : usualScope);
  const ofView = $derived(scope === 'view' || scope === 'visible');
  const under = $derived(scope === 'under' ? refOf(walk.chosen) : undefined);

  // svelte-ignore state_referenced_locally
  const network = explorer.watch('view', () =>
    ofView
      ? null
      : {
          request: {
            kind: 'network' as const,
            seated: false,
            aspect: 1.4,
            under,
            neutral: explorer.withoutHints,
          },
        },
  );
  // What lies under a position is a game of its own, with its own verdict, pathways and traps.
  // svelte-ignore state_referenced_locally
  const subgame = explorer.watch('subgame', () =>
    under ? { at: under, traps: explorer.setup.markedTraps, limit: LIMITS.linePage } : null,
  );
  // svelte-ignore state_referenced_locally
  const bytes = explorer.watch('exportSize', () =>
    pictured || scope !== 'whole'
      ? null
      : { request: { format: format.name, table: chosen.table } },
  );

  let ascii = $state(false);
  // svelte-ignore state_referenced_locally
  const warnings = explorer.watch('exportWarnings', () =>
    pictured ? null : { request: { format: format.name, under } },
  );

  const painter = $derived.by(() => {
    if (ofView) return explorer.painter;
    return network.fresh && network.value ? new Painter(network.value, true) : undefined;
  });

  /** The game that is exported. Undefined while it is on its way. */
  const subject = $derived.by(() => {
    if (!under) return { overview, features: explorer.features };
    if (!subgame.fresh || !subgame.value) return undefined;
    const { overview: own, pathways, traps } = subgame.value;
    return { overview: own, features: featuresOf(own, pathways, traps) };
  });

  function marksOn(drawn: Painter, features: Features | null): Marks {
    // A replay is exported as it stands on the screen.
    if (ofView && explorer.replay.labelling) return explorer.marks;
    const marks = {
      ...explorer.marks,
      features,
      chosenName: walk.chosen.named,
      unlabelled: undefined,
    };
    if (!chosen.withWalk)
      return { ...marks, walked: [], chosen: undefined, picked: false, noted: [] };
    if (under) {
      // The moves that led to it are no part of what lies under it.
      const onward = drawn.locator.trace(walk.line.slice(walk.cursor));
      return { ...marks, walked: onward, cursor: 0, chosen: onward[0] };
    }
    const walked = ofView ? explorer.walked : drawn.locator.trace(walk.line);
    return { ...marks, walked, chosen: walked[walk.cursor] };
  }

  const figure = $derived.by(() => {
    if (!pictured) return null;
    if (ofView && onScreen.figure) return onScreen.figure() ?? null;
    if (!painter || !subject) return null;
    const crop = scope === 'visible' ? (onScreen.camera?.visible ?? null) : null;
    return viewFigure(
      painter,
      marksOn(painter, subject.features),
      explorer.subjectOf(subject.overview),
      crop,
    );
  });

  const size = $derived.by(() => {
    const positions = ofView ? painter?.view.nodes.length : subject?.overview.positions;
    const moves = ofView ? painter?.view.edges.length : subject?.overview.moves;
    if (positions === undefined || moves === undefined) return 'Counting…';
    const weight =
      bytes.fresh && bytes.value ? `: a file of about ${formatBytes(bytes.value)}` : '';
    return `${pluralise(positions, 'position')} and ${pluralise(moves, 'move')}${weight}`;
  });

  async function write(exporting: Explorer): Promise<void> {
    const { table } = chosen;
    const part = ofView ? exporting.setup.name : scope;
    const content = format.tables.length > 0 ? table : part;
    const name = `${overview.game}-${overview.preset ?? 'custom'}-${content}.${format.name}`;
    if (pictured) return figure ? saveFigure(environment, figure, name, chosen.scale) : undefined;
    const request = {
      format: format.name,
      table,
      under,
      bom: true,
      ascii,
      view: ofView ? exporting.shownRequest : undefined,
    };
    notices.saved(deliver(await exporting.session.call('export', { name, request }), name));
  }
</script>

<ExportFrame
  {figure}
  format={format.name}
  {pictured}
  bind:scale={chosen.scale}
  warnings={(warnings.fresh && warnings.value) || []}
  bind:ascii
  write={() => write(explorer)}
  report={explorer.report.bind(explorer)}
  {onclose}
>
  {#snippet choices()}
    <Choices label="Format" choices={labels} bind:current={chosen.format} />
    <Choices
      label="Include"
      choices={scopes}
      bind:current={() => scope, (next) => (chosen.scope = next)}
    />
    {#if format.tables.length > 0}
      <Choices
        label="Rows"
        choices={Object.fromEntries(format.tables.map((table) => [table, capitalise(table)]))}
        bind:current={chosen.table}
      />
    {:else if pictured && !(ofView && onScreen.figure)}
      <label class="row">
        <input type="checkbox" bind:checked={chosen.withWalk} />Show my line and bookmarks
      </label>
    {/if}
  {/snippet}
  <strong>{size}</strong><br />{format.about}{#if ofView && painter?.view.slice}<br />This view
    leaves out some moves, so the file is not the whole game.{/if}
</ExportFrame>
