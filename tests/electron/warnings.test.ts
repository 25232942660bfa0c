import { describe, expect, test } from 'vitest';
import { contentsOf } from '../../electron/storage/contents';
import { decodeText } from '../../electron/storage/text';
import { noProgress } from '../../shared/core/progress';
import { csvRow } from '../../shared/document/table-writers';
import { exportText } from '../../shared/graph/service/exports';
import { exportTree } from '../../shared/strategic/service/exports';
import { openTree } from '../../shared/strategic/service/open';
import { fromFile, opened, solved } from '../support/own';

const overviewOf = async (...args) => (await fromFile(...args)).overview;
const messagesOf = ({ warnings }) => warnings.map(({ message }) => message).join('\n');
/** Rows are parted by a stroke. */
const list = (rows, from?) => overviewOf('a.csv', rows.replaceAll(' / ', '\n'), from);

describe('a list of moves', () => {
  test('keeps its start, says what that leaves out, and offers a better', async () => {
    const rows = 'from,to / b,a / c,b / d,c / e,a';
    const { start, warnings } = await list(rows);
    expect(start.position).toBe('b');
    expect(warnings).toEqual([
      {
        message:
          'a.csv: play starts at “b”, which reaches 2 of the 5 positions, and leaves out “c”, “d” and “e”. No move leads to “d”, which reaches 4.',
        remedy: { label: 'Solve from d', from: 'd' },
      },
    ]);
    expect((await list(rows, 'd')).warnings).toEqual([]);
  });

  test('offers a start that is on a cycle', async () => {
    const { warnings } = await list('from,to / b,a / c,b / d,c / d,e / e,d');
    expect(warnings[0].remedy.from).toBe('d');
  });

  test('has one position for each number, however it is spelt', async () => {
    const rows = 'from,to / 6,4.0 / 4,2.00 / 2,0.0 / 0,-1e+01';
    expect(await list(rows)).toMatchObject({
      positions: 5,
      start: { outcome: 'loss', distance: 4 },
      warnings: [],
    });
    expect((await list(rows, '4.0')).start.position).toBe('4');
    expect((await list('from,to / 2.0,1.0')).start.position).toBe('2.0');
  });

  test.each([
    ['from,to / top,Left Bank / left bank,sea', 'lines 2 and 3: “Left Bank” and “left bank”'],
    ['from,to / a,Mid / a,mid / Mid,x / mid,y', '“Mid” and “mid” were read as two'],
    ['from,to / top,2.0 / 2,end', '“2.0” and “2” were read as two'],
    ['from,to / top,café / cafe,end', '“café” and “cafe”'],
    ['from,to / top,mid / top,mid. / mid,end', '“mid” and “mid.”'],
    ['from,to / 1,0 / 0,NA', 'line 3: “NA” looks like a missing value'],
    ['from,to / 9,007 / 7,1', '“007” and “7”'],
    ['from,to / 1,1.1 / 1,1.10', 'line 3: “1.1” and “1.10” were read as one'],
    ['from,to,Result / x,y,1-0', /“Result” was not read.*call it “ending”/],
    ['from,to,how / x,y, / x,z,Tie', '“how” was not read'],
    ['from,to,player / x,y,1', /“player” was not read.*take turns/],
    ['x,y, / y,z,draw', 'put the header “from,to,ending” first'],
    ['from,to,ending / x,z,draw / x,y, /  / y,z,win', 'lines 2 and 5: “z” is given two endings'],
    ['from,to,ending / x,y,loss / y,z,', 'lines 2 and 3: “y” has the ending loss, but also a move'],
    ['x,y / from,to / y,z', 'line 1: this row names a position, but was skipped'],
    ...['-', '—', 'none', 'null'].map((blank) => [`from,to / 1,0 / 0,${blank}`, 'a missing value']),
    ['from,to,to / 3,2,1 / 2,1,0 / 1,0,', /“to” was not read.*a row of its own/],
    ['From,To,To 2 / 3,2,1 / 2,1,0 / 1,0,', /“To 2” was not read.*a row of its own/],
    ['from,to,move / 1,0,take / 0,none,', 'a missing value'],
    ['3,2,1 / 2,1,0 / 1,0', 'the third column names positions'],
    ['from,to,move / a,b,draw', /“move” was read as the names of moves.*call it “ending”/],
    ['from,to,label / a,b,draw', '“label” was read as the names of moves'],
    ...['score', 'value', 'W/L', 'Draw?'].map((heading) => [
      `from,to,${heading} / a,b, / b,c,1`,
      `“${heading}” was not read`,
    ]),
    ['from,to,ending / x,y,draw / x,y,loss', 'draw and loss. It was read as a draw.'],
    ['from,to,ending / x,y,draw / x,y,win / x,y,draw', 'It was read as a draw.'],
    ["from;to / top;'(4,1) / (4, 1);end", 'were read as two'],
    ['2,1 / 1,2', 'looks like a matrix'],
    ['4,1,2 / 1,3,0 / 3,2,5', 'looks like a matrix'],
    ['1,-1 / -1,1 / 1,2', 'looks like a matrix'],
  ])('%j is read with a warning', async (rows, message) => {
    expect(messagesOf(await list(rows))).toMatch(message);
  });

  test.each([
    'from,to / 1,01 / 1,001 / 01,0',
    'from,to / 1 11,11 1 / 11 1,111',
    'from,to,weight,note / x,y,1,a winning move',
    'from,to,ending,outcome / x,z,win, / x,y,, / y,z,, / y,z,win,',
    '3,2,1 / 3,1,2 / 2,1,1 / 2,0,2 / 1,0,1',
    'from,to / 2,1 / 1,0',
    '2,1 / 1,0',
    '3,2,1 / 2,1,1 / 1,0,1',
    'from,to,value / a,b,3 / b,c,',
    'from,to,move / a,b,draw / b,c,discard',
    'from,to / none,one / one,two',
    'from,to,move / one,none,take it',
    "from,to / top,'NaN / top,'#N/A / top,'- / top,'2.0 / top,2",
    '```csv / from,to / x,y / ```',
  ])('%j is clean', async (rows) => {
    expect((await list(rows)).warnings).toEqual([]);
  });

  test.each([
    '1,2,3,4 / 5,6,7,8',
    ',Heads,Tails / Heads,1,-1 / Tails,-1,1',
    'Row;Quiet;Tell / Keep;2,2;0,3 / Talk;3,0;1,1',
  ])('%j is refused as a matrix', async (rows) => {
    await expect(list(rows)).rejects.toThrow('looks like a matrix of payoffs');
  });

  test.each(['"","V1","V2" / "1",3,2 / "2",2,1', ',0,1 / 0,3,2 / 1,2,1 / 2,1,0'])(
    '%j is asked for a header',
    async (rows) => {
      await expect(list(rows)).rejects.toThrow('needs the header “from,to”');
      expect((await list(rows.replace(/^\S+/, ',from,to'))).warnings).toEqual([]);
    },
  );

  test('puts a warning with a remedy first', async () => {
    const { warnings } = await list('from,to / b,NA / c,b');
    expect(warnings.map(({ remedy }) => remedy?.from)).toEqual(['c', undefined]);
  });

  test('has few warnings however many its faults', async () => {
    const rows = Array.from({ length: 500 }, (_, n) => `${n},${n + 1},draw`);
    const { warnings } = await list(['from,to,ending', ...rows].join(' / '));
    expect(warnings).toHaveLength(3);
    expect(warnings[2].message).toMatch(/There are 496 more like this\.$/);
  });

  test('keeps every name through an export', async () => {
    const names = ['007', "'007", "''007", '7', "'7", '7.0', '1e5', 'TRUE', "'TRUE", 'Jan 5', "'a"];
    const rows = [['from', 'to'], ...names.map((name) => ['top', name])];
    const open = await fromFile('a.csv', rows.map((row) => csvRow(row)).join(''));
    const exported = [...exportText(open, { format: 'csv', table: 'moves' })].join('');
    expect(solved(await fromFile('a.csv', exported)).top.slice(2)).toEqual(names.sort());
  });
});

