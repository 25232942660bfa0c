import { tooLarge } from '../../core/errors';
import { formatCount, pluralise } from '../../core/text';
import { layOutSlice } from '../views/layout';
import { sliceFigure } from '../views/paint';
import { MAX_PICTURED_NODES, type TreeFormat } from './source';
import { ABOUT_TREE_FORMATS } from './tree-graph';

export const treeSvg: TreeFormat = {
  name: 'svg',
  label: 'SVG picture',
  about: ABOUT_TREE_FORMATS,
  picture: true,
  ofView: true,
  tables: [],
  answers: true,
  write(source) {
    const { tree, overview } = source;
    const slice = source.drawing();
    if (!slice) {
      throw tooLarge(
        `This tree has ${pluralise(tree.nodes.length, 'node')}, and a picture holds up to ${formatCount(MAX_PICTURED_NODES)}. Use GraphML, DOT or efg.`,
      );
    }
    const verdict = source.verdict();
    const title = verdict === null ? `${overview.title}.` : `${overview.title}. ${verdict}`;
    const figure = sliceFigure(slice, layOutSlice(slice, 'auto'), title, overview.words);
    return [`${figure.svg}\n`];
  },
};
