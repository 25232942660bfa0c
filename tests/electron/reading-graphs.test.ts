import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AS_STORED } from '../../shared/core/reading';
import { noProgress } from '../../shared/core/progress';
import { csvRow } from '../../shared/document/table-writers';
import { exportText } from '../../shared/graph/service/exports';
import { exportTree } from '../../shared/strategic/service/exports';
import { openTree } from '../../shared/strategic/service/open';
import { fromFile, fromRules, opened, solved } from '../support/own';

/** Rows are parted by a stroke. */
const asList = (rows) => ['a.csv', rows.replaceAll(' / ', '\n')];

/** The same table as NetworkX would write it, with the further columns as the edges' keys. */
function asGraphml(rows) {
  const [header, ...body] = rows.split(' / ').map((row) => row.split(','));
  const escaped = (text) => text.replaceAll('<', '&lt;');
  const ids = [...new Set(body.flatMap((row) => row.slice(0, 2)))];
  const data = (row) =>
    header.slice(2).map((key, index) => `<data key="${key}">${row[index + 2] ?? ''}</data>`);
  const edge = (row) =>
    `<edge source="${escaped(row[0])}" target="${escaped(row[1])}">${data(row).join('')}</edge>`;
  const nodes = ids.map((id) => `<node id="${escaped(id)}"/>`).join('');
  return ['a.graphml', `<graphml><graph>${nodes}\n${body.map(edge).join('\n')}</graph></graphml>`];
}

/** Such as “3: loss 2, of 4”: the start, its outcome and distance, and how many positions it reaches. */
function verdictOf({ overview: { start, positions } }) {
  const distance = start.outcome === 'draw' ? '' : ` ${start.distance}`;
  return `${start.position}: ${start.outcome}${distance}, of ${positions}`;
}

const open = (file, read) => fromFile(...file, undefined, read);

/** What each reading that is offered comes to. */
async function readingsOf(file) {
  const error = await open(file).catch((thrown) => thrown);
  expect(error.code).toBe('ambiguous');
  const verdicts = {};
  for (const { name, preview } of error.details.ambiguity.readings) {
    expect(preview.words ?? preview.rows[1]).toBeTruthy();
    verdicts[name] = verdictOf(await open(file, name));
  }
  return verdicts;
}

/** With `stored`, that is what it came to in format 2, and the difference is told. */
async function expectStored(file, stored) {
  const kept = await open(file, AS_STORED);
  expect(verdictOf(kept)).toBe(stored);
  expect(kept.overview.warnings[0]).toMatchObject({ remedy: { read: '' } });
}

