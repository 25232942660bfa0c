import { describe, expect, it } from 'vitest';
import { contentsOf } from '../../../electron/storage/contents';
import { withMatrixRead } from '../../../electron/storage/table-file';
import { Answers } from '../../../shared/core/reading';
import {
  efgOf,
  readSearchTree,
  searchTreeForm,
  treeOfSketch,
} from '../../../shared/strategic/formats/search-tree';
import {
  writeList,
  writeSearchTree,
} from '../../../shared/strategic/formats/search-tree/list-writer';
import { randomSketch } from '../../../shared/strategic/model/sketch';

const read = (text: string, answers = '') => readSearchTree(text, 'It', new Answers(answers));
const listed = (text: string, answers = '') => writeList(read(text, answers));

describe('a tree for a search', () => {
  it.each([
    '[[4,-1],[2,9]]',
    '\ufeff[\r\n  [4, −1,],\r\n  [2, 9],\r\n]\r\n',
    "'((4 -1) (2 9))",
    '{{4, -1}, {2, 9}}',
    '[4 -1; 2 9]',
    '```python\n# Week 3\ntree = [[4, -1], (2, 9.0)]  # two moves\n```',
    'const tree = [[4, - 1], [2, 18/2]];',
    '(A (B 4 -1) (C 2 9))',
    "('A', [('B', [4, -1]), ('C', [('F', 2), ('G', 9)])])",
    '{"A": {"B": [4, -1], "C": {"F": 2, "G": 9}}}',
    '{"value": null, "children": [{"children": [{"value": 4, "children": []}, {"value": "-1"}]}, {"children": [2, 9]}]}',
    '2: 4 -1 2 9',
    '2\n4, -1, 2, 9',
    'Branching factor: 2\nLeaves: [4, -1, 2, 9]',
    'b=2, d=2\n4 -1 2 9',
    'from,to,value\nA,B,\nA,C,\nB,D,4\nB,E,-1\nC,F,2\nC,G,9',
    'Week 3\n\nNode;Parent;Value\nA;;\nB;A;\nC;A;\nD;B;4,0\nE;B;-1\nF;C;2\nG;C;9',
  ])('is read from %j', (text) => {
    expect(listed(text)).toBe('[[4, -1], [2, 9]]');
    expect(searchTreeForm(text)).not.toBeNull();
  });

  it.each(['[5, [[2, 9], 1]]', 'MIN: [[1/2, 3], 4]', '[[1/4: [1, 2], 3/4: MAX: [0, 7]], 3]'])(
    'writes %s as it was read',
    (text) => expect(listed(text)).toBe(text),
  );

  it.each([
    '[[1/3: [1, 2], 2/3: MAX: [0, 7]], 3]',
    'Top: [Left: [x: 4, y: -1/2], "Far right": [2, 9]]',
    'R: [333/1000: S: [1, 2], 667/1000: t: 5, 0: 6]',
  ])('copies %s as it was typed', (text) => expect(writeSearchTree(read(text))).toBe(text));

  it.each([
    'MIN first\nTop: [Left: [4, 1], 2]',
    'from,to,move,probability,value\nA,B,heads,0.3333,1\nA,C,tails,0.6667,\nC,D,stop,,2.5',
    'from;to;move;value\nA;value;1,5 2;1\nA;MIN;1 1/2 – `3`;2\nA;"a ""b"" \\ #";x - 1;3',
  ])('copies %j with every name, mover and probability', (text) => {
    const tree = read(text);
    expect(efgOf(read(writeSearchTree(tree)))).toBe(efgOf(tree));
  });

  it('reads an escaped line break or tab in a name as a space', () => {
    const name = 'one\r\ntwo\tthree \\n';
    const [root] = read(JSON.stringify({ name, children: [1] })).nodes;
    expect(root.name).toBe('one two three \\n');
  });

  it('takes MIN first, and probabilities in records', () => {
    expect(listed('MIN first\n[[1,2],3]')).toBe('MIN: [[1, 2], 3]');
    expect(listed('{children: [{probability: 25%, value: 8}, {p: .75, value: 0}]}')).toBe(
      '[0.25: 8, 0.75: 0]',
    );
  });

  it('letters inner nodes by level, and names the moves after them', () => {
    const { sets } = read('[[[1,2],3],[4,5]]');
    expect(sets.map(({ nodes, actions }) => `${nodes[0].name} ${actions[0]}`)).toEqual([
      'A a1',
      'B b1',
      'D d1',
      'C c1',
    ]);
  });

  it.each([
    ['[[1,2],\n [3,4', 'line 2, column 2: this “[” is never closed'],
    ['tree = [[1,2],[x,4]]', 'line 1, column 16: “x” is not a number'],
    ['[[1,2),3]', 'line 1, column 6: “)” does not match'],
    ['[[1,2]],3]', 'line 1, column 9: “3” comes after'],
    ['[1,,2]', 'line 1, column 4: a value is missing'],
    ['[1,[]]', 'line 1, column 4: this “[” holds nothing'],
    ['[1/2: 1, 1/3: 2]', 'add up to 5/6'],
    ['3: 1 2 3 4', 'this row has 4'],
    ['from,to,value\nA,B,1\nA,C,', 'line 3, column 2: the leaf “C” has no value'],
    ['from,to,value\nA,B,\nB,A,', 'no cycles'],
    ['['.repeat(100_000), 'limited to 500 levels'],
  ])('refuses bad text, case %#', (text, cause) => expect(() => read(text)).toThrow(cause));

  it.each([
    ['[1,5; 2,5]', 'decimal-comma', '[3/2, 5/2]'],
    ['[1,5; 2,5]', 'separator', '[[1, 5], [2, 5]]'],
    ['[1,000, 2,500]', 'thousands', '[1000, 2500]'],
    ['[1 1/2, 3]', 'mixed-number', '[3/2, 3]'],
    ['from;to;value\nA;B;4,5\nA;C;1.900', 'thousands', '[9/2, 1900]'],
    ['from;to;value\nA;B;4\nA;C;1,250', 'decimal', '[4, 5/4]'],
    ['1 2 3 4', 'branching-2', '[[1, 2], [3, 4]]'],
  ])('asks about %s, and takes %s', (text, answer, list) => {
    expect(() => read(text)).toThrow(/\?$/);
    expect(listed(text, answer)).toBe(list);
  });

  it('is drawn at random by its seed, within its range and the limit', () => {
    const settings = { branching: 3, depth: 4, least: -1, most: 1, seed: 7 };
    const draw = (more = {}) => writeList(treeOfSketch(randomSketch({ ...settings, ...more }), ''));
    expect(draw().match(/-?\d+/g)).toHaveLength(81);
    expect(new Set(draw().match(/-?\d+/g))).toEqual(new Set(['-1', '0', '1']));
    expect(draw()).toBe(draw());
    expect(draw({ seed: 8 })).not.toBe(draw());
    expect(() => draw({ depth: 16 })).toThrow('limited to');
  });

  it.each([
    ['a.txt', '[5, [[2, 9], 1]]', 'EFG'],
    ['a.json', '{"name": "A", "children": [{"value": 1}]}', 'EFG'],
    ['a.txt', '[[3, 0], [5, 1]]', 'NFG'],
    ['a.csv', 'from,to,value\nA,B,1', 'graph'],
  ])('leaves other files as they were: %s holding %j opens as %s', (name, text, kind) => {
    const opened = withMatrixRead(contentsOf(Buffer.from(text), name), true, new Answers());
    expect('efg' in opened ? opened.efg.slice(0, 3) : 'graph').toBe(kind);
  });
});
