import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { seededRandom } from '../../../shared/core/random';
import { GAMES } from '../../../shared/games';
import { refOf } from '../../../shared/graph/drawing/drawing';
import { graphService } from '../../../shared/graph/service';
import { stepsAlong } from '../../../shared/graph/way';
import { SnapshotReader } from '../../../shared/graph/snapshot/reader';
import { takeSnapshot } from '../../../shared/graph/snapshot/writer';
import { notesForPage } from '../../../shared/study/notes';
import { anyGraph } from '../../support/games';
import { naiveSolve } from '../../support/naive';
import { lateStartOf } from '../../support/presets';

const open = (game, rules = {}, preset = undefined, from = undefined) =>
  graphService.open({ game, rules, preset, from }, null, noProgress);

/** Through JSON, as a page gets it. */
const plain = (value) => JSON.parse(JSON.stringify(value));
const readerOf = (solved, request = {}) =>
  new SnapshotReader(plain(takeSnapshot(solved, { notes: [], ...request }).snapshot));

const byLabel = (a, b) => a.label.localeCompare(b.label);
const factsOf = ({ label, gestures, result, quality, to }) => ({
  label,
  gestures,
  result,
  quality,
  to: [to.player, to.winner, to.distance, to.margin],
});

/** Plays the same random games in a snapshot and in the window's service, and compares all that is seen. */
function expectSamePlay(reader, solved, games = 2) {
  const random = seededRandom(30);
  for (let game = 0; game < games; game++) {
    let visit = reader.start;
    let at = refOf(solved.overview.start);
    const passed = [];
    while (passed.length < 30) {
      const seen = graphService.queries.inspect(solved, { at, passed });
      const picture = { ...seen.picture, lastMove: undefined, before: undefined };
      expect(visit.picture).toEqual(plain(picture));
      if (visit.stop === 'edge') break;
      const moves = reader.moves(visit).sort(byLabel);
      const wanted = [...seen.moves].sort(byLabel);
      expect(moves.map(factsOf)).toEqual(wanted.map(factsOf));
      expect(visit.stop).toBe(moves.length === 0 ? 'end' : null);
      if (visit.stop) break;
      const place = Math.floor(random() * moves.length);
      passed.push(at);
      visit = reader.after(visit, moves[place]);
      at = refOf(wanted[place].to);
    }
  }
}

test.each(GAMES.map(({ listing }) => [listing.name, listing.presets[0].name]))(
  'a snapshot of %s shows what the window shows',
  (game, preset) => {
    const solved = open(game, {}, preset, lateStartOf(game, preset));
    const depth = solved.overview.positions > 3000 ? 3 : undefined;
    expectSamePlay(readerOf(solved, { depth }), solved);
  },
);

test('so does one of three players', () => {
  const solved = open('chopsticks', { players: 3, fingers: 3 }, 'base');
  expectSamePlay(readerOf(solved), solved);
});

test.each([
  ['in-a-row', {}],
  ['dots-and-boxes', {}],
  ['hexapawn', {}],
  ['morris', { moveLimit: 7 }],
  ['sim', { points: 5 }],
])('with symmetry, %s plays as it does without, and its board never flips', (game, rules) => {
  const merged = open(game, { ...rules, symmetry: true });
  const whole = open(game, rules);
  expect(merged.overview.positions).toBeLessThan(whole.overview.positions);
  expectSamePlay(readerOf(merged), whole, 10);
});

test('in any graph, each state has the outcome that a naive solver finds', () => {
  fc.assert(
    fc.property(anyGraph, (solution) => {
      const { graph, value } = naiveSolve(solution.game);
      const overview = {
        start: { position: '0', side: solution.game.first },
        sides: ['A', 'B'],
        rules: {},
      };
      const reader = readerOf({ solution, overview });
      const positions = new Map([[0, solution.game.start]]);
      const visits = [reader.start];
      for (const visit of visits) {
        const position = positions.get(visit.index);
        const { outcome, distance } = value(position);
        const winner = { win: visit.side, loss: 1 - visit.side, draw: null }[outcome];
        expect(visit.winner).toBe(winner);
        if (winner !== null) expect(visit.distance).toBe(distance);
        const moves = reader.moves(visit);
        expect(moves).toHaveLength(graph.get(position).length);
        if (moves.length > 0) expect(moves[0]).toMatchObject({ result: outcome, quality: 'best' });
        for (const move of moves.filter(({ to }) => !positions.has(to.index))) {
          positions.set(move.to.index, solution.game.parse(move.label.slice(3)).position);
          visits.push(reader.after(visit, move));
        }
      }
    }),
  );
});

