import type { Words } from '../../conditions/vocabulary';
import { playerLetter, type Side } from '../../core/players';
import { formatList, superscript } from '../../core/text';
import type { Move } from '../../figure/pictures/move';
import { cellPart } from '../../figure/pictures/picture';
import type { Turns, ValueGame } from '../../graph/model/game';
import { compactTable, coordinatesOf, formatHands, formatTable, formatWithoutBans } from './format';
import { sorted, type Hands } from './hands';
import { seatOf, type Options } from './options';
import { parseTable } from './parse';
import { meritsOf } from './preferences';
import {
  actionsAt,
  endingOf,
  isOver,
  namesMover,
  sameTable,
  startingTable,
  type Action,
  type Tabletop,
} from './table';

function otherHands({ players, mover }: Tabletop): Hands {
  if (players.length === 2) return players[1].hands;
  return sorted(players.flatMap(({ hands }, player) => (player === mover ? [] : hands)));
}

const PARTS: Words<Tabletop> = {
  mine: {
    type: 'list',
    read: ({ players, mover }) => players[mover].hands,
    about: 'the hands of the player to move; mine[0] is the highest',
    highestFirst: true,
  },
  theirs: {
    type: 'list',
    read: otherHands,
    about: 'the other hands; theirs[0] is the highest',
    highestFirst: true,
  },
};

function turnsOf(rules: Options): Turns<Tabletop> | undefined {
  if (namesMover(rules)) {
    return {
      sideNames: [playerLetter(0), playerLetter(1)],
      reportsForFirstSide: false,
      side: ({ turn = 0 }) => turn,
      player: ({ turn = 0 }) => playerLetter(turn),
    };
  }
  if (rules.players === 2) return undefined;
  const letters = Array.from({ length: rules.players }, (_, player) => playerLetter(player));
  return {
    sideNames: [rules.seat, formatList(letters.filter((letter) => letter !== rules.seat))],
    reportsForFirstSide: true,
    side: ({ mover }) => (mover === seatOf(rules) ? 0 : 1),
    player: ({ mover }) => playerLetter(mover),
  };
}

/** Where a player is in the picture. With two, `players[0]` is whoever moves. */
function placeOf(table: Tabletop, player: number, mover: Side): number {
  return table.players.length === 2 ? player ^ (table.turn ?? mover) : player;
}

function describeAction(
  table: Tabletop,
  action: Action,
): Pick<Move<Tabletop>, 'label' | 'action' | 'arrow'> {
  if (action.kind === 'pass') return { label: 'pass', action: '–' };
  if (action.kind === 'swap') return { label: 'swap hands', action: '↔' };
  const own = table.players[table.mover].hands;
  const strength = own[action.hand];
  if (action.kind !== 'hit') {
    const result = formatHands(action.result);
    const label =
      action.kind === 'transfer'
        ? `transfer to ${result}`
        : `hit own ${own[action.target]} with ${strength}`;
    return {
      label,
      action: `→${result}`,
      arrow: action.kind === 'transfer' ? 'transfer' : 'hit own',
    };
  }
  const count = table.players[action.victim].hands[action.target];
  const victim = table.players.length > 2 ? playerLetter(action.victim) : '';
  return {
    label: `hit ${victim && `${victim}'s `}${count} with ${strength}`,
    action: `${superscript(strength)}${count}${victim}`,
  };
}

function movesAt(rules: Options, table: Tabletop, mover: Side): Move<Tabletop>[] {
  const part = (player: number, hand: number): string =>
    cellPart(placeOf(table, player, mover), hand);
  const ways: Action[][] = [];
  for (const action of actionsAt(rules, table)) {
    const same = ways.find(([{ to }]) => sameTable(to, action.to));
    if (same) same.push(action);
    else ways.push([action]);
  }
  return ways.map((actions) => {
    const [first] = actions;
    const { label, action, arrow } = describeAction(table, first);
    const gestures: string[][] = [];
    const labels: string[] = [];
    for (const each of actions) {
      if (each.kind === 'pass') continue;
      const receiver = each.kind === 'hit' ? each.victim : table.mover;
      gestures.push([part(table.mover, each.hand), part(receiver, each.target)]);
      labels.push(each === first ? label : describeAction(table, each).label);
    }
    const merit: Move<Tabletop>['merit'] = (name) =>
      Math.max(...actions.map((each) => meritsOf(rules, table, each)[name] ?? 0));
    return { to: first.to, label, action, arrow, gestures, labels, merit };
  });
}

/** Chopsticks under any rules, on ordinary values. */
export function plainChopsticks(rules: Options): ValueGame<Tabletop> {
  const turns = turnsOf(rules);
  const start = startingTable(rules);
  return {
    start,
    first: turns?.side(start) ?? 0,
    turns,
    key: (table) => formatTable(table),
    next: (table) => actionsAt(rules, table).map(({ to }) => to),
    ending: (table) => endingOf(rules, table),
    moves: (table, mover) => movesAt(rules, table, mover),
    format: formatTable,
    compact: (table) => compactTable(rules, table),
    state: (table) => formatHands(table.players[table.mover].hands),
    bare: formatWithoutBans,
    parts: PARTS,
    grid: {
      titles: ['the player to move', rules.players > 2 ? 'the others' : 'the opponent'],
      corner: `mover / ${rules.players > 2 ? 'others' : 'opponent'}`,
      place: coordinatesOf,
    },
    parse: (text) => parseTable(rules, text),
    picture: (table, mover) => ({
      kind: 'hands',
      fingers: rules.fingers,
      players: table.players.map((_, place) => ({
        name: playerLetter(place),
        hands: table.players[placeOf(table, place, mover)].hands,
        side: place === (rules.players === 2 ? 0 : seatOf(rules)) ? 0 : 1,
      })),
      mover: placeOf(table, table.mover, mover),
      over: isOver(rules, table),
      sorted: true,
    }),
  };
}
