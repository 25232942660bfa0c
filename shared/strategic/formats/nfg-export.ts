import { gambitLabels, gambitWarnings } from './efg-labels';
import { writeNfg } from './nfg';
import type { TreeFormat } from './source';
import { treeOfMatrix } from '../model/matrix';

export const treeNfg: TreeFormat = {
  name: 'nfg',
  label: 'Gambit matrix',
  about: 'The reduced normal form, for Gambit or to open here again.',
  ofView: false,
  tables: [],
  answers: false,
  write(source) {
    const labels = gambitLabels(source.tree, source.usersText);
    return writeNfg({ ...source.matrix(), comment: labels.comment }, (text) => labels.spell(text));
  },
  warnings: (source) => gambitWarnings(treeOfMatrix(source.matrix()), source.usersText),
};
