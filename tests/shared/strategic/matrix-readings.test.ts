import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Answers } from '../../../shared/core/reading';
import { couldBeMatrix, readMatrixText } from '../../../shared/strategic/formats/matrix-text';

/** The payoffs row by row. Of a zero-sum game, only the row player's. */
function read(text, names = '') {
  const answers = new Answers(names);
  const { payoffs, strategies, comment } = readMatrixText(text, 'game.csv', answers);
  expect(answers.unused).toEqual([]);
  const shown = payoffs.map((cell) => (comment.includes('zero-sum') ? cell[0] : cell).toString());
  const { length } = strategies[1];
  return strategies[0]
    .map((_, r) => shown.slice(r * length, (r + 1) * length).join(' '))
    .join(' / ');
}

function questionOn(text) {
  try {
    read(text);
  } catch (error) {
    if (error.code === 'ambiguous') return error.details.ambiguity;
    throw error;
  }
  return null;
}

describe('one zero-sum game, with nothing asked', () => {
  test.each([
    ['R, write.csv', '"","V1","V2","V3"\n"1",7,-2,0.5\n"2",-4,6,3\n'],
    ['R, write.csv with no names', '"V1","V2","V3"\n7,-2,0.5\n-4,6,3\n'],
    ['R, write.csv2', '"";"V1";"V2";"V3"\n"1";7;-2;0,5\n"2";-4;6;3\n'],
    ['R, write.table', '"V1" "V2" "V3"\n"1" 7 -2 0.5\n"2" -4 6 3\n'],
    ['R, write.table with commas', '"V1","V2","V3"\n"1",7,-2,0.5\n"2",-4,6,3\n'],
    ['R, write.table with no header', '"1" 7 -2 0.5\n"2" -4 6 3\n'],
    ['R, write.table unquoted', 'V1\tV2\tV3\n1\t7\t-2\t0.5\n2\t-4\t6\t3\n'],
    ['R, write.table with spaces in names', '"a b" "c" "d"\n"go up" 7 -2 0.5\n"go on" -4 6 3\n'],
    ['R, print', '> m\n     [,1] [,2] [,3]\n[1,]    7   -2  0.5\n[2,]   -4    6  3.0\n'],
    ['R, print with names', '    Bob\nAnn     L  M   R\n  Up    7 -2 0.5\n  Down -4  6 3.0\n'],
    ['R, print of a data frame', '  X1 X2  X3\n1  7 -2 0.5\n2 -4  6 3.0\n'],
    [
      'R, addmargins',
      '      L  M   R Sum\nU     7 -2 0.5 5.5\nD    -4  6 3.0 5.0\nSum   3  4 3.5 10.5',
    ],
    ['pandas, to_csv', ',0,1,2\n0,7,-2,0.5\n1,-4,6,3.0\n'],
    ['pandas, saved twice', 'Unnamed: 0,L,M,R\n0,7,-2,0.5\n1,-4,6,3.0\n'],
    ['pandas, print', '   0  1    2\n0  7 -2  0.5\n1 -4  6  3.0\n\n[2 rows x 3 columns]'],
    ['pandas, print with named rows', '       0  1    2\nGo up  7 -2  0.5\nGo on -4  6  3.0'],
    [
      'pandas, numbered names',
      '        Col 1  Col 2  Col 3\nPlan 1      7     -2    0.5\nPlan 2     -4      6    3.0',
    ],
    ['pandas, named axes', 'Bob  L  M    R\nAnn           \nU    7 -2  0.5\nD   -4  6  3.0'],
    [
      'pandas, to_markdown',
      '|    |   L |   M |   R |\n|:---|----:|----:|----:|\n| U  |   7 |  -2 | 0.5 |\n| D  |  -4 |   6 | 3   |',
    ],
    [
      'pandas, a name that ends in a number',
      '       L  M    R\nStay   7 -2  0.5\nBid 2 -4  6  3.0',
    ],
    ['pandas, prices', '    5   10   15\n10   7  -2  0.5\n20  -4   6  3.0'],
    [
      'pandas, named axes of prices',
      'q   5  10   15\np             \n10  7  -2  0.5\n20 -4   6  3.0',
    ],
    ['a block of code', '```text\n7 -2 0.5\n-4 6 3\n```'],
    ['NumPy, print', '[[ 7.  -2.   0.5]\n [-4.   6.   3. ]]\n'],
    ['NumPy, repr', 'array([[ 7. , -2. ,  0.5],\n       [-4. ,  6. ,  3. ]], dtype=float32)'],
    [
      'NumPy, source',
      'import numpy as np\nA = np.array([\n  [7, -2, .5],  # up\n  [-4, 6, 3],\n])',
    ],
    [
      'NumPy, savetxt',
      '# two words\n7.000e+00 -2.000e+00 5.000e-01\n-4.000e+00 6.000e+00 3.000e+00\n',
    ],
    ['Python, lists', '[[7, -2, Fraction(1, 2)], [-4, np.int64(6), 3]]'],
    ['Python, tuples', '((7, -2, 0.5), (-4, 6, 3))'],
    ['Python, a row to a line', '[7, -2, 0.5]\n[-4, 6, 3]\n'],
    ['Python, with names', "[['', 'L', 'M', 'R'], ['U', 7, -2, 0.5], ['D', -4, 6, 3]]"],
    ['Python, csv on Windows', '7,-2,0.5\r\r\n-4,6,3\r\r\n'],
    ['MATLAB', 'A = [7 -2 0.5; -4 6 3];'],
    ['Mathematica', '{{7, -2, 1/2}, {-4, 6, 3}}'],
    ['numbered columns', 'Us / Them,1,2,3\nHold,7,-2,0.5\nFold,-4,6,3'],
    ['falling prices', ',30,20,10\n30,7,-2,0.5\n20,-4,6,3'],
    ['a column of ids', 'id,Near,Mid,Far\n1,7,-2,0.5\n2,-4,6,3'],
    [
      'titles and a note',
      'Week 3; a game, with notes\nBy me,,,\n,,,\n,L,M,R\nU,7,-2,0.5\nD,-4,6,3\n\nSource: the book',
    ],
    ['a wordy title', 'The game that we played on Monday\n7 -2 0.5\n-4 6 3'],
    ['a numbered title', 'Game 3\n7 -2 0.5\n-4 6 3'],
    ['a blank line after each', ',L,M,R\n\nU,7,-2,0.5\n\nD,-4,6,3\n\n'],
    ['a blank line between bare rows', '7,-2,0.5\n\n-4,6,3'],
    ['columns set off by tabs', '7\t\t-2\t\t0.5\n-4\t\t6\t\t3'],
    ['a total set apart', ',L,M,R\nU,7,-2,0.5\nD,-4,6,3\n\nTotal,3,4,3.5'],
    ['totals first', ',Total,L,M,R\nTotal,10.5,3,4,3.5\nU,5.5,7,-2,0.5\nD,5,-4,6,3'],
    ['minima and maxima', ',L,M,R,Row min\nU,7,-2,0.5,-2\nD,-4,6,3,-4\nColumn max,7,6,3,'],
    ['minima set apart', ',L,M,R,,Row minimum\nU,7,-2,0.5,,-2\nD,-4,6,3,,-4'],
    ['totals under numbered rows', ',0,1,2,Total\n0,7,-2,0.5,5.5\n1,-4,6,3,5\nTotal,3,4,3.5,10.5'],
    ['strategies called Min and Max', ',Min,Mid,Max\nU,7,-2,0.5\nD,-4,6,3'],
    ['decimal commas among whole numbers', '7\t-2\t0,5\n-4\t6\t3'],
  ])('%s', (_, text) => {
    expect(read(text)).toBe('7 -2 0.5 / -4 6 3');
    expect(couldBeMatrix(text)).toBe(true);
  });
});

