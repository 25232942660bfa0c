import { expect, test } from 'vitest';
import { checkListSize } from '../../../shared/graph/formats/move-list-size';
import { layoutOf } from '../../../shared/graph/formats/move-table';

const LIMITS = { positions: 20, moves: 100 };

const check = (header, count, rowOf) => () => {
  const rows = Array.from({ length: count }, (_, row) => rowOf(row + 1));
  const source = header + rows.join('');
  checkListSize(source, layoutOf(source), 'big.csv', LIMITS);
};

test.each([
  ['plain', 'from,to\n', (n) => `p${n},end\n`, 21],
  ['quoted', '"from","to"\r\n', (n) => `"${n}","end"\r\n`, 21],
  ['spaced', 'from; to\n', (n) => `end; "(${n}; ""é"")" \n`, 21],
  ['later columns', 'move\tfrom\tto\n', (n) => `"take\n${n}"\t${n}.5\tend\n`, 40],
  ['unheaded', '', (n) => `p${n},end\r`, 20],
])('a %s list is refused unparsed just when it has too many positions', (_, header, row, line) => {
  expect(check(header, 19, row)).not.toThrow();
  expect(check(header, 20, row)).toThrow(new RegExp(`20 positions.*big.csv, line ${line}\\.`));
});

test.each([
  (n) => `${n},0\n"${n}",0\n${n}.0,0\n ${n} ,0\n'${n},0\n`,
  (n) => `é ${n},0\n"e\u0301  ${n}",0\nfrom,to\n# remark ${n}\n`,
  (n) => `a"${n},0\n"a""${n}",0\n`,
])('the spellings of one position count once, and what is no move does not count', (rows) => {
  expect(check('from,to\n', 19, rows)).not.toThrow();
});

test('a list with too many moves is refused unparsed', () => {
  expect(check('from,to\n', 100, () => 'a,b\n')).not.toThrow();
  expect(check('from,to\n', 101, () => 'a,b\n')).toThrow(/more than 100 moves.*line 102/);
});
