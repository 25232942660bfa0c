import { SymmetryGroup } from '../../board/symmetry/group';
import { findSymmetries, type Member } from '../../board/symmetry/search';
import { cellBit, type Bitboards, type BoardRules } from './board';

/** Whatever keeps a grid's neighbours keeps its lines too. Where marks fall, it must also keep which way is down. */
export function symmetryGroupOf(shape: BoardRules, start: Bitboards): SymmetryGroup {
  const { rows, columns, gravity } = shape;
  const across: Member[] = [];
  const upward: Member[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = cellBit(shape, row, column);
      if (column > 0) across.push([cellBit(shape, row, column - 1), cell]);
      if (row > 0) upward.push([cellBit(shape, row - 1, column), cell]);
    }
  }
  const neighbours = [...across, ...upward].map(([one, other]) => [one | other]);
  const relations = gravity ? [neighbours, upward] : [neighbours];
  return new SymmetryGroup(findSymmetries(rows * columns, relations), start);
}