test.each([
  '[[(2, 5), (0, 1)], [(4, 3), (7, 6)]]',
  '[(2, 5), (0, 1)]\n[(4, 3), (7, 6)]',
  'A = np.array([[2, 0], [4, 7]])\nB = np.array([[5, 1], [3, 6]])',
  '(array([[2, 0],\n [4, 7]]), array([[5, 1],\n [3, 6]]))',
  '[[2 0]\n [4 7]]\n[[5 1]\n [3 6]]',
  'Player 1\n2 0\n4 7\n\nPlayer 2\n5 1\n3 6',
  'A = [2 0; 4 7]\nB = [5 1; 3 6]',
  '2,0\r\r\n4,7\r\r\n\r\r\n5,1\r\r\n3,6\r\r\n',
  '2,0\n\n4,7\n\n\n\n5,1\n\n3,6',
  ',0,1\n0,2,0\n1,4,7\n\n,0,1\n0,5,1\n1,3,6',
  ',L,R\nU,"(2, 5)","(0, 1)"\nD,"(4, 3)","(7, 6)"',
  '        L       R\nU  (2, 5)  (0, 1)\nD  (4, 3)  (7, 6)',
  '2, 5\t0, 1\n4, 3\t7, 6',
])('%j is one game for two, with nothing asked', (text) => {
  expect(read(text)).toBe('2,5 0,1 / 4,3 7,6');
});