describe.each([
  ['a list of moves', asList],
  ['GraphML', asGraphml],
])('%s', (_, write) => {
  test.each([
    ['from,to / b,a / c,b / c,a / d,c / d,b', 'd: loss 2, of 4', 'b: win 1, of 2'],
    ['from,to / x,y / y,NA', 'x: win 1, of 2', 'x: loss 2, of 3'],
    ['from,to / x,y / y,<NA> / x,z / z,nan', 'x: win 1, of 3', 'x: loss 2, of 5'],
    ['from,to / 2,1.0 / 1,0.0 / 0,NaN', '2: loss 2, of 3', '2: win 1, of 2'],
    ['from,to,result / x,y, / y,z,Tie', 'x: draw, of 3', 'x: loss 2, of 3'],
    ['from,to,how / x,y, / y,z,draw', 'x: draw, of 3', 'x: loss 2, of 3'],
    ['from,to / x,y / y,Draw', 'x: draw, of 3', 'x: loss 2, of 3'],
  ])('%j is read as meant', async (rows, verdict, stored) => {
    const read = await open(write(rows));
    expect([verdictOf(read), read.overview.warnings]).toEqual([verdict, []]);
    await expectStored(write(rows), stored);
  });

  test.each([
    ['from,to / 1,01 / 1,001 / 01,0', '1: win 1, of 4'],
    ['from,to / 1 11,11 1 / 11 1,111', '1 11: loss 2, of 3'],
    ['from,to / ..,Xo / ..,xO / Xo,XO', '..: win 1, of 4'],
    ['from,to / Xo,xO', 'Xo: win 1, of 2'],
    ['from,to / a,Mid / a,mid / Mid,x / mid,y', 'a: loss 2, of 5'],
    ['from,to / x,y / y,x / y,z', 'x: loss 2, of 3'],
    ['from,to,weight,note / x,y,1,a winning move', 'x: win 1, of 2'],
    ['from,to,value / a,b,3 / b,c,', 'a: loss 2, of 3'],
    ['from,to,move / a,b,draw / b,c,discard / a,c,draw', 'a: win 1, of 3'],
    ['from,to / none,one / one,twin', 'none: loss 2, of 3'],
    ['from,to,move / one,none,take it', 'one: win 1, of 2'],
    ['from,to,player / x,y,', 'x: win 1, of 2'],
  ])('%j is clean, in an older study too', async (rows, verdict) => {
    for (const read of ['', AS_STORED]) {
      const game = await open(write(rows), read);
      expect([verdictOf(game), game.overview.warnings]).toEqual([verdict, []]);
    }
  });

  const twins = (one, two) => ({ 'one-position': one, 'two-positions': two });

  test.each([
    ['from,to / b,a / c,b / e,a', { 'start-c': 'c: loss 2, of 3', 'start-e': 'e: win 1, of 2' }],
    ['from,to / b,a / c,d / d,c / d,b', { 'start-c': 'c: draw, of 4', 'start-d': 'd: draw, of 4' }],
    [
      'from,to / a,start / start,a / a,z',
      { 'start-start': 'start: loss 2, of 3', 'start-a': 'a: win 1, of 3' },
    ],
    ['from,to / top,Bank / top,bank / bank,sea', twins('top: loss 2, of 3', 'top: win 1, of 4')],
    ['from,to / top,left / LEFT,top', twins('top: draw, of 2', 'LEFT: loss 2, of 3')],
    ['from,to / top,café / top,cafe / cafe,end', twins('top: loss 2, of 3', 'top: win 1, of 4')],
    ['from,to / top,2.0 / top,2 / 2,end', twins('top: loss 2, of 3', 'top: win 1, of 4')],
    ['from,to / 1,0 / 0,-', { 'no-move': '1: win 1, of 2', position: '1: loss 2, of 3' }],
    [
      'from,to / EU,NA / NA,SA / EU,SA',
      { 'no-move': 'EU: win 1, of 2', position: 'EU: win 1, of 3' },
    ],
    [
      'from,to,Result / x,y, / y,z,won',
      {
        'result-for-last': 'x: loss 2, of 3',
        'result-for-next': 'x: win 2, of 3',
        'result-for-first': 'x: win 2, of 3',
        'ignore-result': 'x: loss 2, of 3',
      },
    ],
    [
      'from,to / x,LOSE / x,y / y,LOSE',
      {
        'names-for-last': 'x: win 2, of 3',
        'names-for-next': 'x: win 1, of 3',
        'ignore-names': 'x: win 1, of 3',
      },
    ],
    [
      'from,to / x,y / x,O wins / y,X wins / y,draw / x,draw',
      {
        'o-moves-first': 'x: win 1, of 5',
        'o-moves-second': 'x: draw, of 5',
        'ignore-names': 'x: win 1, of 5',
      },
    ],
    [
      'from,to,winner / x,y,Black',
      {
        'black-moves-first': 'x: win 1, of 2',
        'black-moves-second': 'x: loss 1, of 2',
        'ignore-winner': 'x: win 1, of 2',
      },
    ],
    [
      'from,to,label / a,b,draw',
      { 'label-draws': 'a: draw, of 2', 'ignore-label': 'a: win 1, of 2' },
    ],
    ['from,to,colour / x,y,Left / y,z,Left', { 'ignore-colour': 'x: loss 2, of 3' }],
    ...['player', 'who', 'toMove', 'score', 'probability', 'Value', 'result'].map((heading) => [
      `from,to,${heading} / x,y,1`,
      { [`ignore-${heading.toLowerCase()}`]: 'x: win 1, of 2' },
    ]),
    [
      'from,to,ending / x,y,draw / y,z,',
      { 'game-over': 'x: draw, of 2', 'play-on': 'x: loss 2, of 3' },
    ],
  ])('%j gets a question', async (rows, verdicts) => {
    expect(await readingsOf(write(rows))).toEqual(verdicts);
  });

  test.each([
    ['Left Bank', 'left bank'],
    ['007', '7'],
    ['(4;1)', '4;1'],
    ['Xo', 'xO'],
  ])('%s and %s part the game, and may be one', async (one, other) => {
    const file = write(`from,to / top,${one} / ${other},sea`);
    await expect(open(file)).rejects.toThrow(`“${one}” and “${other}” are spelt nearly alike`);
    expect(verdictOf(await open(file, 'one-position'))).toBe('top: loss 2, of 3');
    expect(verdictOf(await open(file, 'two-positions start-top'))).toBe('top: win 1, of 2');
    await expectStored(file, 'top: win 1, of 2');
  });

  test('has one position for each whole number, and keeps sections apart', async () => {
    const numbers = await open(write('from,to / 6,4.0 / 4,2.00 / 2,0.0 / 0,-1e+01'));
    expect(verdictOf(numbers)).toBe('6: loss 4, of 5');
    const sections = await open(write('from,to / 2,2.1 / 2.1,2.9 / 2.9,2.10'));
    expect(verdictOf(sections)).toBe('2: win 3, of 4');
  });

  test.each([
    ['from,to,ending / x,z,draw / x,y, / y,z,win', /lines 2 and 4: “z” is given two endings/],
    ['from,to / x,#REF!', /“#REF!” is a spreadsheet’s error/],
  ])('%j is refused with its place', async (rows, message) => {
    await expect(open(write(rows))).rejects.toMatchObject({
      code: 'bad-input',
      message: expect.stringMatching(message),
    });
  });

  test('needs no start of its own if one is chosen', async () => {
    const game = await fromFile(...write('from,to / b,a / c,b / e,a'), 'b');
    expect([verdictOf(game), game.overview.warnings]).toEqual(['b: win 1, of 2', []]);
  });

  test('is the same game with its moves in any order', async () => {
    const rows = [7, 6, 5, 4, 3, 2, 1].flatMap((n) =>
      [1, 3, 4].filter((take) => take <= n).map((take) => `${n},${n - take}`),
    );
    const read = async (moves) => open(write(['from,to', ...moves].join(' / ')));
    const expected = solved(await read(rows));
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: rows.length }), async (shuffled) => {
        expect(solved(await read(shuffled))).toEqual(expected);
      }),
      { numRuns: 25 },
    );
  });
});