describe('GraphML', () => {
  const graphml = (keys, body) =>
    overviewOf(
      'a.graphml',
      `<graphml>${keys}<graph edgedefault="directed">${body}</graph></graphml>`,
    );
  const node = (id, key?, text?) =>
    `<node id="${id}">${key ? `<data key="${key}">${text}</data>` : ''}</node>`;
  const EDGE = '<edge source="x" target="y"/>';

  test.each([
    [node('y'), 'loss'],
    [node('y', 'k', 'draw'), 'draw'],
  ])('a key’s default stands where a node has no data: %s', async (end, outcome) => {
    const key = '<key id="k" attr.name="outcome"><default>win</default></key>';
    expect(await graphml(key, node('x') + end + EDGE)).toMatchObject({
      start: { outcome },
      warnings: [],
    });
  });

  test.each([
    [node('x') + node('y', 'result', 'draw'), 'the key “result” was not read'],
    [node('x') + node('y', 'outcome', 'tie'), '“tie”, which was read as a loss'],
    [
      `${node('x', 'outcome', 'draw') + node('y') + node('z')}<edge source="y" target="z"/>`,
      'but also a move',
    ],
    [node('x') + node('Y'), 'no node has the id “y”'],
    [node('x') + node('y') + node('y'), 'has the id “y” too'],
    [`<data key="start">gone</data>${node('x')}${node('y')}`, 'there is no such node'],
    [node('x', 'is_start', 'true') + node('y', 'is_start', 'true'), 'Mark only one'],
  ])('%s is read with a warning', async (nodes, message) => {
    expect(messagesOf(await graphml('', nodes + EDGE))).toMatch(message);
  });

  test('a group is no position', async () => {
    const group = `<node id="g"><graph>${node('x')}${node('y')}</graph></node>`;
    expect((await graphml('', group + EDGE)).warnings).toEqual([]);
  });

  describe('after an editor', () => {
    const open = opened({ game: 'chopsticks', preset: 'base', rules: {} });
    const exported = [...exportText(open, { format: 'graphml' })].join('');
    const ids = [...exported.matchAll(/<node id="(\w+)"/g)].map(([, id]) => id);
    const renumbered = exported.replace(
      /(node id|source|target)="(n\d+)"/g,
      (_, attribute, id) => `${attribute}="${ids.at(ids.indexOf(id) - 1)}"`,
    );
    const { verdict } = open.overview;

    test('an outcome whose moves were deleted is stale', async () => {
      const bricks = opened({ game: 'bricks', rules: { heap: 4 } });
      const whole = [...exportText(bricks, { format: 'graphml' })].join('');
      const edited = whole.replace(/<edge [^>]*source="n1" target="n0".*?<\/edge>/s, '');
      expect(messagesOf(await overviewOf('a.graphml', edited))).toMatch('its distance is 1');
    });

    test('new ids do not move the start', async () => {
      expect(await overviewOf('a.graphml', renumbered)).toMatchObject({ verdict, warnings: [] });
    });

    test('nor do they in a file from the first release, which marked no node', async () => {
      const unmarked = renumbered.replace('<data key="node_is_start">true</data>', '');
      const overview = await overviewOf('a.graphml', unmarked);
      expect(overview.verdict).toBe(verdict);
      expect(messagesOf(overview)).toContain('new ids');
    });

    test.each(['</y:NodeLabel>', '</data>'])('the label changed before %s is read', async (end) => {
      const edited = exported.replace(`>(1,1) (1,1)${end}`, `>Opening${end}`);
      expect((await overviewOf('a.graphml', edited)).start.position).toBe('Opening');
    });

    test.each([
      ['kept', (text) => text],
      ['dropped', (text) => text.replaceAll(/<desc>.*?<\/desc>/g, '')],
    ])('of two changed labels the drawn one is read, with the descriptions %s', async (_, save) => {
      const edited = exported
        .replace('>(1,1) (1,1)</y:NodeLabel>', '>Drawn</y:NodeLabel>')
        .replace('>(1,1) (1,1)</data>', '>Plain</data>');
      expect((await overviewOf('a.graphml', save(edited))).start.position).toBe('Drawn');
    });
  });
});

