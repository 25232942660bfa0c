import fs from 'node:fs';
import { badInput, PlyscopeError } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import type { GameChoice } from '../../shared/core/schemas';
import { abridge } from '../../shared/core/text';
import type { Warning } from '../../shared/core/warning';
import { findTree, GAMES } from '../../shared/games';
import type { Loaded } from '../../shared/values/service/open';
import { declaredOptions } from '../sandbox/beginning';
import { readContents } from '../storage/contents';
import { embeddedGraph } from '../storage/graph-cache';
import { load } from '../worker/load';
import { warn } from './progress';

/** A game's name outranks a file that happens to have it. */
export function isFile(game: string): boolean {
  const named =
    findTree(game) ?? GAMES.find(({ listing }) => listing.name === game.trim().toLowerCase());
  return !named && (/[./\\]/.test(game) || fs.existsSync(game));
}

async function readArgument(
  typed: GameChoice,
  progress: Progress,
): Promise<Loaded | { efg: string; name: string }> {
  if (!isFile(typed.game))
    return typed.rules.own ? loadSum(typed, progress) : load(typed, progress);
  const contents = readContents(typed.game);
  const { name } = contents;
  if ('efg' in contents) return contents;
  if ('study' in contents) {
    const { game, rules, from } = contents.study;
    const saved = typed.preset === undefined ? rules : {};
    const choice = {
      ...typed,
      game,
      rules: { ...saved, ...typed.rules },
      from: typed.from ?? from,
    };
    return load(choice, progress, embeddedGraph(contents.study, name));
  }
  const given = Object.keys(typed.rules).filter(
    (option) => option !== 'misere' && option !== 'moveLimit',
  );
  const takesMore =
    given.length > 0 &&
    'source' in contents &&
    Object.keys(await inFile(name, declaredOptions(contents.source))).length > 0;
  if (typed.preset !== undefined || (given.length > 0 && !takesMore))
    throw badInput(
      `${name} has its own rules. Of the options, it takes only --from, --misere and --move-limit.`,
    );
  if ('graph' in contents)
    return load(
      { ...typed, game: 'graph', rules: { ...typed.rules, name } },
      progress,
      contents.graph,
    );
  const choice = { ...typed, game: 'script', rules: { ...typed.rules, source: contents.source } };
  return inFile(name, load(choice, progress));
}

/** On the command line, a sum's option `own` is the file that own(…) stands for. */
async function loadSum(
  { rules: { own, ...rules }, ...typed }: GameChoice,
  progress: Progress,
): Promise<Loaded> {
  if (typed.game.trim().toLowerCase() !== 'sum') throw badInput('--own goes with the game sum.');
  const { graph, game, rules: ofPart } = await gameOf({ game: String(own), rules: {} }, progress);
  if (!graph) throw badInput(`${String(own)} holds no game of your own.`);
  return {
    ...typed,
    rules: { ...rules, own: JSON.stringify({ own: { game, rules: ofPart } }) },
    graphs: { own: graph },
  };
}

/** Names the file in any fault that its rules have. */
export function inFile<T>(name: string, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw error instanceof PlyscopeError
      ? new PlyscopeError(error.code, `${name}: ${error.message}`, error.details)
      : error;
  });
}

/** A terminal has no button for a remedy, so the flag is named in its place. */
function withFlag({ message, remedy }: Warning): Warning {
  if (!remedy || !('from' in remedy)) return { message };
  return {
    message: `${message} To start there, use --from ${JSON.stringify(abridge(remedy.from))}.`,
  };
}

/**
 * What the GAME argument stands for: a game by its name, one in a file, or a Gambit tree. A graph's
 * warnings are printed at once, as they may explain a refusal that follows.
 */
export async function gameOrTree(
  typed: GameChoice,
  progress: Progress,
): Promise<Loaded | { efg: string; name: string }> {
  const found = await readArgument(typed, progress);
  if ('game' in found && found.graph) warn(found.graph.warnings.map(withFlag));
  return found;
}

export async function gameOf(typed: GameChoice, progress: Progress): Promise<Loaded> {
  const found = await gameOrTree(typed, progress);
  if ('game' in found) return found;
  throw badInput(`${typed.game} is a tree, and has no graph of positions. Use “plyscope tree”.`);
}