test.each([
  ['3,3\t0,5\n5,0\t1,1', '3,3 0,5 / 5,0 1,1'],
  ['3,2 0,1\n4,0 7,1', '3,2 0,1 / 4,0 7,1'],
  ['3/3,0/5\n5/0,1/1', '3,3 0,5 / 5,0 1,1'],
  ['1/2,-1/4\n3/4,1/5', '0.5 -0.25 / 0.75 0.2'],
  ['0,1\n1,0', '0 1 / 1 0'],
  ['[[0, 1], [5, 2], [3, 4]]', '0 1 / 5 2 / 3 4'],
  ['Up,1,2\nMiddle,5,0\nDown,0,7', '1 2 / 5 0 / 0 7'],
  ['L,M,R\n1,5,4\n2,3,9', '1 5 4 / 2 3 9'],
  ['"1,200.5",-3\n7,"2,000,000"', '1200.5 -3 / 7 2000000'],
  ['1.200,5;-3\n7;0,25', '1200.5 -3 / 7 0.25'],
  ['A,1,5\nB,2,0\n\nC,4,4\nD,0,9', '1 5 / 2 0 / 4 4 / 0 9'],
])('%j has one ordinary meaning', (text, matrix) => {
  expect(read(text)).toBe(matrix);
});

test.each([
  ['0,1,2\n5,-1,3\n4,8,0', { header: '5 -1 3 / 4 8 0', 'no-header': '0 1 2 / 5 -1 3 / 4 8 0' }],
  [
    'Crop,2020,2021\nRye,5,1\nOats,2,3',
    { header: '5 1 / 2 3', 'no-header': '2020 2021 / 5 1 / 2 3' },
  ],
  ['0,7,-2\n1,-4,6', { 'row-names': '7 -2 / -4 6', 'no-row-names': '0 7 -2 / 1 -4 6' }],
  ['My game\n7 1 2\n4 6 0', { 'row-names': '1 2 / 6 0', 'no-row-names': '7 1 2 / 4 6 0' }],
  ['2,5;0,5\n1,75;3,5', { pairs: '2,5 0,5 / 1,75 3,5', decimals: '2.5 0.5 / 1.75 3.5' }],
  ['2,0\t0,5\n1,5\t3,0', { pairs: '2,0 0,5 / 1,5 3,0', decimals: '2 0.5 / 1.5 3' }],
  ['1,000\t20\n-3\t2,500', { decimals: '1 20 / -3 2.5', thousands: '1000 20 / -3 2500' }],
  ['1.250;20\n-3;7', { decimals: '1.25 20 / -3 7', thousands: '1250 20 / -3 7' }],
  ['1,1\t2,2\n3,3\t4', { decimals: '1.1 2.2 / 3.3 4' }],
  ['2/2,1/5\n5/1,4/4', { pairs: '2,2 1,5 / 5,1 4,4', fractions: '1 0.2 / 5 1' }],
  [
    '[[[2, 5], [0, 1]], [[4, 3], [7, 6]]]',
    { pairs: '2,5 0,1 / 4,3 7,6', blocks: '2,4 5,3 / 0,7 1,6' },
  ],
  ['5,1\n2,7\n\n3,3', { 'one-matrix': '5 1 / 2 7 / 3 3' }],
  ['5,1,1\n2,7,2', { 'without-column-3': '5 1 / 2 7', 'with-column-3': '5 1 1 / 2 7 2' }],
  ['5,1\n2,7\n7,8', { 'without-row-3': '5 1 / 2 7', 'with-row-3': '5 1 / 2 7 / 7 8' }],
  [
    ',L,R\nU,5,1\nD,2,7\nTotal,7,9',
    { 'without-row-3': '5 1 / 2 7', 'with-row-3': '5 1 / 2 7 / 7 9' },
  ],
  [
    ',L,R,min\nU,5,1,1\nD,2,7,2',
    { 'without-column-3': '5 1 / 2 7', 'with-column-3': '5 1 1 / 2 7 2' },
  ],
])('%j is asked about, and each answer gives its game', (text, games) => {
  const { readings } = questionOn(text);
  const given = Object.fromEntries(readings.map(({ name }) => [name, read(text, name)]));
  expect(given).toEqual(games);
  expect(new Set(readings.map(({ preview }) => String(preview.rows))).size).toBe(readings.length);
  expect(couldBeMatrix(text)).toBe(true);
});

