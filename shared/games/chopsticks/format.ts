import { playerLetter, type Side } from '../../core/players';
import type { Coordinate } from '../../graph/model/game';
import type { Hands } from './hands';
import type { Options } from './options';
import type { Player } from './rules';
import type { Tabletop } from './table';

export function formatHands(hands: Hands): string {
  return `(${hands.join(',')})`;
}

function formatPlayer({ hands, ban }: Player, write: (hands: Hands) => string): string {
  return ban ? `${write(hands)}!${write(ban)}` : write(hands);
}

/** The players' texts, mover first. `firstLetter` is the letter of `players[0]`, if they have any. */
function inTurn(table: Tabletop, write: (hands: Hands) => string, firstLetter?: number): string[] {
  const count = table.players.length;
  return table.players.map((_, offset) => {
    const index = (table.mover + offset) % count;
    const letter = firstLetter === undefined ? '' : playerLetter((firstLetter + index) % count);
    return letter + formatPlayer(table.players[index], write);
  });
}

export function formatTable(table: Tabletop, mover?: Side): string {
  return inTurn(table, formatHands, table.players.length > 2 ? 0 : (table.turn ?? mover)).join(' ');
}

export function formatWithoutBans({ players, mover }: Tabletop): string {
  return formatTable({ players: players.map(({ hands }) => ({ hands, ban: null })), mover });
}

/** The mover's hands, and everyone else's. */
export function coordinatesOf(table: Tabletop): [Coordinate, Coordinate] {
  const { players, mover, turn } = table;
  const texts = inTurn(table, formatHands, players.length > 2 ? 0 : turn);
  const orders = players.map((_, offset) => {
    const { hands, ban } = players[(mover + offset) % players.length];
    return [turn ?? mover, ...hands, ...(ban ?? hands.map(() => -1))];
  });
  return [
    { label: texts[0], order: orders[0] },
    { label: texts.slice(1).join(' '), order: orders.slice(1).flat() },
  ];
}

export function compactTable(rules: Options, table: Tabletop): string {
  const text = inTurn(table, (hands) => hands.join(rules.fingers > 10 ? ',' : '')).join('|');
  const mover = table.players.length > 2 ? table.mover : table.turn;
  return mover === undefined ? text : `${playerLetter(mover)}${text}`;
}
