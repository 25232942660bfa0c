// Draws a game's options from a seed, and grows the game to about the size that is wanted.
import { isDeepStrictEqual } from 'node:util';
import { tooLarge, unlessRefused } from '../../../shared/core/errors';
import { pickFrom, seededRandom } from '../../../shared/core/random';
import { findGame, findTree } from '../../../shared/games';
import { openGame } from '../../../shared/graph/service/open';

export const SEED = Number(process.env.PLYSCOPE_SEED ?? 1);

/** Each name has its own stream, so that a new game or command leaves the others' draws as they were. */
export function randomFor(name) {
  return seededRandom([...name].reduce((hash, c) => (31 * hash + c.charCodeAt(0)) >>> 0, SEED));
}

const between = (least, most, random) => least + Math.floor(random() * (most - least + 1));
const grown = (step, random) => Math.ceil((1 + random()) * 1.25 ** step) + step;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** A board that gains a row and a column by turns. */
function board(step, least = 1) {
  return { rows: least + (step >> 1), columns: least + ((step + 1) >> 1) };
}

/** By game: its options at each step of growth. Every step is given the same random numbers. */
const GROWTH = {
  chopsticks: (step, random) => ({
    ...pickFrom(findGame('chopsticks').listing.presets, random).rules,
    hands: between(2, 3, random),
    fingers: 2 + step,
  }),
  nim: (step, random) => ({
    heaps: times(between(2, 5, random), () => Math.ceil(grown(step, random) / 3)).join(', '),
  }),
  bricks: (step, random) => ({
    take: times(between(2, 5, random), (i) => 3 * i + between(1, 3, random)).join(', '),
    heap: grown(2 * step, random),
  }),
  chomp: (step) => board(step),
  wythoff: (step, random) => ({ heaps: times(2, () => grown(step, random)).join(', ') }),
  chocolate: (step, random) => ({ rows: grown(step, random), columns: grown(step, random) }),
  octal: (step, random) => ({
    code: pickFrom(['0.77', '0.137', '0.07', '0.6', '0.777', '0.165'], random),
    heap: 2 + 2 * step,
  }),
  hackenbush: (step, random) => ({
    picture: times(step + 1, (i) => {
      const foot = between(Math.max(0, i - 4), i, random);
      return `${foot}-${i + 1}:${pickFrom(['L', 'R', 'G'], random)}`;
    }).join(', '),
  }),
  cutcake: (step) => ({ width: board(step).columns, height: board(step).rows }),
  domineering: (step) => board(step),
  'in-a-row': (step, random) => ({ ...board(step, 2), length: between(3, 4, random) }),
  toads: (step) => ({
    strip: 'T'.repeat(1 + step / 3) + '.'.repeat((4 + step) / 3) + 'F'.repeat((5 + step) / 3),
  }),
  clobber: (step, random) => ({ board: `${between(1, 3, random)}x${1 + step}` }),
  morris: (step) => ({ pieces: 3 + step }),
  'mu-torere': (step) => ({ pieces: 3 + step }),
  hexapawn: (step, random) => ({ rows: between(3, 5, random), columns: 1 + step }),
  dodgem: (step) => ({ size: 2 + step }),
  hex: (step) => ({ size: 2 + step }),
  // Seven points are past the limit, or take minutes with symmetry.
  sim: (step) => ({ points: Math.min(6, 3 + step) }),
  'dots-and-boxes': (step) => board(step),
  kalah: (step, random) => ({ holes: between(2, 3, random), seeds: 1 + step }),
  sum: (step, random) => {
    const names = times(3, () => pickFrom(['nim', 'bricks', 'kayles', 'dawson'], random));
    const parts = names.map((name, i) => `${name}(${1 + Math.floor((step + i) / 2)})`);
    return { parts: [...parts, pickFrom(['*2', 'toads(T.F)', '1/2'], random)].join(' + ') };
  },
};

/** Switches that any game which has them can take, whatever its other options. */
const SWITCHES = ['misere', 'symmetry', 'gravity', 'ediblePoison', 'diagonals', 'emptyCapture'];

function rulesAt(game, step, draw) {
  const random = randomFor(`${game} ${draw}`);
  const { options } = findGame(game).listing;
  const sized = options.some(({ name, type }) => type !== 'switch' && name !== 'moveLimit');
  if (sized && !GROWTH[game]) throw new Error(`Add ${game} to GROWTH in ${import.meta.filename}.`);
  const switches = options.filter(({ name }) => SWITCHES.includes(name));
  const switched = Object.fromEntries(switches.map(({ name }) => [name, random() < 0.35]));
  return { ...GROWTH[game]?.(step, random), ...switched };
}

