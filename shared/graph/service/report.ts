import { unlessRefused } from '../../core/errors';
import { isBoard } from '../../figure/node-picture';
import type { Picture } from '../../figure/pictures/picture';
import { refOf } from '../drawing/drawing';
import { USUAL_LOOK } from '../../document/look';
import { GRAPH_VIEWS, viewOf, type View } from '../views';
import { PATHWAY_KINDS } from '../analysis/pathways';
import type { NotePlace, ReportFacts } from '../report-facts';
import type { Summary } from '../results';
import { fitsWhole } from '../views/network/build';
import { featuresOf, pathwaysOf, summaryOf } from './findings';
import { lineAsPlayed } from './following';
import { review } from './lines';
import type { OpenGame } from './open';
import { strategyTable } from './play';
import { movesAt } from './positions';
import { proofOf } from './proofs';
import { trapsWithMoves } from './traps';
import { WHOLE_NETWORK } from '../views/network';
import { wholeTree } from '../views/tree';

/** A report writes out only so much of a line. */
const MAX_MOVES = 200;
/** A longer line is a table, and later notes have no picture. */
const MAX_STRIP_MOVES = 12;
const MAX_NOTE_BOARDS = 40;
const LISTED_TRAPS = 10;
const MAX_PROOF_REPLIES = 250;
/** A larger tree gives way to the network, in the appendix. */
const MAX_APPENDIX_NODES = 2000;
/** A network with more positions than this is too dense to be worth printing. */
const MAX_APPENDIX_POSITIONS = 1000;

/** Where the user has picked traps, only the drawing that shows them will do. */
function openingsOf({ solution, overview }: OpenGame, traps: string[]): ReportFacts['openings'] {
  const subject = { overview, traps, look: USUAL_LOOK };
  const all = Object.values(GRAPH_VIEWS).flatMap((view) => view.opening?.(solution, subject) ?? []);
  return traps.length > 0 ? all.slice(0, 1) : all;
}

function appendixOf({ solution, overview }: OpenGame, { tree }: Summary): View | null {
  if (tree && Number(tree.nodes) <= MAX_APPENDIX_NODES) {
    const view = viewOf(solution, wholeTree(overview.start));
    if (view.kind === 'tree' && !view.overflows) return view;
  }
  const printable = fitsWhole(solution) && overview.positions <= MAX_APPENDIX_POSITIONS;
  return printable ? viewOf(solution, WHOLE_NETWORK) : null;
}

/** Whether a position's text is hard to read without its picture. */
function hasBoard({ solution: { game }, overview }: OpenGame): boolean {
  const picture = game.picture(game.start, overview.start.side);
  return picture.kind !== 'text' && isBoard(picture);
}

/** Null for a position that this game does not reach, as when it has another start. */
function boardAt({ solution }: OpenGame, { position, side = 0 }: NotePlace): Picture | null {
  return unlessRefused(() => lineAsPlayed(solution, [{ position, side }])[0].picture) ?? null;
}

function writtenPathways(open: OpenGame): ReportFacts['pathways'] {
  const { solution } = open;
  const found = pathwaysOf(solution, MAX_MOVES + 1);
  return PATHWAY_KINDS.map((name) => {
    const pathway = found[name];
    const line = pathway && {
      positions: pathway.positions.map(({ position }) => position),
      side: pathway.positions[0].side,
    };
    const isStrip = pathway && hasBoard(open) && pathway.length <= MAX_STRIP_MOVES + 1;
    const played = isStrip ? lineAsPlayed(solution, pathway.positions.map(refOf)) : null;
    return { name, pathway, steps: line ? review(solution, line) : [], played };
  });
}

/** All that a report says of a game. Every list in it is bounded. `picked` are the traps that the user has picked. */
export function reportFacts(
  open: OpenGame,
  picked: string[] = [],
  noted: NotePlace[] = [],
): ReportFacts {
  const { solution, overview } = open;
  const summary = summaryOf(solution, 1);
  const traps = trapsWithMoves(solution, LISTED_TRAPS);
  const deepest = traps.rows.at(0)?.solved.position;
  return {
    about: open.about,
    overview,
    summary,
    features: featuresOf(open),
    picture: solution.game.picture(solution.game.start, overview.start.side),
    moves: movesAt(solution, solution.game.start, overview.start.side, { limit: MAX_MOVES }),
    moveCount: solution.degree[solution.game.start],
    openings: openingsOf(open, picked),
    pathways: writtenPathways(open),
    noteBoards: hasBoard(open)
      ? noted.slice(0, MAX_NOTE_BOARDS).map((at) => boardAt(open, at))
      : [],
    traps,
    trapView: deepest === undefined ? null : viewOf(solution, { kind: 'trap', position: deepest }),
    strategy: strategyTable(solution, overview.start, overview.start.side),
    proof: proofOf(solution, overview.start, MAX_PROOF_REPLIES),
    appendix: appendixOf(open, summary),
  };
}
