import { OWN_BOARD } from '../board/own';
import { badInput, quote } from '../core/errors';
import { formatList } from '../core/text';
import type { GameDefinition } from '../graph/model/definition';
import { isOwn, type MoveGraph } from '../graph/model/move-graph';
import type { TreeDefinition } from '../strategic/model/definition';
import { BOARD_GAMES } from './boards';
import { ownBoardGame } from './boards/own';
import { bricks } from './bricks';
import { chocolate } from './chocolate';
import { chomp } from './chomp';
import { chopsticks } from './chopsticks';
import { clobber } from './clobber';
import { cutcake } from './cutcake';
import { domineering } from './domineering';
import { hackenbush } from './hackenbush';
import { inARow } from './in-a-row';
import { kalah } from './kalah';
import { nim } from './nim';
import { octal } from './octal';
import { ownGames } from './own';
import { sumOf } from './sums';
import { toads } from './toads';
import { CLASSIC_MATRICES } from './trees/classic-matrices';
import { CLASSIC_TREES } from './trees/classic-trees';
import { dice } from './trees/dice';
import { poker } from './trees/poker';
import { SEARCH_TREES } from './trees/search-trees';
import { wythoff } from './wythoff';

const SINGLE: readonly GameDefinition[] = [
  chopsticks,
  nim,
  bricks,
  chomp,
  wythoff,
  chocolate,
  octal,
  hackenbush,
  cutcake,
  domineering,
  inARow,
  toads,
  clobber,
  ...BOARD_GAMES,
  kalah,
];

export const NOTATIONS = SINGLE.flatMap(({ notations }) => notations);
export const GAMES = [...SINGLE, sumOf(() => NOTATIONS)];

export const OWN_GAMES = ownGames();

export const TREES: readonly TreeDefinition[] = [
  poker,
  dice,
  ...CLASSIC_MATRICES,
  ...CLASSIC_TREES,
  ...SEARCH_TREES,
];

export function findTree(name: string): TreeDefinition | undefined {
  return TREES.find(({ listing }) => listing.name === name.trim().toLowerCase());
}

/** A user's own game can be solved only if it is given its `graph`. */
export function findGame(name: string, graph?: MoveGraph): GameDefinition {
  if (name === OWN_BOARD) return ownBoardGame();
  const known = isOwn({ game: name }) ? OWN_GAMES : GAMES;
  const games = graph ? ownGames(graph) : known;
  const found = games.find((game) => game.listing.name === name.trim().toLowerCase());
  if (found) return found;
  const tree = findTree(name)?.listing;
  if (tree)
    throw badInput(
      `${tree.title} is a tree with chance, and has no graph of positions. Use “plyscope tree ${tree.name}”.`,
    );
  const names = [...GAMES, ...TREES].map((game) => game.listing.name);
  throw badInput(`There is no game ${quote(name)}. Use ${formatList(names, 'or')}.`);
}