describe('the layout of a list', () => {
  test.each([
    '3,2,1 / 3,1,2 / 2,1,1 / 2,0,2 / 1,0,1',
    'from,to,to / 1,0, / 2,1,0 / 3,2,1',
    'From,To 1,To 2 / 3,2,1 / 2,1,0 / 1,0,NA / 0,NA,NA',
    'from,to / 3,2 / 3,1 / 2,1 / 2,0 / 1,0 / 0,',
    'Nim /  / 3,2 / 3,1 / 2,1 / 2,0 / 1,0',
    '3 -> 2 / 3 -> 1 / 2 -> 1; / 2→0 / 1 --> 0',
    'state,action,next_state / 3,1,2 / 3,2,1 / 2,1,1 / 2,2,0 / 1,1,0',
    '3 2 / 3 1 / 2 1 / 2 0 / 1 0',
    "# made by hand / 3 2 {} / 3 1 {'weight': 2, 'label': 'take two'} / 2 1 {} / 2 0 {} / 1 0 {}",
    '"from" "to" / "1" 3 2 / "2" 3 1 / "3" 2 1 / "4" 2 0 / "5" 1 0',
    '"","V1","V2" / "1",3,2 / "2",3,1 / "3",2,1 / "4",2,0 / "5",1,0',
    '# Nim, with a heap of 3 / 3,2 / 3,1 / 2,1 / 2,0 / 1,0',
    '```csv / from,to / 3,2 / 3,1 / 2,1 / 2,0 / 1,0 / ```',
  ])('%j is one game', async (rows) => {
    const game = await open(asList(rows));
    expect(solved(game)).toEqual({
      3: ['loss', 2, '1', '2'],
      2: ['win', 1, '0', '1'],
      1: ['win', 1, '0'],
      0: ['loss', 0],
    });
    expect(game.overview.warnings).toEqual([]);
  });

  test.each([
    ['(1, 1) (0, 1) {} / (0, 1) (0, 0) {}', '(1, 1): loss 2, of 3'],
    ['1,1 0,1 / 0,1 0,0', '1,1: loss 2, of 3'],
    ["a b {'ending': 'draw'}", 'a: draw, of 2'],
    ['from,to,ending / x,y,win / y,z,loss', 'x: loss 2, of 3'],
    ['from,to,ending,outcome / x,z,win,1-0', 'x: loss 1, of 2'],
    ["from,to / top,'- / top,'2.0 / top,2", 'top: win 1, of 4'],
  ])('%j is read', async (rows, verdict) => {
    expect(verdictOf(await open(asList(rows)))).toBe(verdict);
  });

  test.each([
    [
      'Parent,Child / a,b / b,c',
      { header: 'a: loss 2, of 3', 'header-reversed': 'c: loss 2, of 3' },
    ],
    [
      ',kid,parent / 0,a,b / 1,b,c',
      { header: 'a: loss 2, of 3', 'header-reversed': 'c: loss 2, of 3' },
    ],
    ['x,y, / y,z,draw', { 'third-draws': 'x: draw, of 3', 'ignore-third': 'x: loss 2, of 3' }],
    ...['from,to / 3,"[2, 1]" / 2,"[1, 0]" / 1,[0] / 0,[]', '3 -> 2, 1 / 2 -> 1, 0 / 1 -> 0'].map(
      (rows) => [rows, { lists: '3: loss 2, of 4' }],
    ),
    ['before,action,after / 2,take,1 / 1,take,0', { header: '2: loss 2, of 3' }],
    ['0,1 / 2,1 / 1,0', { header: '2: loss 2, of 3', 'no-header': '2: draw, of 3' }],
    ['5,4,1 / 4,1,0 / 1,0', { 'more-moves': '5: loss 2, of 4', 'move-names': '5: win 3, of 4' }],
    [
      'from,to / 5,1.000 / 1,0 / 5,1',
      { 'decimal-point': '5: loss 2, of 3', thousands: '5: win 1, of 4' },
    ],
  ])('%j gets a question', async (rows, verdicts) => {
    await expect(open(asList(rows))).rejects.toMatchObject({ code: 'ambiguous' });
    for (const [name, verdict] of Object.entries(verdicts))
      expect(verdictOf(await open(asList(rows), name))).toBe(verdict);
  });

  test.each([
    ['from,to / 1,1.1 / 1.1,1.2 / 1.2,1.10', '1: draw, of 3'],
    ['from,to,to / 3,2,1 / 2,1,0 / 1,0,', '3: win 3, of 4'],
    ['x,y / from,to / y,z', 'y: win 1, of 2'],
    ['from,to,ending / x,y,draw / x,y,win / x,y,loss', 'x: loss 1, of 2'],
    ['from,to,player / x,y,A', 'x: win 1, of 2'],
    ['2,1 / 1,2', '2: draw, of 2'],
  ])('%j keeps its meaning in an older study', async (rows, stored) => {
    await expectStored(asList(rows), stored);
  });

  test('refuses a move above the header, and two answers to one question', async () => {
    await expect(open(asList('x,y / from,to / y,z'))).rejects.toThrow('line 1: this row names');
    await expect(open(asList('from,to / 1,-'), 'no-move position')).rejects.toThrow('only one');
  });

  test('keeps every name through an export', async () => {
    const names = ['007', "'007", "''007", '7', "'7", '7.0', '1e5', 'TRUE', "'TRUE", 'Jan 5', "'a"];
    const rows = [['from', 'to'], ...names.map((name) => ['top', name])];
    const game = await fromFile('a.csv', rows.map((row) => csvRow(row)).join(''));
    const exported = [...exportText(game, { format: 'csv', table: 'moves' })].join('');
    expect(solved(await fromFile('a.csv', exported)).top.slice(2)).toEqual(names.sort());
  });

  test('an end that is only called “draw” is still lost after an export', async () => {
    const game = await fromRules(
      "export const start = 'a'; export const moves = (p) => (p === 'a' ? ['draw'] : []); export const label = (p) => p;",
    );
    for (const request of [{ format: 'graphml' }, { format: 'csv', table: 'moves' }]) {
      const again = await fromFile(`a.${request.format}`, [...exportText(game, request)].join(''));
      expect(verdictOf(again)).toBe('a: win 1, of 2');
    }
  });
});

