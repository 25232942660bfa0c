import fs from 'node:fs';
import { badInput } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import type { Answers } from '../../shared/core/reading';
import type { GameChoice } from '../../shared/core/schemas';
import { GAMES, findTree } from '../../shared/games';
import { needsLoading } from '../../shared/graph/model/move-graph';
import type { Loaded } from '../../shared/values/service/open';
import { graphForSums } from '../../shared/values/service/own-beyond';
import { warn } from './progress';
import { withPartsRead, type TypedGame } from './typed-choice';

/** A game's name outranks a file that happens to have it. */
export function isFile(game: string): boolean {
  const named =
    findTree(game) ?? GAMES.find(({ listing }) => listing.name === game.trim().toLowerCase());
  return !named && (/[./\\]/.test(game) || fs.existsSync(game));
}

/** Runs a user's rules or reads their graph. The code for that is loaded only if the game has any. */
export async function loadOwn<Choice extends TypedGame>(
  choice: Choice,
  progress: Progress,
): Promise<Loaded<Choice>> {
  if (!needsLoading(choice)) return choice;
  const { load } = await import('../worker/load');
  return load(choice, progress);
}

async function readArgument(
  typed: TypedGame,
  progress: Progress,
  answers: Answers,
  expectsMatrix: boolean,
): Promise<Loaded | { efg: string; name: string }> {
  if (isFile(typed.game)) {
    const { readGameFile } = await import('./game-file');
    return readGameFile(typed, progress, answers, expectsMatrix);
  }
  const choice = withPartsRead(typed, answers);
  return choice.rules.own ? loadSum(choice, progress, answers) : loadOwn(choice, progress);
}

/** On the command line, a sum's option `own` is the file that own(…) stands for. */
async function loadSum(
  { rules: { own, ...rules }, ...typed }: GameChoice,
  progress: Progress,
  answers: Answers,
): Promise<Loaded> {
  if (typed.game.trim().toLowerCase() !== 'sum') throw badInput('--own goes with the game sum.');
  const part = await gameOf({ game: String(own), rules: {} }, progress, answers);
  if (!part.graph) throw badInput(`${String(own)} holds no game of your own.`);
  const parts = [String(rules.parts)];
  // Its warnings were printed as it was read.
  const graph = { ...part.graph, warnings: [] };
  return {
    ...typed,
    rules: { ...rules, own: JSON.stringify({ own: { game: part.game, rules: part.rules } }) },
    graphs: {
      own: await graphForSums({ ...part, graph }, 'own', parts, (each) => loadOwn(each, progress)),
    },
  };
}

/**
 * What the GAME argument stands for: a game by its name, one in a file, or a Gambit tree. A graph's
 * warnings are printed at once, as they may explain a refusal that follows.
 */
export async function gameOrTree(
  typed: TypedGame,
  progress: Progress,
  answers: Answers,
  expectsMatrix = false,
): Promise<Loaded | { efg: string; name: string }> {
  const found = await readArgument(typed, progress, answers, expectsMatrix);
  if ('game' in found && found.graph) warn(found.graph.warnings);
  return found;
}

export async function gameOf(
  typed: TypedGame,
  progress: Progress,
  answers: Answers,
): Promise<Loaded> {
  const found = await gameOrTree(typed, progress, answers);
  if ('game' in found) return found;
  const [kind, command] = /^\s*NFG/i.test(found.efg)
    ? ['a matrix of payoffs', 'equilibria']
    : ['a tree', 'tree'];
  throw badInput(
    `${typed.game} is ${kind}, and has no graph of positions. Use “plyscope ${command}”.`,
  );
}
