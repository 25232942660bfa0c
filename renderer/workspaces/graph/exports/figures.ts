import { untrack } from 'svelte';
import { abridge } from '../../../../shared/core/text';
import { pictureFigure, type Figure } from '../../../../shared/document/figure';
import { isNeutral, type Look } from '../../../../shared/document/look';
import type { Rect } from '../../../../shared/figure/geometry';
import type { Features } from '../../../../shared/graph/drawing/highlights';
import { Locator } from '../../../../shared/graph/drawing/locate';
import type { Marks } from '../../../../shared/graph/drawing/painter';
import {
  positionKey,
  refOf,
  type PositionRef,
  type SolvedPosition,
} from '../../../../shared/graph/drawing/drawing';
import {
  replayFigures,
  notationsOf,
  viewFigure,
  type MarkedView,
} from '../../../../shared/graph/figures/view-figure';
import {
  drawingOf,
  GRAPH_VIEWS,
  type View,
  type GraphViewName,
  type ViewRequest,
} from '../../../../shared/graph/views';
import { figureExport, type Exportable } from '../../../core/exportable';
import { tableExport } from '../../../ui/export/offers';
import type { Explorer } from '../state/explorer.svelte';
import { gameData, viewData } from './data';
import {
  MAX_NETWORK_MOVES,
  MAX_NETWORK_POSITIONS,
} from '../../../../shared/graph/views/network/build';

// The figures that a solved game offers to the export dialog.

const LOOKS = ['notation', 'generations', 'answers', 'certainOnly'] as const;

export function stemFor({ overview }: Explorer, part: string): string {
  return `${overview.game}-${overview.preset ?? 'custom'}-${part}`;
}

/** A figure's nodes hold what the window's do. */
function contentOf({ setup, showsValues }: Explorer): Pick<Exportable, 'content' | 'look'> {
  return { content: setup, look: { values: showsValues } };
}

/** Callouts are offered once there is a note to put in one. */
export function noteLooks({ marks: { noted = [] } }: Explorer): (keyof Look)[] {
  return noted.some(({ text = '' }) => text.trim() !== '') ? ['notes'] : [];
}

/** The choices that the dialog offers for a view's figure. */
function looksOf(explorer: Explorer, name: GraphViewName): (keyof Look)[] {
  const flags = GRAPH_VIEWS[name].figure?.flags ?? [];
  return ['withWalk', ...noteLooks(explorer), ...LOOKS.filter((look) => flags.includes(look))];
}

/** The highlights that are on and, if wanted, the user's line from its step `first`, on any view. */
function marksOn(
  explorer: Explorer,
  view: View,
  look: Look,
  features: Features | null,
  first = 0,
): Marks {
  const { walk, marks, colourBy, setup } = explorer;
  const highlights = { ...(view.form === 'tree' ? setup.treeHighlights : setup.highlights) };
  const { winningOnly, picked, noted, focus, matches, sheet } = marks;
  const plain = {
    highlights,
    features,
    colourBy,
    winningOnly,
    matches,
    sheet,
    walked: [],
    chosen: undefined,
  };
  if (!look.withWalk) return plain;
  // The start is chosen until the user goes somewhere, and is then no choice of theirs.
  if (walk.line.length === 1 && positionKey(walk.chosen) === positionKey(explorer.overview.start))
    return { ...plain, noted };
  const isShown = view === explorer.painter?.view;
  const walked = isShown ? explorer.walked : new Locator(view).trace(walk.line.slice(first));
  const cursor = walk.cursor - first;

  return {
    ...plain,
    walked,
    cursor,
    chosen: walked[cursor],
    chosenName: walk.chosen.named,
    focus: focus && walked[cursor],
    picked,
    noted,
  };
}

/** The view on the screen. Where its layout would give away what is to be hidden, it is asked for afresh. */
async function shownView(explorer: Explorer, view: View, look: Look): Promise<MarkedView> {
  const { shownRequest: request, features, overview: subject } = explorer;
  const canBeNeutral = request !== undefined && 'neutral' in request;
  const drawn =
    isNeutral(look) && canBeNeutral && !request.neutral
      ? await explorer.session.call('view', { request: { ...request, neutral: true } })
      : view;
  // A replay is exported as it stands on the screen.
  const marks =
    explorer.replay.labelling && drawn === view
      ? explorer.marks
      : marksOn(explorer, drawn, look, features);
  return { view: drawn, marks, subject, noted: explorer.marks.noted };
}

