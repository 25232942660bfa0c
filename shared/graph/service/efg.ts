import { PlyscopeError } from '../../core/errors';
import type { Warning } from '../../core/warning';
import { unfoldTree } from '../../strategic/analysis/unfold';
import { gambitWarnings, labelsFor, type Labels } from '../../strategic/formats/efg-labels';
import { writeEfg } from '../../strategic/formats/efg-writer';
import type { GameTree } from '../../strategic/model/tree';
import type { GraphFormat, GraphSource } from '../formats/source';
import { needsLoading } from '../model/move-graph';

// This format is written by the strategic model, which only a service may call on.

function unfold({ solution, overview, words, ascii }: GraphSource): [GameTree, Labels] {
  const heading = { title: overview.title, comment: words };
  const tree = unfoldTree(solution.game, heading, true, solution.progress);
  return [tree, labelsFor(tree, { usersText: false, ascii })];
}

/** Only a user's own game can bring text that Gambit would refuse. */
function warningsOf(source: GraphSource): Warning[] {
  if (!needsLoading(source.overview)) return [];
  try {
    return gambitWarnings(...unfold(source));
  } catch (error) {
    // A game with no tree, or too large a one, is refused when it is written.
    if (error instanceof PlyscopeError && error.code !== 'cancelled') return [];
    throw error;
  }
}

export const graphEfg: GraphFormat = {
  name: 'efg',
  label: 'Gambit',
  about: 'Unfolded into a tree, for Gambit or the Payoffs workspace.',
  ofView: false,
  tables: [],
  answers: false,
  write: (source) => writeEfg(...unfold(source)),
  warnings: warningsOf,
};
