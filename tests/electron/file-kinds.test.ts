import { expect, test } from 'vitest';
import { contentsOf } from '../../electron/storage/contents';
import { withMatrixRead } from '../../electron/storage/table-file';
import { decodeText } from '../../electron/storage/text';
import { Answers } from '../../shared/core/reading';
import { fromFile } from '../support/own';

function kindOf(rows, read?, expectsMatrix = false) {
  const contents = contentsOf(Buffer.from(rows.replaceAll(' / ', '\n')), 'a.csv');
  return 'efg' in withMatrixRead(contents, expectsMatrix, new Answers(read)) ? 'matrix' : 'moves';
}

test.each([
  ['1,2,3,4 / 5,6,7,8', 'matrix'],
  ['3,-1 / -2,4', 'matrix'],
  [',Heads,Tails / Heads,1,-1 / Tails,-1,1', 'matrix'],
  ['"","V1","V2" / "1",7,4 / "2",3,6', 'matrix'],
  ['Up,3,-1 / Down,-2,4', 'matrix'],
  ['2,1 / 1,0', 'moves'],
  ['3,2,1 / 2,1,1 / 1,0,1', 'moves'],
  ['from,to / 3,-1 / -2,4', 'moves'],
  ['a,b / c,d', 'moves'],
])('%j is plainly %s', (rows, kind) => {
  expect(kindOf(rows)).toBe(kind);
});

test.each(['2,1 / 1,2', '4,1,2 / 1,3,0 / 3,2,5', ',0,1 / 0,3,2 / 1,2,1 / 2,1,0'])(
  '%j may be either, unless a matrix is expected',
  (rows) => {
    expect(() => kindOf(rows)).toThrow('Is it a matrix of payoffs, or a list of moves?');
    expect([kindOf(rows, 'matrix'), kindOf(rows, 'moves')]).toEqual(['matrix', 'moves']);
    expect(kindOf(rows, '', true)).toBe('matrix');
  },
);

test.each([
  ['a.gbt', 'anything', 'a Gambit workbook'],
  ['a.ef', 'player 1 name I', 'draw_tree'],
  ['a.txt', 'player 1 name I\nlevel 0 node 1 player 1', 'draw_tree'],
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