const MOST_STEPS = 60;
const AVAILABLE_BYTES = 2 ** 30;

/** Estimates may be far too high, so a step is solved unless its estimate is this many times what is wanted. */
const OVERESTIMATE = 300;

/** Positions that are held as values cost so much more that such a game is timed at this share of the size. */
const SHARE_FOR_VALUES = 0.1;

/**
 * The game with about this many moves, and with ten times as many, as nearly as its options allow.
 * A game of one size comes once. Each `draw` has its own options.
 */
export function smallAndLarge(game, moves, draw = '') {
  const steps = [];
  let wanted = moves;
  for (let step = 0; step < MOST_STEPS; step++) {
    const rules = rulesAt(game, step, draw);
    if (step > 0 && isDeepStrictEqual(rules, rulesAt(game, step - 1, draw))) continue;
    const ruleSet = unlessRefused(() => findGame(game).ruleSet(rules));
    const estimate = ruleSet && unlessRefused(() => ruleSet.estimate(undefined));
    if (!estimate) continue;
    if (estimate.stores === 'values' || estimate.listedMoves)
      wanted = Math.min(moves, Math.max(2000, moves * SHARE_FOR_VALUES));
    if (steps.length > 0 && estimate.moves > OVERESTIMATE * 10 * wanted) break;
    const giveUp = (_, positions, total) => {
      if (total === null && positions > Math.max(10 * wanted, 50_000)) throw tooLarge('Too many.');
    };
    const opened = unlessRefused(() => openGame({ game, rules }, AVAILABLE_BYTES, giveUp));
    if (!opened && steps.length > 0) break;
    if (!opened) continue;
    const count = Math.max(1, opened.solution.moveCount);
    // The next step is likely to grow as this one did, so stop if that would be further from the mark.
    const growth = Math.max(1, count / (steps.at(-1)?.moves ?? count));
    steps.push({ game, rules, moves: count, start: opened.overview.start.named });
    if (count * Math.sqrt(growth) > 10 * wanted) break;
  }
  const nearest = (size) =>
    steps.reduce((best, each) => (off(each, size) < off(best, size) ? each : best));
  return [...new Set([nearest(wanted), nearest(10 * wanted)])];
}

const off = ({ moves }, size) => Math.abs(Math.log(moves / size));

/** Trees with chance, each small and at about ten times the nodes. */
export function treePairs() {
  const random = randomFor('trees');
  const cards = between(4, 6, random);
  const faces = between(7, 12, random);
  const legs = between(2, 3, random);
  return [
    [cards, 3 * cards].map((cards) => ({ game: 'poker', rules: { cards } })),
    [3, 4].map((dice) => ({ game: 'dice', rules: { dice, faces } })),
    [legs, 20].map((legs) => ({ game: 'centipede', rules: { legs } })),
  ];
}

/** A sum to be valued, and one of ten times the parts. */
export function sumPair() {
  const random = randomFor('sums');
  const part = () =>
    pickFrom(
      [
        `nim(${between(1, 30, random)})`,
        `kayles(${between(1, 30, random)})`,
        `cutcake(${between(1, 8, random)}, ${between(1, 8, random)})`,
        `domineering(2, ${between(1, 4, random)})`,
        `hackenbush(${times(5, () => pickFrom(['L', 'R'], random)).join('')})`,
      ],
      random,
    );
  return [2, 20].map((parts) => ({ parts, expression: times(parts, part).join(' + ') }));
}

/** What a tab of Sums is given, small and large. Three of them do not show the workspace's sum. */
export function sumsFor(tab) {
  if (tab === 'birthdays')
    return [1, 4].map((day) => ({ parts: 2 ** (day + 1) - 1, noun: 'numbers', state: { day } }));
  if (tab === 'hackenbush')
    return [3, 30].map((edges) => ({
      parts: edges,
      noun: 'edges',
      state: { drawing: GROWTH.hackenbush(edges - 1, randomFor('drawing')).picture },
    }));
  return sumPair().map(({ parts, expression }) => ({
    parts,
    noun: 'parts',
    state: tab === 'equivalence' ? { equivalence: [expression, '*'] } : { line: [expression] },
  }));
}

/** The options that differ from the game's usual ones, as a command line would give them. */
export function argumentsOf({ game, rules }) {
  const { options } = (findTree(game) ?? findGame(game)).listing;
  const changed = options.filter(({ name, default: usual }) => (rules[name] ?? usual) !== usual);
  return [game, ...changed.flatMap(({ name }) => ['--set', `${name}=${rules[name]}`])];
}

export const nameOf = (choice) => argumentsOf(choice).join(' ').replaceAll('--set ', '');
