import { expect, test } from 'vitest';
import { graphReport, REPORT_SECTION_NAMES, REPORT_SHEET } from '../../../shared/graph/report';
import { graphService } from '../../../shared/graph/service';
import { defenceTable } from '../../../shared/graph/views/proof/words';
import { strategyAsTable } from '../../../shared/graph/tables';
import { notesOn } from '../../../shared/study/notes';
import { workOfSolved } from '../../../shared/study/wording';
import { opened } from '../../support/own';

const { queries } = graphService;
const symmetric = opened({ game: 'in-a-row', rules: { symmetry: true } });

/** Tic-tac-toe by hand: the position after some moves, each written `r2c1` or `row 2, column 1`. */
function after(named, ...moves) {
  let [player, board] = named.split(' ');
  for (const move of moves) {
    const [row, column] = move.match(/\d/g).map(Number);
    const cell = 4 * (row - 1) + column - 1;
    expect(board[cell]).toBe('.');
    board = board.slice(0, cell) + (player === 'A' ? 'X' : 'O') + board.slice(cell + 1);
    player = player === 'A' ? 'B' : 'A';
  }
  return `${player} ${board}`;
}

function blocksOf(open, sections, notes = [], content = undefined) {
  const facts = queries.report(open, { noted: notes.map(({ at }) => at) });
  return graphReport(facts, sections, { notes, sheet: null, content }).blocks;
}

const ofKind = (blocks, kind) => blocks.filter((block) => block.kind === kind);

test('with symmetry, every table shows what its moves really leave', () => {
  const [firstMoves] = ofKind(blocksOf(symmetric, ['verdict']), 'table');
  expect(firstMoves.table.rows).toHaveLength(3);
  for (const [move, leaves] of firstMoves.table.rows)
    expect(leaves).toBe(after('A .../.../...', move));

  const { strategy, proof, overview } = queries.report(symmetric, {});
  for (const [from, , move, leaves] of strategyAsTable(strategy.rows).rows)
    expect(leaves).toBe(after(from, move));

  for (const defence of proof.defences) {
    const listed = defence.rows.map(({ solved }) => solved.named);
    let from;
    for (const [, heading, move, answer, left] of defenceTable(defence, overview.sides).rows) {
      from = heading || from;
      const real = answer ? after(from, move, answer) : after(from, move);
      expect(left).toContain(real);
      const number = /no\. (\d+)/.exec(left)?.[1];
      if (number) expect(left.startsWith('like')).toBe(listed[number - 1] !== real);
    }
  }

  const lines = ofKind(blocksOf(symmetric, ['pathways'], [], { positions: 'text' }), 'table');
  expect(lines).toHaveLength(4);
  for (const { rows } of lines.map(({ table }) => table))
    for (const [step, [, player, board, move]] of rows.slice(0, -1).entries())
      expect(after(`${player} ${board}`, move)).toContain(rows[step + 1][2]);
});

test('symmetry keeps a game’s notes and words, and a note has its board where play reaches it', () => {
  const on = { game: 'in-a-row', rules: symmetric.overview.rules };
  const off = { ...on, rules: opened({ game: 'in-a-row', rules: {} }).overview.rules };
  expect(workOfSolved(on, [])).toBe(workOfSolved(off, []));
  const notes = notesOn(on, [
    { ...off, position: '.../X../...', side: 1, named: 'B .../X../...', text: 'An edge' },
    { ...off, position: 'XXX/XXX/...', text: 'Never' },
  ]);
  const blocks = blocksOf(symmetric, ['notes'], notes);
  expect(blocks.map((block) => block.caption?.text ?? block.text ?? block)).toEqual([
    'Notes',
    'Note 1',
    'The position of note 1, B .../X../...',
    'An edge',
    'XXX/XXX/...',
    'Never',
  ]);
});

test('a board game’s pathways are strips, and no section is empty', () => {
  expect(ofKind(blocksOf(symmetric, ['pathways']), 'figure')).toHaveLength(4);
  const blocks = blocksOf(opened({ game: 'in-a-row', rules: {} }), REPORT_SECTION_NAMES);
  expect(ofKind(blocks, 'section').at(-1).text).toBe('The proof');
  expect(JSON.stringify(ofKind(blocks, 'referring'))).toContain('too large to print');
});

test('work ends the search for a report’s cheat sheet, whatever time is allowed', async () => {
  const sheetOf = (choice, seconds) =>
    queries.cheatSheet(opened({ ...choice, rules: {} }), { ...REPORT_SHEET, seconds });
  const hard = { game: 'hare-and-hounds' };
  const sheet = await sheetOf(hard, 60);
  expect(sheet.bound).toBeLessThan(sheet.size);
  expect(await sheetOf(hard, 120)).toEqual(sheet);
  expect(await sheetOf({ game: 'chopsticks', preset: 'expanded' }, 60)).toMatchObject({
    size: 34,
    bound: 34,
  });
}, 60_000);
