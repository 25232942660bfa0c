import type { GameDefinition } from '../model/definition';
import { badInput, quoted } from '../model/errors';
import { listed } from '../model/words';
import { chopsticks } from './chopsticks';

export const GAMES: readonly GameDefinition[] = [chopsticks];

export function findGame(name: string): GameDefinition {
  const found = GAMES.find((game) => game.listing.name === name.trim().toLowerCase());
  if (found) return found;
  const names = GAMES.map((game) => game.listing.name);
  throw badInput(`There is no game ${quoted(name)}. Use ${listed(names, 'or')}.`);
}
