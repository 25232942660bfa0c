import { tooLarge } from '../../core/errors';
import { formatCount, pluralise } from '../../core/text';
import type { Solution } from '../solver/solve';
import { DEFAULT_HIGHLIGHTS } from '../views/highlights';
import { MAX_NETWORK_MOVES, MAX_NETWORK_POSITIONS } from '../views/network';
import { Painter, type Marks } from '../views/painter';
import { viewFigure } from '../views/view-figure';
import type { GraphFormat } from './source';

function refuse({ order, moveCount }: Solution): never {
  const size = `${pluralise(order.length, 'position')} and ${pluralise(moveCount, 'move')}`;
  const limit = `${formatCount(MAX_NETWORK_POSITIONS)} and ${formatCount(MAX_NETWORK_MOVES)}`;
  throw tooLarge(
    `This graph has ${size}, and a picture holds up to ${limit}. Use GraphML, DOT or CSV.`,
  );
}

export const graphSvg: GraphFormat = {
  name: 'svg',
  label: 'SVG picture',
  about: 'With the rules and a legend, and sharp at any size.',
  picture: true,
  ofView: true,
  tables: [],
  answers: true,
  write(source) {
    const view = source.drawing() ?? refuse(source.solution);
    const marks: Marks = {
      highlights: DEFAULT_HIGHLIGHTS,
      features: source.features(),
      walked: [],
      chosen: undefined,
    };
    const figure = viewFigure(new Painter(view, true), marks, source.overview, null);
    return [`${figure.svg}\n`];
  },
};
