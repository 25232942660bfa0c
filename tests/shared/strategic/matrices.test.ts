import { describe, expect, test } from 'vitest';
import { withMatrixRead } from '../../../electron/storage/table-file';
import { Answers } from '../../../shared/core/reading';
import { TABLE_FORMATS } from '../../../shared/document/table-writers';
import { readMatrixText } from '../../../shared/strategic/formats/matrix-text';
import { readNfg } from '../../../shared/strategic/formats/nfg';
import { TREE_SECTION_NAMES, treeArticle } from '../../../shared/strategic/report';
import { strategicService } from '../../../shared/strategic/service';
import { normalFormTable } from '../../../shared/strategic/views/tables';
import { builtIn, fromText } from '../../support/trees';

const { queries } = strategicService;
const cellsOf = ({ payoffs }) =>
  payoffs.map((cell) => cell.map((each) => each.toFraction())).join(' ');
const read = (text) => readMatrixText(text, 'game.csv', new Answers('pairs'));
const CELLS = '3,2 0,-1 1/2,5 4,0 7,1 0,0';

describe('a matrix as text', () => {
  test.each([
    ['pairs, from a spreadsheet', '3,2\t0,-1\t0.5,5\r\n4,0\t7,1\t0,0\r\n'],
    ['pairs, typed', ' 3,2  0, −1  1/2,5\n4,0 7,1 0,0'],
    ['pairs, as CSV', '\ufeff"3,2","0,-1","1/2,5"\n"4,0","7,1","0,0"'],
    ['pairs in brackets', '(3, 2),(0, -1),(.5, 5)\n(4, 0),(7, 1),(0, 0)'],
    ['pairs in brackets, typed', '(3, 2) (0, -1) (.5, 5)\n(4, 0) (7, 1) (0, 0)'],
    ['pairs with semicolons between', 'sep=;\n3,2;0,-1;0.5,5\n4,0;7,1;0,0'],
    ['two blocks', '3,0,0.5\n4,7,0\n,,\n2,-1,5\n0,1,0'],
    ['two blocks side by side', '3\t0\t0.5\t\t2\t-1\t5\n4\t7\t0\t\t0\t1\t0'],
    ['two blocks with titles', 'Mine\n3 0 0.5\n4 7 0\n\nYours\n2 -1 5\n0 1 0'],
    ['away from the corner', '\n\t\t3,2\t0,-1\t0.5,5\n\t\t4,0\t7,1\t0,0'],
  ])('%s', (_, text) => {
    const matrix = read(text);
    expect(cellsOf(matrix)).toBe(CELLS);
    expect(matrix.strategies).toEqual([
      ['1', '2'],
      ['1', '2', '3'],
    ]);
  });

  test.each([
    ['\tL\tM\tR\nUp\t3,2\t0,-1\t0.5,5\nDown\t4,0\t7,1\t0,0', 'Up,Down L,M,R'],
    ['L M R\nUp 3,2 0,-1 0.5,5\nDown 4,0 7,1 0,0', 'Up,Down L,M,R'],
    ['Up\t3,2\t0,-1\t0.5,5\nDown\t4,0\t7,1\t0,0', 'Up,Down 1,2,3'],
    ['L\tM\tR\n3,2\t0,-1\t0.5,5\n4,0\t7,1\t0,0', '1,2 L,M,R'],
    [',L,M,R\nUp,3,0,0.5\nDown,4,7,0\n\n,L,M,R\nUp,2,-1,5\nDown,0,1,0', 'Up,Down L,M,R'],
    ['\tL\t\tM\t\tR\t\nUp\t3\t2\t0\t-1\t0.5\t5\nDown\t4\t0\t7\t1\t0\t0', 'Up,Down L,M,R'],
    ['\t\tBob\t\t\n\t\tL\tM\tR\nAnn\tUp\t3,2\t0,-1\t0.5,5\n\tDown\t4,0\t7,1\t0,0', 'Up,Down L,M,R'],
    ['\t$1\t$2\t$3\n$1\t3,2\t0,-1\t0.5,5\n$2\t4,0\t7,1\t0,0', '$1,$2 $1,$2,$3'],
    ['\t10\t20\t30\n0\t3,2\t0,-1\t0.5,5\n1\t4,0\t7,1\t0,0', '0,1 10,20,30'],
  ])('with names: %j', (text, names) => {
    const matrix = read(text);
    expect([cellsOf(matrix), matrix.strategies.join(' ')]).toEqual([CELLS, names]);
  });

  test('one block is a zero-sum game, and says so', () => {
    const matrix = read('0,-1\n2,1.5');
    expect([cellsOf(matrix), matrix.comment]).toEqual([
      '0,0 -1,1 2,-2 3/2,-3/2',
      expect.stringContaining('zero-sum'),
    ]);
  });

  test('cells with no names fill from where they are pasted, and the matrix grows to hold them', () => {
    const paste = (text, corner) => {
      const edit = { kind: 'paste', text, corner };
      const open = fromText(queries.treeEdit(builtIn('chicken'), { node: 0, edit }).efg);
      return queries.treeGrid(open, {});
    };
    const shown = ({ cells }) => cells.map(({ payoffs }) => payoffs).join(' ');
    expect(shown(paste('8,8\t7,7', [1, 0]))).toBe('0,0 -1,1 8,8 7,7');
    expect(shown(paste('8,8\t7,7', [1, 1]))).toBe('0,0 -1,1 0,0 1,-1 8,8 7,7');
    expect(shown(paste('4,2\t', [0, 1]))).toBe('0,0 4,2 1,-1 -9,-9');
    expect(paste('1 2\n3 4')).toMatchObject({
      title: 'My matrix',
      strategies: [{ names: ['1', '2'] }, { names: ['1', '2'] }],
    });
  });

  test('a matrix’s report leads with the matrix, and calls no equilibrium the solution', () => {
    const facts = queries.treeFacts(builtIn('battle-of-the-sexes'), {});
    const { blocks } = treeArticle(facts, TREE_SECTION_NAMES);
    expect(blocks.filter(({ kind }) => kind === 'section').map(({ text }) => text)).toEqual([
      'The rules',
      'The matrix',
      'The verdict',
      'The equilibria',
      'The working',
    ]);
  });

  test.each(['CSV', 'Text'])('Plyscope’s own table comes back from %s', (format) => {
    const open = builtIn('chicken');
    const table = normalFormTable(queries.treeNormalForm(open, { reduced: true }), open.overview, {
      answers: true,
    });
    const matrix = read(TABLE_FORMATS[format](table));
    expect(matrix).toMatchObject({
      players: ['Row', 'Column'],
      strategies: [
        ['Swerve', 'Straight'],
        ['Swerve', 'Straight'],
      ],
    });
    expect(cellsOf(matrix)).toBe('0,0 -1,1 1,-1 -9,-9');
  });

  test.each([
    ['1,2,3\n4,5', 'line 2, column B: this row has 2 payoffs, and the first has 3'],
    ['1\t2\n3\tx', 'line 2, column B: “x” is not a number'],
    ['1,1\t2,2,2\n3,3\t4,4', 'line 1, column B: “2,2,2” is 3 payoffs'],
    [',2\n3,4', 'line 1, column A: the cell is empty'],
    ['x,2\n3,4', 'line 1, column A: “x” is not a number'],
    ['1,2\n3,4\n\n1,2,3\n4,5,6', 'line 4, column A: this block is 2 by 3, and the first is 2 by 2'],
    [',L,R\nU,1,2\nD,3,4\n\n,U,D\nL,1,2\nR,3,4', 'names its strategies otherwise'],
    ['A,B,C\n1,2\n3,4', '3 columns are named, but each row has 2 payoffs'],
    ['1,1\t2,-2\n3,3\t4', 'line 2, column B: “4” is 1 payoff, where two are wanted'],
    ['A\n1 2\n3 4\n\nB\n1 2\n3 4\n\nC\n1 2\n3 4', 'line 9, column A: a third block'],
    ['[[1, 2], [3, 4]].T', '“.T” stands outside the lists'],
    ['A = [[1, 2], [3, 4]]\nB = -A', 'line 2, column B: “-A” stands outside the lists'],
    ['[[1, 2], [3, 4]', 'a bracket is not closed'],
    ['[[1, 2, 5], [3, 4]]', 'this row has 2 payoffs'],
    ['[[ 1  2 ...  9]\n [ 3  4 ...  7]]', '“...” is not a number'],
    ['"","V1","V2"\n"1",5,NA\n"2",3,6', 'line 2, column C: “NA” is not a number'],
    [',L,R\nU,NA,NA\nD,3,6\nE,1,2', 'line 2, column B: “NA” is not a number'],
    [',L,R\nU,1,2\nD,3,6\nE', 'line 4, column A: this row has no payoffs'],
    [',L,R\nU\nD,3,6\nE,1,2', 'line 2, column A: this row has no payoffs'],
    [',7,3\n4,0,5\n9,2,2\n1,1,8', 'line 1, column A: the cell is empty'],
    ['7,-2,\n1,6,3\n2,9,1\n5,0,8', 'line 1, column B: this row has 2 payoffs'],
    [' \n', 'It has no payoffs'],
    ['5\t(3)\n(1)\t2', 'line 1, column B: “(3)” may or may not be negative'],
    ['$5\t2\n$3\t4', 'line 1, column A: “$5” is not a number'],
    ['L\tR\n$5\t2\n$3\t4', 'line 2, column A: “$5” is not a number'],
    ['L\tR\n#DIV/0!\t2\n#N/A\t4', 'line 2, column A: “#DIV/0!” is not a number'],
    ['3 3\t0 5\n5 0\t1 1', 'line 1, column A: “3 3” has a space'],
    ['1\t\n3\t4', 'line 1, column A: this row has 1 payoff, and line 2 has 2'],
  ])('%j is refused at its place', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  test('a list of moves is still one', () => {
    const contents = { name: 'a.csv', graph: Buffer.from('from,to\n2,1\n1,0') };
    expect(withMatrixRead(contents, true, new Answers())).toBe(contents);
  });
});

describe('nfg', () => {
  const HEAD = 'NFG 1 R "T" { "A" "B" }';

  test('the first player’s strategy changes fastest, with payoffs or with outcomes', () => {
    expect(cellsOf(readNfg(`${HEAD} { 2 3 } 3 2 4 0 0 -1 7 1 .5 5 0 0`, 'a'))).toBe(CELLS);
    const outcomes =
      '{ { "" 3, 2 } { "" 4, 0 } { "" 0, -1 } { "" 7, 1 } { "" 1/2, 5 } } 1 2 3 4 5 0';
    const named = readNfg(`${HEAD} { { "u" "d" } { "l" "m" "r" } } "Why" ${outcomes}`, 'a');
    expect([cellsOf(named), named.comment, named.strategies[1]]).toEqual([
      CELLS,
      'Why',
      ['l', 'm', 'r'],
    ]);
  });

  test.each([
    ['{ 2 2 } 1 2 3 4 5', 'cut short where a payoff for cell 3 of 4 should be'],
    ['{ 1 1 } 1 2 3', 'the file goes on'],
    ['{ 2 } 1 2', 'strategies for 1 player, and the game has 2'],
    ['{ 1 1 }\n1 two', 'line 2, column 3: “two” is not a number'],
    ['{ 1 1 } { { "" 1 } } 1', 'this outcome has 1 payoff'],
    ['{ 1 1 } { { "" 1 1 } } 2', 'there is no outcome 2'],
    ['{ 99999 99999 } 1', 'limited to 300,000 cells'],
  ])('%j is refused', (rest, cause) => {
    expect(() => readNfg(`${HEAD} ${rest}`, 'a.nfg')).toThrow(cause);
  });

  test.each(['price-war', 'centipede', 'beer-quiche'])(
    '%s keeps its normal form as a matrix, and in a file',
    (name) => {
      const open = builtIn(name);
      const { cells } = queries.treeNormalForm(open, { reduced: true });
      const texts = [
        [...strategicService.write(open, { format: 'nfg' })].join(''),
        queries.treeAsMatrix(open, {}).efg,
      ];
      for (const copy of texts.map((text) => fromText(text))) {
        expect(copy.overview.matrix).toBe(true);
        expect(
          queries.treeNormalForm(copy, { reduced: true }).cells.map(({ best }) => best),
        ).toEqual(cells.map(({ best }) => best));
      }
    },
  );
});

test('a matrix stays one as strategies come and go, and pasted numbers keep its names', () => {
  const edited = (open, node, edit) => fromText(queries.treeEdit(open, { node, edit }).efg);
  const wider = edited(builtIn('chicken'), 1, { kind: 'addStrategy' });
  const taller = edited(wider, 0, { kind: 'addStrategy' });
  const grid = queries.treeGrid(edited(taller, 0, { kind: 'removeMove', place: 0 }), {});
  expect(grid.strategies.map(({ names }) => names.join())).toEqual([
    'Straight,3',
    'Swerve,Straight,3',
  ]);
  expect(grid.cells.map(({ payoffs }) => payoffs).join(' ')).toBe('1,-1 -9,-9 0,0 0,0 0,0 0,0');
  const own = edited(builtIn('chicken'), 0, { kind: 'nameTree', name: 'Mine' });
  const pasted = queries.treeGrid(edited(own, 0, { kind: 'paste', text: '1 2\n3 4' }), {});
  expect([pasted.title, pasted.strategies[0].names, pasted.cells[3].payoffs]).toEqual([
    'Mine',
    ['Swerve', 'Straight'],
    ['4', '-4'],
  ]);
});
