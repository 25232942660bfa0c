import { tooLarge } from '../../core/errors';
import { NOUGHT, type Fraction } from '../../core/fraction';
import { formatCount, pluralise } from '../../core/text';
import { cellCount, cellOf, strategiesIn, type Matrix } from '../model/matrix';
import { MAX_NODES } from '../model/tree';
import { Tokens, WHOLE } from './efg-tokens';
import { formatString } from './efg-writer';

// Gambit's format for matrices. In its order of cells, the first player's strategy changes fastest.

export function isNfg(text: string): boolean {
  return /^\s*NFG\s+\d/i.test(text);
}

/** The matrix's cell for each of the file's, in turn. */
function fileOrder(counts: number[]): number[] {
  const reversed = [...counts].reverse();
  return Array.from({ length: cellCount(counts) }, (_, place) =>
    cellOf(strategiesIn(place, reversed).reverse(), counts),
  );
}

function readStrategies(tokens: Tokens, players: number): string[][] {
  const { at } = tokens;
  const given = tokens.list('the strategies', () =>
    tokens.next === '{'
      ? tokens.list('a player’s strategies', () => tokens.label('a name, or a closing brace,'))
      : Number(tokens.word('a number of strategies', WHOLE)),
  );
  const counts = given.map((each) => (typeof each === 'number' ? each : each.length));
  if (counts.length !== players)
    throw tokens.fault(
      `there are strategies for ${pluralise(counts.length, 'player')}, and the game has ${players}`,
      at,
    );
  if (counts.includes(0)) throw tokens.fault('a player has no strategies', at);
  if (cellCount(counts) > MAX_NODES)
    throw tokens.fault(`a matrix is limited to ${formatCount(MAX_NODES)} cells`, at, tooLarge);
  return given.map((each) =>
    typeof each === 'number' ? Array.from({ length: each }, (_, i) => String(i + 1)) : each,
  );
}

function readOutcome(tokens: Tokens, players: number): Fraction[] {
  const { at } = tokens;
  if (!tokens.take('{')) throw tokens.unexpected('an outcome in braces, or a closing brace,');
  tokens.label('the outcome’s name');
  const payoffs: Fraction[] = [];
  while (!tokens.take('}')) payoffs.push(tokens.number('a payoff, or a closing brace,'));
  if (payoffs.length === players) return payoffs;
  throw tokens.fault(
    `this outcome has ${pluralise(payoffs.length, 'payoff')}, but the game has ${pluralise(players, 'player')}`,
    at,
  );
}

/** Gives a function that reads the next cell, whether the file has payoffs or a list of outcomes. */
function cellReader(tokens: Tokens, players: string[]): (where: string) => Fraction[] {
  if (tokens.next !== '{') return (where) => players.map(() => tokens.number(`a payoff ${where}`));
  const outcomes = [
    players.map(() => NOUGHT),
    ...tokens.list('the outcomes', () => readOutcome(tokens, players.length)),
  ];
  return (where) => {
    const { at } = tokens;
    const number = Number(tokens.word(`the outcome’s number ${where}`, WHOLE));
    if (number < outcomes.length) return outcomes[number];
    throw tokens.fault(`there is no outcome ${number}, as ${outcomes.length - 1} are listed`, at);
  };
}

/** `name` is the file's, for messages. */
export function readNfg(text: string, name: string): Matrix {
  const tokens = new Tokens(text, name);
  tokens.word('“NFG”, with which a Gambit matrix begins,', /^NFG$/i);
  tokens.word('the version, 1,', /^1$/);
  const { title, players } = tokens.heading();
  if (players.length === 0) throw tokens.fault('a matrix needs a player');
  const strategies = readStrategies(tokens, players.length);
  const comment = tokens.comment();

  const order = fileOrder(strategies.map(({ length }) => length));
  const readCell = cellReader(tokens, players);
  const payoffs = Array<Fraction[]>(order.length);
  for (const [place, cell] of order.entries())
    payoffs[cell] = readCell(`for cell ${place + 1} of ${order.length}`);
  if (tokens.next !== '')
    throw tokens.fault(`all ${pluralise(order.length, 'cell')} are filled, but the file goes on`);
  return { title, comment, players, strategies, payoffs };
}

/** `spell` puts each label as the file is to have it. */
export function* writeNfg(matrix: Matrix, spell: (text: string) => string): Iterable<string> {
  const { title, comment, players, strategies, payoffs } = matrix;
  const listOf = (labels: string[]): string =>
    `{ ${labels.map((label) => formatString(spell(label))).join(' ')} }`;
  yield `NFG 1 R ${formatString(spell(title))} ${listOf(players)}\n\n`;
  yield `{ ${strategies.map(listOf).join('\n')}\n}\n${formatString(comment)}\n\n`;
  for (const cell of fileOrder(strategies.map(({ length }) => length)))
    yield `${payoffs[cell].map((payoff) => payoff.toFraction()).join(' ')}\n`;
}
