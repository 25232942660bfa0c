// A line as a strip of pictures, and the lines that it can be of.
import { badInput } from '../../../../shared/core/errors';
import { abridge, capitalise } from '../../../../shared/core/text';
import type { Figure } from '../../../../shared/document/figure';
import type { Look } from '../../../../shared/document/look';
import type { PathwayKind } from '../../../../shared/graph/analysis/pathways';
import { refOf } from '../../../../shared/graph/drawing/drawing';
import { stripFigure, stripRange } from '../../../../shared/graph/figures/strip';
import type { PassedStep } from '../../../../shared/graph/service/following';
import { stepsAlong } from '../../../../shared/graph/way';
import { OWN_LINE_NAMES, PATHWAY_NAMES } from '../../../../shared/graph/words/pathways';
import type { Note } from '../../../../shared/study/graph-state';
import type { Exportable } from '../../../core/exportable';
import type { Explorer } from '../state/explorer.svelte';
import { examplesOf, noteLooks, stemFor } from './figures';

const PATHWAY_KINDS = Object.keys(PATHWAY_NAMES) as PathwayKind[];

interface Line {
  steps: PassedStep[];
  /** How many moves came before it, if it is a page of a longer one. */
  before?: number;
}

interface LineOffer {
  id: string;
  name: string;
  find(): Line | Promise<Line>;
}

function wayTo({ session, concealed }: Explorer, { position, side, named, line }: Note): LineOffer {
  return {
    id: `to ${side ?? ''} ${position}`,
    name: `the way to ${abridge(named ?? position, 40)}`,
    async find() {
      const kept = line && [line];
      const found = await session.call('find', { text: position, side, neutral: concealed, kept });
      if ('unreached' in found) throw badInput(found.reason);
      return { steps: stepsAlong(found) };
    },
  };
}

/** The first is drawn unless another is chosen. Pathways are answers, and may be hidden. */
function linesOf(explorer: Explorer): LineOffer[] {
  const { walk, match, session, concealed } = explorer;
  const { played } = match;
  const walked: LineOffer = {
    id: 'walked',
    name: OWN_LINE_NAMES.walked,
    find: () => ({ steps: walk.stepsOf(walk.line), before: walk.place.before }),
  };
  const game =
    played && played.length > 1
      ? [
          {
            id: 'played',
            name: OWN_LINE_NAMES.played,
            find: () => ({ steps: walk.stepsOf(played) }),
          },
        ]
      : [];
  const pathways = (concealed ? [] : PATHWAY_KINDS).map((kind): LineOffer => ({
    id: kind,
    name: PATHWAY_NAMES[kind],
    async find() {
      const { pathway } = await session.call('line', { request: { kind }, index: 0 });
      if (!pathway) throw badInput('This game has no such line, since no play ever ends.');
      return { steps: pathway.positions.map(refOf) };
    },
  }));
  const bookmarks = explorer.context.notebook
    .under(explorer.game)
    .filter((note) => note.bookmarked);
  const others = [...game, ...pathways, ...bookmarks.map((note) => wayTo(explorer, note))];
  return walk.line.length > 1 || others.length === 0 ? [walked, ...others] : others;
}

export function stripExport(explorer: Explorer): Exportable {
  const { overview, session, concealed } = explorer;
  const lines = linesOf(explorer);
  async function figures(wanted: Look): Promise<Figure[]> {
    const look = { ...wanted, outcomes: wanted.outcomes && !concealed };
    const { noted } = explorer.marks;
    const offer = lines.find(({ id }) => id === look.line) ?? lines[0];
    const { steps: line, before } = await offer.find();
    const moves = line.length - 1;
    const [, last] = stripRange(moves, look, before);
    const steps = await session.call('asPlayed', { line: line.slice(0, last + 1) });
    return [
      stripFigure({ name: offer.name, steps, moves, before, subject: overview, noted }, look),
    ];
  }
  return {
    id: 'strip',
    label: 'A line, as a strip',
    stem: stemFor(explorer, 'line'),
    neutral: true,
    content: explorer.setup,
    looks: [
      'line',
      'firstMove',
      'lastMove',
      'notation',
      ...(concealed ? [] : (['outcomes'] as const)),
      ...noteLooks(explorer),
    ],
    lines: lines.map(({ id, name }) => ({ id, label: capitalise(name) })),
    notations: examplesOf(overview.start, true),
    figures,
  };
}
