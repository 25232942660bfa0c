import { expect, test } from 'vitest';
import { checkListSize } from '../../../shared/graph/formats/move-list-size';
import { tableOf } from '../../../shared/graph/formats/move-table';
import { OWN_LIMITS } from '../../../shared/graph/model/move-graph';

const check = (count, nameOf) => () => {
  const rows = Array.from({ length: count }, (_, row) => `${nameOf(row + 1)},end\n`);
  checkListSize(tableOf(`from,to\n${rows.join('')}`), 'big.csv');
};

test('a list with too many positions is refused before it is parsed, and one that fits is not', () => {
  const { positions } = OWN_LIMITS;
  expect(check(positions + 20_000, (row) => `p${row}`)).toThrow(
    /more than 1,200,000 positions.*big.csv, line/,
  );
  expect(check(positions + 20_000, (row) => row % (positions - 1))).not.toThrow();
});
