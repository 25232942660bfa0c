import { unlessRefused } from '../../core/errors';
import type { Warning } from '../../core/warning';
import { unfoldTree } from '../../strategic/analysis/unfold';
import { gambitLabels, gambitWarnings } from '../../strategic/formats/efg-labels';
import { writeEfg } from '../../strategic/formats/efg-writer';
import type { GameTree } from '../../strategic/model/tree';
import type { GraphFormat, GraphSource } from '../formats/source';
import { needsLoading } from '../model/move-graph';

// This format is written by the strategic model, which only a service may call on.

function unfold({ solution, overview, words }: GraphSource): GameTree {
  const heading = { title: overview.title, comment: words };
  return unfoldTree(solution.game, heading, true, solution.progress);
}

/** Only a user's own game can bring text that Gambit would refuse. */
function warningsOf(source: GraphSource): Warning[] {
  if (!needsLoading(source.overview)) return [];
  // A game with no tree, or too large a one, is refused when it is written.
  return unlessRefused(() => gambitWarnings(unfold(source), false)) ?? [];
}

export const graphEfg: GraphFormat = {
  name: 'efg',
  label: 'Gambit',
  about: 'Unfolded into a tree, for Gambit or the Payoffs workspace.',
  ofView: false,
  tables: [],
  answers: false,
  write(source) {
    const tree = unfold(source);
    return writeEfg(tree, gambitLabels(tree, false));
  },
  warnings: warningsOf,
};
