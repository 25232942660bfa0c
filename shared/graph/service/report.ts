import { PATHWAY_KINDS } from '../analysis/pathways';
import type { ReportFacts } from '../report-facts';
import type { Summary } from '../results';
import { fitsWhole } from '../views/network';
import type { View } from '../views/view';
import { WHOLE_MAP, WHOLE_NETWORK, wholeTree } from '../views/whole-views';
import { featuresOf } from './figures';
import { pathwaysOf, summaryOf } from './findings';
import { review } from './lines';
import { positionOf, type OpenGame } from './open';
import { strategyTable } from './play';
import { movesAt } from './positions';
import { proofOf } from './proofs';
import { trapList } from './traps';
import { viewOf } from './views';

/** A report writes out only so much of a line. */
const MAX_MOVES = 200;
const LISTED_TRAPS = 10;
const MAX_PROOF_REPLIES = 250;
const OPENING_GENERATIONS = 5;
const MAX_OPENING_NODES = 40;
/** A larger tree gives way to the network, in the appendix. */
const MAX_APPENDIX_NODES = 2000;
/** A network with more positions than this is too dense to be worth printing. */
const MAX_APPENDIX_POSITIONS = 1000;

/** The Map of a game with cycles. Of any other, as many of its first generations as stay small. */
function openingOf({ solution, overview }: OpenGame): View {
  if (overview.cyclic) return viewOf(solution, WHOLE_MAP);
  const unfoldTo = (generations: number): View =>
    viewOf(solution, { ...wholeTree(overview.start), whole: false, generations });
  let generations = OPENING_GENERATIONS;
  while (generations > 2 && unfoldTo(generations).nodes.length > MAX_OPENING_NODES) generations--;
  return unfoldTo(generations);
}

function appendixOf({ solution, overview }: OpenGame, { tree }: Summary): View | null {
  if (tree && Number(tree.nodes) <= MAX_APPENDIX_NODES) {
    const view = viewOf(solution, wholeTree(overview.start));
    if (!view.overflows) return view;
  }
  const printable = fitsWhole(solution) && overview.positions <= MAX_APPENDIX_POSITIONS;
  return printable ? viewOf(solution, WHOLE_NETWORK) : null;
}

function writtenPathways({ solution }: OpenGame): ReportFacts['pathways'] {
  const found = pathwaysOf(solution, MAX_MOVES + 1);
  return PATHWAY_KINDS.map((name) => {
    const pathway = found[name];
    const line = pathway && {
      positions: pathway.spots.map(({ position }) => position),
      side: pathway.spots[0].side,
    };
    return { name, pathway, steps: line ? review(solution, line) : [] };
  });
}

function listedTraps({ solution }: OpenGame): ReportFacts['traps'] {
  return trapList(solution, LISTED_TRAPS).rows.map(({ spot, depth }) => {
    const moves = movesAt(solution, positionOf(solution, spot.position), spot.side);
    const fall = moves.find(({ quality }) => quality === 'trap');
    return { spot, depth, trapMove: fall?.label ?? '', escape: moves[0].label };
  });
}

/** All that a report says of a game. Every list in it is bounded. */
export function reportFacts(open: OpenGame): ReportFacts {
  const { solution, overview } = open;
  const summary = summaryOf(solution, 1);
  const traps = listedTraps(open);
  const deepest = traps.at(0)?.spot.position;
  return {
    about: open.about,
    overview,
    summary,
    features: featuresOf(open),
    picture: solution.game.picture(solution.game.start, overview.start.side),
    moves: movesAt(solution, solution.game.start, overview.start.side, { limit: MAX_MOVES }),
    moveCount: solution.degree[solution.game.start],
    opening: openingOf(open),
    pathways: writtenPathways(open),
    traps,
    trapView: deepest === undefined ? null : viewOf(solution, { kind: 'trap', position: deepest }),
    strategy: strategyTable(solution, overview.start, overview.start.side),
    proof: proofOf(solution, overview.start, MAX_PROOF_REPLIES),
    appendix: appendixOf(open, summary),
  };
}
