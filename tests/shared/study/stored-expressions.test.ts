import { expect, test } from 'vitest';
import { parseStudy } from '../../../shared/study/file';
import { rewritingOf } from '../../../shared/study/rewritten';
import { reportOn, worth } from '../../support/values';

const opened = (version, fields) =>
  parseStudy(
    JSON.stringify({ format: 'plyscope-study', version, game: 'nim', rules: {}, ...fields }),
    'old.plyscope',
  );
const sumOf = (parts) => ({ game: 'sum', rules: { parts } });

test.each([1, 2])(
  'an expression in a study of format %i keeps its meaning, and says so',
  (version) => {
    const { sums, rules, notes, view, trees } = opened(version, {
      ...sumOf('5+-2'),
      view: { compareWith: { parts: '5^2' } },
      notes: [{ ...sumOf('5+-2'), position: '5 + -2', text: 'Left is ahead.' }],
      trees: { source: sumOf('1*-1') },
      sums: { line: ['{2|0}*2', '1/2↑3'], equivalence: ['1/8^2', '4^-1'], kept: ['3 * 2'] },
    });
    const games = [rules, view.compareWith, notes[0].rules, trees.source.rules];
    const all = [
      ...games.map(({ parts }) => parts),
      ...sums.line,
      ...sums.equivalence,
      ...sums.kept,
    ];
    expect(all.map(worth).join(' ')).toBe('3 5^^ 3 * 2 1/8 1/64 3^ 3*2');
    for (const expression of all) expect(rewritingOf(expression, sums), expression).toHaveLength(1);
    expect(rewritingOf(rules.parts, sums)[0].remedy.expression).toBe('5+-2');
    // The note's position is still one of its game's.
    expect(reportOn(notes[0].rules.parts).start).toBe(notes[0].position);
  },
);

test('so does each kind of subject in a set', () => {
  const subjects = [
    { sum: '6^2', side: 0, games: {} },
    { game: sumOf('1+-1'), at: '1 + -1' },
    { tree: sumOf('1 up') },
  ];
  const questions = [{ id: 'q', exercise: { kind: 'value' }, subjects }];
  const { sets } = opened(2, { sets: [{ id: 's', title: '', questions }] });
  const [sum, position, tree] = sets[0].questions[0].subjects;
  const all = [sum.sum, position.game.rules.parts, tree.tree.rules.parts];
  expect(all.map(worth)).toEqual(['6^^', '0', '1^']);
});

test('what had one meaning, or is no expression, stays as it was typed', () => {
  const line = ['3*5 + 2↑ + 1/2^10', 'own(a+-b 1/2↑3 1,000)', 'nim(3', ''];
  const study = opened(2, { game: 'script', rules: { parts: '3+-1', source: '' }, sums: { line } });
  expect([study.sums.line, study.rules.parts, study.sums.rewritten]).toEqual([line, '3+-1', []]);
  expect(opened(3, { sums: { line: ['3+-1'] } }).sums.line).toEqual(['3+-1']);
});

test('a starred sum is still found by its text', () => {
  const { sums } = opened(2, { sums: { kept: ['3 *5 - 1/2 *2'] } });
  expect([sums.kept, sums.rewritten]).toEqual([[reportOn('3 *5 + -1/2 *2').text], []]);
});

test('a damaged study is still refused at its place', () => {
  expect(() => opened(2, { ...sumOf('3+-1'), sums: { line: [7] } })).toThrow('sums.line.0');
});
