import { describe, expect, test } from 'vitest';
import { GAMES } from '../../shared/games';
import { exportText } from '../../shared/graph/service/exports';
import { trapList } from '../../shared/graph/service/traps';
import { fromFile, opened, solved } from '../support/own';
import { viewOf } from '../../shared/graph/views';
import { successorsOf } from '../../shared/graph/solver/explore';
import { keepsTurn } from '../../shared/graph/solver/solve';

const CHOICES = [
  ...GAMES.flatMap(({ listing }) =>
    listing.presets.map(({ name }) => ({ game: listing.name, preset: name, rules: {} })),
  ),
  { game: 'nim', rules: { heaps: '0', misere: true } },
  { game: 'nim', rules: { heaps: '9,9,9,9', misere: true } },
  { game: 'chopsticks', preset: 'expanded', rules: { passes: true }, from: '(4,1) (3,2)' },
].filter(
  (choice) =>
    GAMES.find(({ listing }) => listing.name === choice.game)
      .ruleSet(choice.rules, choice.preset)
      .estimate().positions < 25_000,
);

const movesTwice = (solution) =>
  !solution.game.turns?.reportsForFirstSide &&
  solution.order.all.some((from) =>
    successorsOf(solution, from).some((to) => keepsTurn(solution.game, from, to)),
  );

test.each(CHOICES)('an export opens as the same game: %j', async (choice) => {
  const open = opened(choice);
  for (const request of [{ format: 'graphml' }, { format: 'csv', table: 'moves' }]) {
    const reading = fromFile(`game.${request.format}`, [...exportText(open, request)].join(''));
    // A graph's players take turns, so a game with another move gets a question.
    if (movesTwice(open.solution)) {
      await expect(reading).rejects.toThrow('says who moves');
      continue;
    }
    const again = await reading;
    expect(again.overview.start.position).toBe(open.overview.start.position);
    expect(solved(again)).toEqual(solved(open));
    expect(again.overview.warnings).toEqual([]);
  }
});

test.each([
  { game: 'chopsticks', preset: 'base', rules: {} },
  { game: 'chopsticks', preset: 'expanded', rules: {} },
  { game: 'bricks', rules: { heap: 10 } },
])('a part of a game opens with the same winner: %j', async (choice) => {
  const open = opened(choice);
  const { position, side } = open.overview.start;
  const tree = { kind: 'tree', root: { position, side }, opened: [], closed: [], reveal: [] };
  const views = [
    ...[1, 2, 3, 6].map((generations) => ({ ...tree, generations, layout: 'right' })),
    ...trapList(open.solution, 12).rows.map(({ solved }) => ({
      kind: 'trap',
      position: solved.position,
    })),
  ];
  for (const view of views) {
    const [root] = viewOf(open.solution, view).nodes;
    for (const request of [{ format: 'graphml' }, { format: 'csv', table: 'moves' }]) {
      const exported = [...exportText(open, { ...request, view })].join('');
      const { overview } = await fromFile(`part.${request.format}`, exported);
      expect(overview).toMatchObject({ start: { outcome: root.outcome }, warnings: [] });
    }
  }
});

const GAME = { 'é, 1': ['win', 1, 'b', 'c'], b: ['win', 1, 'c'], c: ['loss', 0] };

describe('a list of moves', () => {
  const clean = 'from,to\n"é, 1",b\n"é, 1",c\nb,c\n';
  test.each([
    clean,
    `\ufeff${clean.replaceAll('\n', '\r\n')}`,
    clean.replaceAll('\n', '\r').normalize('NFD'),
    Buffer.from(`\ufeff${clean}`, 'utf16le'),
    Buffer.from(clean, 'latin1'),
    'é, 1;b\né, 1;c\nb;c',
    'sep=;\né, 1;b\né, 1;c\nb;c',
    'é, 1\tb\tone\né, 1\tc\nb\tc\t\n',
    'My game, week 3\n\n Id , TARGET , Source ,Weight\n1, b , "é, 1" ,2\n,,,\n2,c,"é, 1",1\n3,c,b,1\n4,c,b,1\n',
    `${clean}# again\n${clean}`,
  ])('reads the same however it was saved: %j', async (content) => {
    const open = await fromFile('a.csv', content);
    expect(solved(open)).toEqual(GAME);
    expect(open.overview.warnings).toEqual([]);
  });

  test('starts where it is told', async () => {
    expect((await fromFile('a.csv', clean, 'b')).overview.positions).toBe(2);
  });

  test.each([
    ['from,to\r\n"a\r\nb",c\r\n\r\nd\r\n', 'a.csv, line 5: this row has one position, “d”'],
    ['a b c d\nb c', 'line 1: this row has 4 cells parted by spaces'],
    ['from,to\n1,2,3', 'line 2: this row has 3 cells, and the header has 2'],
    ['from,to,move\n,b,x', 'line 2: the “from” cell is empty'],
    ['from,to\na,b\n"c,d\ne,f', 'line 3: a quote is not closed'],
    ['Source,Target,Type\na,b,Directed\nb,c,Undirected', 'line 3: this edge is undirected'],
    ['from,to,ending\na,b,1-0', 'line 2: the column “ending” says “1-0”'],
    ['from,to\n', 'lists no moves'],
    ['position,outcome,distance,generation\n1,win,1,1', 'a table of positions'],
  ])('is refused with its line: %j', async (content, message) => {
    await expect(fromFile('a.csv', content)).rejects.toThrow(message);
  });
});

describe('GraphML', () => {
  const document = (keys, body, direction = 'directed') =>
    `<?xml version="1.0"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">${keys}\n<graph edgedefault="${direction}">\n${body}</graph></graphml>`;
  const edges =
    '<edge source="0" target="1"/><edge source="0" target="2"/><edge source="1" target="2"/>';
  const nodes = (content) =>
    Object.keys(GAME)
      .map((label, id) => `<node id="${id}">${content(label)}</node>`)
      .reverse()
      .join('');

  test.each([
    [
      'Gephi',
      '<key attr.name="label" for="node" id="label"/>',
      (label) => `<data key="label">${label}</data><data key="size">10</data>`,
    ],
    [
      'yEd',
      '<key for="node" id="d6" yfiles.type="nodegraphics"/>',
      (label) =>
        `<data key="d6"><y:ShapeNode><y:NodeLabel hasText="false"/><y:NodeLabel><![CDATA[${label}]]><y:LabelModel>\n</y:LabelModel></y:NodeLabel></y:ShapeNode></data>`,
    ],
  ])('is read in the form that %s writes', async (_, keys, content) => {
    expect(
      solved(await fromFile('a.graphml', `\n${document(keys, nodes(content) + edges)}`)),
    ).toEqual(GAME);
  });

  test.each([
    [document('', edges, 'undirected'), 'line 4: this edge is undirected'],
    [
      document('', '\n<edge source="a" target="b" directed="false"/>'),
      'line 5: this edge is undirected',
    ],
    [document('', '<edge source="a"/>'), 'line 4: this edge has no target'],
    [document('', edges).slice(0, -20), 'line 4: it is not well-formed XML'],
    [document('', '</graph><graph>'), 'there is a second graph'],
    [document('', ''), 'has no nodes'],
    ['<svg/>', 'line 1: it is not GraphML'],
    [
      '<!DOCTYPE graphml [<!ENTITY e "expanded">]>\n<graphml><graph><node id="&e;"/></graph></graphml>',
      'line 2: it uses an entity of its own',
    ],
  ])('is refused with its line: %j', async (content, message) => {
    await expect(fromFile('a.graphml', content)).rejects.toThrow(message);
  });
});