test('past 50,000 positions it is refused, with the greatest depth that fits', () => {
  const solved = open('in-a-row', { rows: 3, columns: 4 });
  const take = (depth) => takeSnapshot(solved, { notes: [], depth });
  const { refusal, deepest } = take();
  expect(refusal).toContain('more than the 50,000 positions');
  expect(take(deepest + 1).deepest).toBe(deepest);
  // Two moves on twelve cells.
  expect(take(2).snapshot).toMatchObject({ positions: 1 + 12 + 12 * 11, depth: 2 });
});

test('a note is reached with the board as its author had it, and one off the page is counted', () => {
  const whole = open('in-a-row');
  const game = { game: 'in-a-row', rules: whole.overview.rules };
  const texts = ['.../.O./..X', '..X/.O./...', 'XO./XO./X..'];
  const written = texts.map((position) => ({
    ...game,
    position,
    text: position,
    bookmarked: false,
  }));
  const merged = open('in-a-row', { symmetry: true });
  const notes = notesForPage({ ...game, rules: merged.overview.rules }, written);
  const { snapshot, notesLeftOut } = takeSnapshot(merged, { notes, depth: 3 });
  expect(notesLeftOut).toBe(1);
  const reader = new SnapshotReader(snapshot);
  const { game: rules } = whole.solution;
  expect(snapshot.notes.map((note) => reader.lineTo(note).at(-1).picture)).toEqual(
    texts.slice(0, 2).map((text) => rules.picture(rules.parse(text).position, 0)),
  );
});

test('a limit on moves is counted from where the page begins', () => {
  const solved = open('nim', { moveLimit: 6 });
  const { moves } = graphService.queries.inspect(solved, { at: refOf(solved.overview.start) });
  expect(readerOf(solved).snapshot.movesLeft).toBe(6);
  expect(readerOf(solved, { under: refOf(moves[0].to) }).snapshot.movesLeft).toBe(5);
});

test('a note for either mover is met with both, and listed once', () => {
  const notes = [{ position: '2', text: 'Take both.', bookmarked: false }];
  const reader = readerOf(open('bricks', { heap: 4 }), { notes });
  const placed = reader.snapshot.notes.map((note) => [reader.visitAt(note).player, note.isRepeat]);
  expect(placed).toEqual([
    ['B', false],
    ['A', true],
  ]);
});

test.each([false, true])('a note keeps its line, with symmetry %s', (symmetry) => {
  const solved = open('in-a-row', { symmetry });
  const walked = ['.../.../...', '.../.X./...', '.../.XO/...', '.../.XO/..X'];
  const positions = walked.map((board, step) => `${'AB'[step % 2]} ${board}`);
  const position = positions[3];
  const line = { positions, side: 0 };
  const movesTo = (line, request) => {
    const notes = [{ position, line, text: '', bookmarked: true }];
    const reader = readerOf(solved, { notes, ...request });
    const visits = reader.lineTo(reader.snapshot.notes[0]).slice(1);
    return visits.map(({ lastMove }) => lastMove.label.replace(/\D/g, ''));
  };
  expect(movesTo(line)).toEqual(['22', '23', '33']);
  expect(movesTo(line, { under: { position: positions[1], side: 1 } })).toEqual(['23', '33']);
  const found = graphService.queries.find(solved, { text: position, kept: [line] });
  const steps = graphService.queries.asPlayed(solved, { line: stepsAlong(found) });
  expect(steps.map((step) => step.position.slice(-11))).toEqual(walked);

  // A line that these rules do not allow gives way to a shortest one.
  const broken = { positions: [positions[0], position], side: 0 };
  expect(movesTo(broken)).toHaveLength(3);
  expect(graphService.queries.find(solved, { text: position, kept: [broken] }).line).toHaveLength(
    4,
  );
});