test.each([{ format: 'csv', table: 'moves' }, { format: 'graphml' }])(
  'an exported tree is said to be one: %j',
  async (request) => {
    const efg =
      'EFG 2 R "" { "A" "B" } p "" 1 1 "" { "l" "r" } 0 t "" 1 "" { 1 2 } t "" 2 "" { 3 0 }';
    const tree = openTree({ efg, name: 'a.efg' }, 2 ** 30, noProgress);
    const exported = [...exportTree(tree, request)].join('');
    const { warnings } = await overviewOf(`a.${request.format}`, exported);
    expect(warnings).toEqual([{ message: expect.stringMatching(/exported tree.*\.efg/) }]);
  },
);

test('a tree warns of a set whose actions change places', () => {
  const efg = (again) => `EFG 2 R "" { "A" } p "" 1 1 "" { "l" "r" } 0
    p "" 1 2 "" { "in" "out" } 0 t "" 0 t "" 0
    p "" 1 2 "" { ${again} } 0 t "" 0 t "" 0`;
  const read = (again) =>
    openTree({ efg: efg(again), name: 'a.efg' }, 2 ** 30, noProgress).overview;
  expect(messagesOf(read('"out" "in"'))).toMatch('line 3: the action “out” was read as “in”');
  expect(read('"in" "out"').warnings).toEqual([]);
});

test.each([
  ['a.csv', 'PK\x03\x04\0\0', 'a workbook'],
  ['a.xls', '\xd0\xcf\x11\xe0\xa1\xb1', 'an Excel workbook'],
  ['a.gv', 'digraph "g" {\n\ta -> b;\n}', 'Graphviz'],
  ['a.gexf', '<?xml version="1.0"?>\n<gexf>', 'GEXF'],
  ['a.png', '\x89PNG\r\n', 'a picture'],
])('%s is named for what it is', (name, content, kind) => {
  expect(() => contentsOf(Buffer.from(content, 'latin1'), name)).toThrow(kind);
});

test('a file of no known kind is said to be so', async () => {
  await expect(fromFile('a.py', 'import os, sys\nmain()')).rejects.toThrow('a.py is not a study');
});

test('each encoding gives the same text', () => {
  const text = 'é,2×3–€\n';
  const wide = (mark) => Buffer.from(mark + text, 'utf16le');
  const saved = ['', '\ufeff'].flatMap((mark) => [
    Buffer.from(mark + text),
    wide(mark),
    wide(mark).swap16(),
  ]);
  saved.push(Buffer.from('é,2×3\x96\x80\n', 'latin1'));
  expect(saved.map(decodeText)).toEqual(saved.map(() => text));
});