test('what is left out is named', () => {
  const { comment } = readMatrixText(',L,R\nU,5,1\nD,2,7\nTotal,7,8', 'a.csv', new Answers());
  expect(comment).toContain('Left out as no strategy: row “Total”.');
});

test.each(['from,to\na,b\nb,c', 'a b\nb c', '0,1\n1,2\n2,end', ''])('%j is no matrix', (text) => {
  expect(couldBeMatrix(text)).toBe(false);
});

test('any matrix, however it is written, is read as itself or has itself among its readings', () => {
  const writers = [
    (rows) => rows.join('\n'),
    (rows) => rows.map((row) => row.join(' ')).join('\n\n'),
    (rows) => JSON.stringify(rows),
    (rows) => [`,${[...rows[0].keys()]}`, ...rows.map((row, r) => `${r},${row}`)].join('\n'),
    (rows) => [[...rows[0].keys()], ...rows].join('\n'),
    (rows) =>
      [[...rows[0].keys()], ...rows.map((row, r) => [r, ...row])]
        .map((row) => row.join('  '))
        .join('\n'),
    (rows) =>
      [
        rows[0].map((_, c) => `"V${c}"`).join(' '),
        ...rows.map((row, r) => `"${r + 1}" ${row.join(' ')}`),
      ].join('\n'),
  ];
  const meanings = (text, names = '') => {
    try {
      return [read(text, names)];
    } catch (error) {
      if (error.code !== 'ambiguous') throw error;
      return error.details.ambiguity.readings.flatMap(({ name }) =>
        meanings(text, `${names} ${name}`),
      );
    }
  };
  const sized = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const side = fc.integer({ min: 2, max: 4 });
  const matrices = fc
    .tuple(side, side)
    .chain(([height, width]) => sized(sized(fc.integer({ min: -2, max: 4 }), width), height));
  fc.assert(
    fc.property(matrices, (rows) => {
      const wanted = rows.map((row) => row.join(' ')).join(' / ');
      for (const write of writers) expect(meanings(write(rows))).toContain(wanted);
    }),
    { numRuns: 500 },
  );
});

describe('a matrix in another shape', () => {
  const DILEMMA = '3,3 0,5 / 5,0 1,1';

  test.each([
    ['A,B,u1,u2\nC,C,3,3\nC,D,0,5\nD,C,5,0\nD,D,1,1', '', DILEMMA],
    ['row,col,payoff\n0,0,3\n0,1,-1\n1,0,-2\n1,1,4', 'long-form', '3 -1 / -2 4'],
    [',i,j,u\n0,1,1,3\n1,2,1,-2\n2,1,2,-1\n3,2,2,4', 'long-form', '3 -1 / -2 4'],
    [',C,C,D,D\nC,3,3,0,5\nD,5,0,1,1', 'paired-columns', DILEMMA],
    [',C_row,C_col,D_row,D_col\nC,3,3,0,5\nD,5,0,1,1', 'paired-columns', DILEMMA],
    [',C,C.1,D,D.1\nC,3,3,0,5\nD,5,0,1,1', 'single-columns', '3 3 0 5 / 5 0 1 1'],
    [',L,R,Probability\nU,3,-1,0.6\nD,-2,4,0.4', 'without-column-3', '3 -1 / -2 4'],
    [',a,b,c\na,0,1,1\nb,0,0,1\nc,0,0,0', 'payoffs', '0 1 1 / 0 0 1 / 0 0 0'],
  ])('%j', (text, answer, payoffs) => {
    const offered = questionOn(text)?.readings.map(({ name }) => name) ?? [''];
    expect(offered).toContain(answer);
    expect(read(text, answer)).toBe(payoffs);
  });

  test('a decimal at full precision is the fraction that was meant', () => {
    const text = '3.333333333333333148e-01 1.000000000000000056e-01\n0.0 -0.6666666666666666';
    const { payoffs } = readMatrixText(text, 'game.txt', new Answers());
    expect(payoffs.map(([paid]) => paid.toFraction())).toEqual(['1/3', '1/10', '0', '-2/3']);
  });
});
