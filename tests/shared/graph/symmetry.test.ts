import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { graphService } from '../../../shared/graph/service';
import { openGame } from '../../../shared/graph/service/open';
import { sheetInstruction } from '../../../shared/graph/views/cheat-sheet/words';
import { proofWords } from '../../../shared/graph/views/proof/words';
import { expectAsNaive } from '../../support/games';

const { queries } = graphService;
const open = (game, rules = {}, from = undefined) =>
  openGame({ game, rules, from }, 2 ** 31, noProgress);
const merged = (game, rules = {}, from = undefined) =>
  open(game, { ...rules, symmetry: true }, from);

const ticTacToe = merged('in-a-row');

test('tic-tac-toe has 765 positions, of which the first generations hold 1, 3, 12 and 38', () => {
  const { byGeneration } = queries.summary(ticTacToe, {});
  expect(ticTacToe.overview).toMatchObject({
    positions: 765,
    symmetry: { symmetries: 8, standsFor: 5478 },
  });
  expect(byGeneration.slice(0, 4).map(({ win, loss, draw }) => win + loss + draw)).toEqual([
    1, 3, 12, 38,
  ]);
  expectAsNaive(ticTacToe.solution);
});

const GAMES = [
  ['in-a-row', {}],
  ['in-a-row', { moveLimit: 5 }],
  ['in-a-row', { columns: 4, gravity: true }],
  ['in-a-row', { rows: 2, columns: 4 }],
  ['in-a-row', {}, '..X/.../...'],
  ['mu-torere', {}],
  ['hexapawn', {}],
  ['morris', {}],
  ['hex', {}],
  ['sim', { points: 5 }],
  ['dots-and-boxes', {}],
];

test.each(GAMES)('a line of %s %j is shown just as it is without symmetry', (...choice) => {
  const [plain, folded] = [open(...choice), merged(...choice)];
  const told = ({ label, gestures, result }, to, { position }) =>
    JSON.stringify([label, gestures, result, to.distance, to.margin, position]);
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 10, maxLength: 10 }), (choices) => {
      const passed = [];
      const [texts, labels] = [[], []];
      let real = queries.inspect(plain, { at: plain.overview.start });
      let at = folded.overview.start;
      for (const pick of choices) {
        const shown = queries.inspect(folded, { at, passed });
        const ways = shown.moves.flatMap((move) => move.ways.map((way) => ({ ...move, ...way })));
        expect(shown.picture).toEqual(real.picture);
        expect(shown.asPlayed.named).toBe(real.solved.named);
        expect(shown.lastMove?.label).toBe(labels.at(-1));
        expect(ways.map((way) => told(way, way.to, way.leaves)).sort()).toEqual(
          real.moves.map((move) => told(move, move.to, move.to)).sort(),
        );
        if (ways.length === 0) break;
        const way = ways[pick % ways.length];
        passed.push({ ...at, parts: way.gestures[0] });
        texts.push(real.solved.position);
        labels.push(way.label);
        at = way.to;
        real = queries.inspect(plain, { at: { ...way.leaves, side: at.side } });
      }
      const line = [...passed, at];
      const played = queries.asPlayed(folded, { line });
      expect(played.map(({ position }) => position)).toEqual([...texts, real.solved.position]);
      const written = {
        positions: line.map(({ position }) => position),
        side: line[0].side,
        parts: passed.map(({ parts }) => parts),
      };
      const steps = queries.review(folded, { line: written });
      expect(steps.flatMap(({ move }) => move?.label ?? [])).toEqual(labels);
    }),
    { numRuns: 10 },
  );
});

test.each([
  ['in-a-row', {}, ['.O./.../..X', 'XO./.../...', '..X/.XO/O..']],
  ['in-a-row', { moveLimit: 5 }, ['.O./.../..X; 3 left']],
])('a position that is typed in %s %j is reached as it was typed', (game, rules, texts) => {
  const folded = merged(game, rules);
  for (const text of texts) {
    const found = queries.find(folded, { text });
    const line = found.line.map((each, step) => ({ ...each, parts: found.parts[step] }));
    expect(queries.asPlayed(folded, { line }).at(-1).position).toBe(text);
  }
});

/** Plays a move by its name, in tic-tac-toe without symmetry. */
const { game: realGame } = open('in-a-row').solution;
function after(text, name) {
  const moves = realGame.moves(realGame.parse(text).position, 0);
  return realGame.format(moves.find(({ label }) => label === name).to);
}

test('each board in a tree follows from its parent by the move on its arrow', () => {
  const request = {
    kind: 'tree',
    root: ticTacToe.overview.start,
    layout: 'down',
    generations: 4,
    opened: [],
    closed: [],
    reveal: [],
    cutRepeats: false,
  };
  const { nodes, edges } = queries.view(ticTacToe, { request });
  const textOf = (id) => nodes.find((node) => node.id === id).text;
  expect(edges).toHaveLength(3 + 12 + 66);
  for (const { from, to, label } of edges) expect(after(textOf(from), label)).toBe(textOf(to));
});

test('a proof names each answer on the board that the move before it leaves', () => {
  const proof = queries.proof(ticTacToe, { at: ticTacToe.overview.start });
  const { game } = ticTacToe.solution;
  for (const { solved, replies } of proof.defences.flatMap(({ rows }) => rows)) {
    for (const { move, answers } of replies) {
      const moves = [move, ...answers];
      const left = moves.reduce((text, { label }) => after(text, label), solved.position);
      expect(game.format(game.parse(left).position)).toBe(moves.at(-1).to.position);
    }
  }
  expect(proofWords(proof, ['A', 'B'])[0]).toMatch(/By symmetry, the \d+ listed stand for \d+/);
});

test('a cheat sheet shrinks, and says what it stands for', async () => {
  const asked = { side: 1, habit: { sight: 2 }, seconds: 0 };
  const sheet = await queries.cheatSheet(ticTacToe, asked);
  const whole = await queries.cheatSheet(open('in-a-row'), asked);
  expect(sheet.size).toBeLessThan(whole.size / 2);
  expect(sheetInstruction(sheet, ['A', 'B'])).toContain(`the ${sheet.size} listed stand for`);
  expect(sheetInstruction(whole, ['A', 'B'])).not.toContain('symmetry');
});