describe('what GraphML’s nodes say', () => {
  const graphml = (body, keys = '') => [
    'a.graphml',
    `<graphml>${keys}<graph edgedefault="directed">${body}<edge source="x" target="y"/></graph></graphml>`,
  ];
  const node = (id, key?, text?) =>
    `<node id="${id}">${key ? `<data key="${key}">${text}</data>` : ''}</node>`;

  test.each([
    [node('y'), 'x: loss 1, of 2'],
    [node('y', 'k', 'draw'), 'x: draw, of 2'],
  ])('a key’s default stands where a node has no data: %s', async (end, verdict) => {
    const key = '<key id="k" attr.name="outcome"><default>win</default></key>';
    expect(verdictOf(await open(graphml(node('x') + end, key)))).toBe(verdict);
  });

  test.each([
    ['outcome', 'tie'],
    ['ending', 'draw'],
    ['result', 'draw'],
  ])('%s “%s” is a draw, though it was not in an older study', async (key, text) => {
    const file = graphml(node('x') + node('y', key, text));
    expect(verdictOf(await open(file))).toBe('x: draw, of 2');
    await expectStored(file, 'x: win 1, of 2');
  });

  test.each([
    [node('x', 'player', 'A') + node('y'), { 'ignore-player': 'x: win 1, of 2' }],
    [node('x') + node('y', 'score', '3'), { 'ignore-score': 'x: win 1, of 2' }],
    [
      node('x', 'outcome', 'draw') + node('y'),
      { 'game-over': 'x: draw, of 1', 'play-on': 'x: win 1, of 2' },
    ],
    [`<data key="start">gone</data>${node('x')}${node('y')}`, { 'start-x': 'x: win 1, of 2' }],
    [
      node('x', 'is_start', 'true') + node('y', 'is_start', 'true'),
      { 'start-x': 'x: win 1, of 2', 'start-y': 'y: loss 0, of 1' },
    ],
  ])('%s gets a question', async (nodes, verdicts) => {
    expect(await readingsOf(graphml(nodes))).toEqual(verdicts);
    await expectStored(graphml(nodes), 'x: win 1, of 2');
  });

  test.each([
    [node('x') + node('y', 'outcome', 'P'), 'Write win, loss or draw'],
    [node('x') + node('z'), 'no node has the id “y”'],
    [node('x') + node('y') + node('y'), 'two nodes have the id “y”'],
  ])('%s is refused', async (nodes, message) => {
    await expect(open(graphml(nodes))).rejects.toThrow(message);
    await expectStored(graphml(nodes), 'x: win 1, of 2');
  });

  test('a group is no position, and a stray node is only mentioned', async () => {
    const group = `<node id="g"><graph>${node('x')}${node('y')}</graph></node>`;
    const { overview } = await open(graphml(group + node('title')));
    expect(overview.warnings).toEqual([
      { message: 'a.graphml: the start, “x”, never reaches “title”.' },
    ]);
  });

  describe('after an editor', () => {
    const overviewOf = async (text) => (await fromFile('a.graphml', text)).overview;
    const base = opened({ game: 'chopsticks', preset: 'base', rules: {} });
    const exported = [...exportText(base, { format: 'graphml' })].join('');
    const ids = [...exported.matchAll(/<node id="(\w+)"/g)].map(([, id]) => id);
    const renumbered = exported.replace(
      /(node id|source|target)="(n\d+)"/g,
      (_, attribute, id) => `${attribute}="${ids.at(ids.indexOf(id) - 1)}"`,
    );
    const { verdict } = base.overview;

    test('an outcome whose moves were deleted may be stale', async () => {
      const bricks = opened({ game: 'bricks', rules: { heap: 2 } });
      const whole = [...exportText(bricks, { format: 'graphml' })].join('');
      const edited = whole.replaceAll(/<edge [^>]*target="n0".*?<\/edge>/gs, '');
      expect(await readingsOf(['a.graphml', edited])).toEqual({
        'old-outcome': '2: loss 1, of 2',
        'no-move-loses': '2: win 1, of 2',
      });
    });

    test('new ids do not move the start, even where no node is marked', async () => {
      const unmarked = renumbered.replace('<data key="node_is_start">true</data>', '');
      expect(unmarked).not.toBe(renumbered);
      for (const text of [renumbered, unmarked])
        expect(await overviewOf(text)).toMatchObject({ verdict, warnings: [] });
    });

    test.each(['</y:NodeLabel>', '</data>'])('the label changed before %s is read', async (end) => {
      const edited = exported.replace(`>(1,1) (1,1)${end}`, `>Opening${end}`);
      expect((await overviewOf(edited)).start.position).toBe('Opening');
    });

    test.each([
      ['kept', (text) => text],
      ['dropped', (text) => text.replaceAll(/<desc>.*?<\/desc>/g, '')],
    ])('of two changed labels the drawn one is read, with the descriptions %s', async (_, save) => {
      const edited = exported
        .replace('>(1,1) (1,1)</y:NodeLabel>', '>Drawn</y:NodeLabel>')
        .replace('>(1,1) (1,1)</data>', '>Plain</data>');
      expect((await overviewOf(save(edited))).start.position).toBe('Drawn');
    });
  });
});

test.each([{ format: 'csv', table: 'moves' }, { format: 'graphml' }])(
  'an exported tree is refused as one: %j',
  async (request) => {
    const efg =
      'EFG 2 R "" { "A" "B" } p "" 1 1 "" { "l" "r" } 0 t "" 1 "" { 1 2 } t "" 2 "" { 3 0 }';
    const tree = openTree({ efg, name: 'a.efg' }, 2 ** 30, noProgress);
    const file = [`a.${request.format}`, [...exportTree(tree, request)].join('')];
    await expect(open(file)).rejects.toThrow(/exported tree.*\.efg/);
    expect((await open(file, AS_STORED)).overview.positions).toBe(3);
  },
);
