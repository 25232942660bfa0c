import fs from 'node:fs';
import { badInput, PlyscopeError } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import type { Answers } from '../../shared/core/reading';
import type { GameChoice } from '../../shared/core/schemas';
import { findTree, GAMES } from '../../shared/games';
import { gameOfBoard } from '../../shared/study/own-board';
import { expressionOfGame, rewritingOf } from '../../shared/study/rewritten';
import type { Loaded } from '../../shared/values/service/open';
import { settledExpression } from '../../shared/values/service/sums';
import { graphForSums } from '../../shared/values/service/own-beyond';
import { declaredOptions } from '../sandbox/beginning';
import { readContents } from '../storage/contents';
import { embeddedGraph } from '../storage/graph-cache';
import { withMatrixRead } from '../storage/table-file';
import { load } from '../worker/load';
import { warn } from './progress';

/** A game as it was typed, with how many threads may run its rules. */
type TypedGame = GameChoice & { threads?: number };

/** A game's name outranks a file that happens to have it. */
export function isFile(game: string): boolean {
  const named =
    findTree(game) ?? GAMES.find(({ listing }) => listing.name === game.trim().toLowerCase());
  return !named && (/[./\\]/.test(game) || fs.existsSync(game));
}

/** The game `sum`, with only the meaning that the answers give its parts. Any other game stays as it is. */
function withPartsRead(choice: GameChoice, answers: Answers): GameChoice {
  const parts = expressionOfGame({ ...choice, game: choice.game.trim().toLowerCase() });
  if (parts === null) return choice;
  return { ...choice, rules: { ...choice.rules, parts: settledExpression(parts, answers) } };
}

async function readArgument(
  typed: TypedGame,
  progress: Progress,
  answers: Answers,
  expectsMatrix: boolean,
): Promise<Loaded | { efg: string; name: string }> {
  if (!isFile(typed.game)) {
    const choice = withPartsRead(typed, answers);
    return choice.rules.own ? loadSum(choice, progress, answers) : load(choice, progress);
  }
  const contents = withMatrixRead(readContents(typed.game), expectsMatrix, answers);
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
    warn(rewritingOf(expressionOfGame(choice), contents.study.sums));
    return load(withPartsRead(choice, answers), progress, {
      bytes: embeddedGraph(contents.study, name),
    });
  }
  if ('board' in contents) {
    if (contents.fault !== null) throw badInput(contents.fault);
    const given = Object.keys(typed.rules);
    if (
      typed.preset !== undefined ||
      given.some((option) => option !== 'symmetry' && option !== 'moveLimit')
    )
      throw badInput(
        `${name} has its own rules. Of the options, it takes only --from, --symmetry and --move-limit.`,
      );
    return { ...typed, ...gameOfBoard(contents.board, typed.rules) };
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
    return load({ ...typed, game: 'graph', rules: { ...typed.rules, name } }, progress, {
      bytes: contents.graph,
      answers,
    });
  const choice = { ...typed, game: 'script', rules: { ...typed.rules, source: contents.source } };
  return inFile(name, load(choice, progress));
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
      own: await graphForSums({ ...part, graph }, 'own', parts, (each) => load(each, progress)),
    },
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
