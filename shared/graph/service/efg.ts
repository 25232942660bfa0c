import { unfoldTree } from '../../strategic/analysis/unfold';
import { writeEfg } from '../../strategic/formats/efg';
import type { GraphFormat } from '../formats/source';

// This format is written by the strategic model, which only a service may call on.

export const graphEfg: GraphFormat = {
  name: 'efg',
  label: 'Gambit tree (efg)',
  about: 'Unfolded into a tree, for Gambit or the Trees workspace.',
  picture: false,
  ofView: false,
  tables: [],
  answers: false,
  write({ solution, overview, words }) {
    const heading = { title: overview.title, comment: words };
    return writeEfg(unfoldTree(solution.game, heading, true, solution.progress));
  },
};