/** The view that the canvas shows: whole, the part in sight, and each of its replays. */
export function viewExports(explorer: Explorer, visible: () => Rect | undefined): Exportable[] {
  const view = explorer.painter?.view;
  const { name } = explorer.setup;
  const isReady = explorer.viewIsFresh && explorer.features !== null;
  const waiting = {
    id: 'view',
    label: 'This view',
    stem: stemFor(explorer, name),
    neutral: GRAPH_VIEWS[name].neutral,
    ...contentOf(explorer),
    figures: () => undefined,
  };
  if (!view || !isReady) return [waiting];

  const looks = looksOf(explorer, name);
  const notations = notationsOf(view);
  const whole: Exportable = {
    ...waiting,
    looks,
    notations,
    data: viewData(explorer, view),
    async figures(look) {
      return [viewFigure(await shownView(explorer, view, look), look)];
    },
  };
  const part = figureExport(
    'visible',
    'The visible part',
    stemFor(explorer, 'part'),
    (look) => {
      const marks = explorer.replay.labelling
        ? explorer.marks
        : marksOn(explorer, view, look, explorer.features);
      return viewFigure(
        {
          view,
          marks,
          subject: explorer.overview,
          visible: untrack(visible),
          noted: explorer.marks.noted,
        },
        look,
      );
    },
    ['withWalk', ...noteLooks(explorer)],
  );
  const table = view.table
    ? [{ ...tableExport('this view, as a table', view.table), stem: stemFor(explorer, 'table') }]
    : [];

  const replays = drawingOf(view).replays.map((replay): Exportable => ({
    id: replay.name,
    label: replay.label,
    stem: stemFor(explorer, `${name}-steps`),
    looks: replay.neutral
      ? looks.filter((each) => each !== 'withWalk' && each !== 'notes')
      : ['notation'],
    ...contentOf(explorer),
    look: { withWalk: false, values: explorer.showsValues },
    notations,
    figures: async (look) => replayFigures(replay, await shownView(explorer, view, look), look),
  }));
  return [whole, { ...part, ...contentOf(explorer), neutral: whole.neutral }, ...table, ...replays];
}

/** A view's figure of the whole game, or of what lies under one position, which is a game of its own. */
async function gameFigure(
  explorer: Explorer,
  name: GraphViewName,
  look: Look,
  under?: PositionRef,
): Promise<Figure[] | undefined> {
  const { session, setup, walk } = explorer;
  const { overview, features } = under
    ? await session.call('subgame', { at: under, traps: setup.markedTraps })
    : explorer;
  const request = GRAPH_VIEWS[name].figure?.request?.({ overview, look, traps: [] });
  if (!features || !request) return undefined;
  const layout = setup.layout === 'sheet' ? null : setup.layout;
  const view = await session.call('view', {
    request: { ...request, under, layout } as ViewRequest,
  });
  // The moves that led to a position are no part of what lies under it.
  const marks = marksOn(explorer, view, look, features, under ? walk.cursor : 0);
  marks.matches = await explorer.inquiry.marksOn(view);
  return [viewFigure({ view, marks, subject: overview, noted: explorer.marks.noted }, look)];
}

export function examplesOf(
  { label, position, named }: SolvedPosition,
  withMover: boolean,
): Exportable['notations'] {
  const full = position === label ? undefined : position;
  const all = { short: label, full, named: withMover && named !== position ? named : undefined };
  return Object.fromEntries(Object.entries(all).filter(([, text]) => text !== undefined));
}

/** What can be exported whichever view is shown. Each can do without the answers. */
export function gameExports(explorer: Explorer): Exportable[] {
  const { overview, walk, inspection } = explorer;
  const isTooLarge =
    overview.positions > MAX_NETWORK_POSITIONS || overview.moves > MAX_NETWORK_MOVES;
  const under = refOf(walk.chosen);
  const network = {
    ...contentOf(explorer),
    looks: looksOf(explorer, 'network'),
    notations: examplesOf(overview.start, overview.seated),
  };
  return [
    {
      id: 'whole',
      label: isTooLarge ? 'The whole graph (drawn: near the start)' : 'The whole graph',
      stem: stemFor(explorer, 'whole'),
      ...network,
      figures: (look) => gameFigure(explorer, 'network', look),
      data: gameData(explorer),
    },
    {
      id: 'tree',
      label: 'The whole tree',
      stem: stemFor(explorer, 'tree'),
      ...contentOf(explorer),
      looks: looksOf(explorer, 'tree'),
      notations: examplesOf(overview.start, true),
      figures: (look) => gameFigure(explorer, 'tree', look),
    },
    {
      id: 'under',
      label: `What lies under ${abridge(walk.chosen.label, 20)}`,
      stem: stemFor(explorer, 'under'),
      ...network,
      figures: (look) => gameFigure(explorer, 'network', look, under),
      data: gameData(explorer, under),
    },
    figureExport(
      'picture',
      `The picture of ${abridge(walk.chosen.label, 20)}`,
      stemFor(explorer, 'position'),
      () => inspection && pictureFigure(inspection.picture),
    ),
  ];
}
