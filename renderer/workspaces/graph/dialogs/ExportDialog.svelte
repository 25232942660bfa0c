<script lang="ts" module>
  import { formatBytes, pluralise } from '../../../../shared/core/text';
  import { MAX_NETWORK_MOVES, MAX_NETWORK_POSITIONS } from '../../../../shared/graph/views/network';
  import { Painter } from '../../../../shared/graph/views/painter';
  import { refOf } from '../../../../shared/graph/views/view';
  import { viewFigure } from '../../../../shared/graph/views/view-figure';
  import type { ExportRequest } from '../../../../shared/protocol';
  import { notices } from '../../../core/notices.svelte';
  import { onScreen } from '../../../core/on-screen.svelte';
  import { settings } from '../../../core/settings.svelte';
  import { deliver } from '../../../core/transport';
  import Choices from '../../../ui/Choices.svelte';
  import ExportFrame from '../../../ui/ExportFrame.svelte';
  import { saveFigure } from '../../../ui/figure';
  import type { Explorer } from '../state/explorer.svelte';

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
  const FORMATS = {
    png: 'PNG picture',
    svg: 'SVG picture',
    graphml: 'GraphML graph',
    dot: 'DOT graph',
    csv: 'CSV table',
    efg: 'Gambit tree (efg)',
  };
  const USES = {
    graphml:
      'With outcomes, distances, traps and pathways, for yEd, Gephi, Cytoscape, NetworkX or igraph.',
    dot: 'With labels, shapes and colours, for Graphviz.',
    efg: 'Unfolded into a tree, for Gambit or the Trees workspace.',
    csv: 'A row for each, for a spreadsheet.',
  };

  const { explorer, onclose }: { explorer: Explorer; onclose: () => void } = $props();

  const { overview, walk } = $derived(explorer);
  const pictured = $derived(chosen.format === 'png' || chosen.format === 'svg');
  const tooLarge = $derived(
    overview.positions > MAX_NETWORK_POSITIONS || overview.moves > MAX_NETWORK_MOVES,
  );
  const scopes = $derived({
    ...(chosen.format !== 'efg' &&
      (onScreen.camera ?? (pictured && onScreen.figure)) && { view: 'This view' }),
    ...(onScreen.camera && pictured && { visible: 'The visible part' }),
    under: `What lies under ${walk.spot.label}`,
    whole: pictured && tooLarge ? 'What is near the start' : 'The whole graph',
  });
  const scope = $derived(
    chosen.scope in scopes ? chosen.scope : 'view' in scopes ? 'view' : 'whole',
  );
  const ofView = $derived(scope === 'view' || scope === 'visible');
  const under = $derived(scope === 'under' ? refOf(walk.spot) : undefined);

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
            neutral: explorer.match.concealed,
          },
        },
  );
  const painter = $derived(
    ofView
      ? explorer.painter
      : network.fresh && network.value
        ? new Painter(network.value, true)
        : undefined,
  );

  // svelte-ignore state_referenced_locally
  const bytes = explorer.watch('exportSize', () =>
    chosen.format === 'png' || scope !== 'whole'
      ? null
      : { request: { format: chosen.format, table: chosen.table } },
  );
  const weight = $derived(
    bytes.fresh && bytes.value ? `: a file of about ${formatBytes(bytes.value)}` : '',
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
      explorer.subject,
      (scope === 'visible' && onScreen.camera?.visible) || null,
    );
  });

  const size = $derived.by(() => {
    const part = painter?.view.slice && !ofView ? undefined : painter?.view;
    if (!part && scope !== 'whole') return 'Everything that play can reach from there';
    return `${pluralise(part?.nodes.length ?? overview.positions, 'position')} and ${pluralise(part?.edges.length ?? overview.moves, 'move')}`;
  });

  async function write(exporting: Explorer): Promise<void> {
    const { format, table } = chosen;
    const subject = format === 'csv' ? table : ofView ? settings.setup.name : scope;
    const name = `${overview.game}-${overview.preset ?? 'custom'}-${subject}.${format}`;
    if (format === 'png' || format === 'svg')
      return figure ? saveFigure(figure, name, chosen.scale) : undefined;
    const request = { format, table, under, view: ofView ? exporting.shownRequest : undefined };
    notices.saved(deliver(await exporting.session.call('export', { name, request }), name));
  }
</script>

<ExportFrame
  {figure}
  format={chosen.format}
  bind:scale={chosen.scale}
  write={() => write(explorer)}
  report={explorer.report.bind(explorer)}
  {onclose}
>
  {#snippet choices()}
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
  {/snippet}
  {#if chosen.format !== 'png' && chosen.format !== 'svg'}<strong>{size}{weight}</strong><br
    />{USES[chosen.format]}{/if}
</ExportFrame>
