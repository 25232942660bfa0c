import { expect, test } from 'vitest';
import { search } from '../../../shared/core/search';
import { GLOSSARY } from '../../../shared/lessons/glossary';

const find = (text) =>
  search(GLOSSARY, text, ({ name, meaning }) => ({ name, about: meaning })).map(({ name }) => name);

test.each([
  ['nim sum', 'Nim-sum'],
  ['nimsum', 'Nim-sum'],
  ['P position', 'N and P positions'],
  ['N-positions', 'N and P positions'],
  ['misere', 'Misère'],
  ['  SPRAGUE grundy ', 'Sprague-Grundy theorem'],
  ['subgame perfect', 'Subgame-perfect'],
  ['traps', 'Trap'],
  ['position', 'Position'],
  ['nash', 'Equilibrium'],
])('the glossary finds “%s” first as %s', (text, name) => {
  expect(find(text)[0]).toBe(name);
});

test('nothing typed finds everything, and a word that is not there finds nothing', () => {
  expect(find(' ')).toHaveLength(GLOSSARY.length);
  expect(find('nim zebra')).toEqual([]);
});

test('what shows a thing comes before its definition, and that before other names with its words', () => {
  const items = [
    { name: 'Minimax and alpha-beta', about: '' },
    { name: 'Alpha-beta', about: '', isDefinition: true },
    { name: 'Alpha-beta pruning', about: '', isShowing: true },
  ];
  expect(search(items, 'alpha beta', (item) => item)).toEqual([items[2], items[1], items[0]]);
});
