import { expect, test } from 'vitest';
import { load } from '../../electron/worker/load';
import { noProgress } from '../../shared/core/progress';
import { TEMPLATES } from '../../shared/games/own/templates';
import { formatValue } from '../../shared/values/algebra/print';
import { totalOf } from '../../shared/values/model/summand';
import { partsOf } from '../../shared/values/service/sums';
import { opened } from '../support/own';
import { algebra } from '../support/values';

const TOADS = `export const start = 'TT..FF';
const swaps = (strip, ...pairs) => pairs.flatMap(([from, to]) => [...strip].flatMap((_, i) =>
  strip.startsWith(from, i) ? [strip.slice(0, i) + to + strip.slice(i + to.length)] : []));
export const leftMoves = (strip) => swaps(strip, ['T.', '.T'], ['TF.', '.FT']);
export const rightMoves = (strip) => swaps(strip, ['.F', 'F.'], ['.TF', 'FT.']);`;

const loaded = (source, rules = {}, from = undefined) =>
  load({ game: 'script', rules: { source, ...rules }, from }, noProgress);
const overviewOf = async (...given) => opened(await loaded(...given)).overview;
const facts = ({ positions, moves, wins, partizan, start }) => [
  [positions, moves, wins, partizan],
  [start.outcome, start.distance, start.value, start.player],
];

test.each([{}, { first: 'right' }, { misere: true }])(
  'Toads and Frogs as rules agrees with the built-in game: %j',
  async (rules) => {
    expect(facts(await overviewOf(TOADS, rules))).toEqual(
      facts(opened({ game: 'toads', rules }).overview),
    );
  },
);

test('a start may name its mover, and need not be reached from the usual one', async () => {
  const { start } = await overviewOf(TOADS, {}, 'Right "TFT.TFF"');
  expect([start.player, start.value, start.outcome]).toEqual(['Right', '↑', 'loss']);
});

test('it is added and negated like any other part', async () => {
  const snort = TEMPLATES.find(({ name }) => name === 'snort').rules.source;
  const graphs = { own: (await loaded(snort, { squares: 3 })).graph };
  const worth = (text) => formatValue(totalOf(partsOf(text, algebra, graphs), algebra));
  expect([worth('own()'), worth('own(.x.)'), worth('own(x..) - own(x..)')]).toEqual([
    worth('+-2'),
    '2',
    '0',
  ]);
  const [negated] = partsOf('-own(.x.)', algebra, graphs);
  expect([0, 1].map((side) => negated.moves(side, 9).length)).toEqual([0, 2]);
});

test('where one player can move for ever, there are outcomes but no values', async () => {
  const source = 'export const start = 0, leftMoves = (n) => [1 - n], rightMoves = () => [];';
  const { start, noValues } = await overviewOf(source);
  expect([start.outcome, noValues]).toEqual(['win', expect.stringContaining('come round again')]);
});

test.each([
  ['export const start = 0, leftMoves = () => [];', 'rightMoves is not exported'],
  ['export const start = 0, leftMoves = () => [], rightMoves = () => 3;', 'rightMoves must return'],
  [`${TOADS} export const ending = () => 'win';`, 'ending cannot go with leftMoves'],
])('%s is refused', async (source, cause) => {
  await expect(loaded(source)).rejects.toThrow(cause);
});
