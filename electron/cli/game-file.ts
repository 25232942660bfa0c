// All that reads a file given as a game. It brings the readers and the sandbox, so it is loaded only for one.
import path from 'node:path';
import { z } from 'zod';
import { badInput, PlyscopeError } from '../../shared/core/errors';
import { describeOptions, type OptionField } from '../../shared/core/options';
import { noProgress, type Progress } from '../../shared/core/progress';
import type { Answers } from '../../shared/core/reading';
import { readOf } from '../../shared/graph/model/move-graph';
import { ownOptionsShape } from '../../shared/graph/model/own-options';
import { readGambit } from '../../shared/strategic/formats/efg';
import { gameOfBoard } from '../../shared/study/own-board';
import { sourceOf } from '../../shared/study/own-work';
import { expressionOfGame, rewritingOf } from '../../shared/study/rewritten';
import type { Loaded } from '../../shared/values/service/open';
import { declaredOptions } from '../sandbox/beginning';
import { readContents } from '../storage/contents';
import { embeddedGraph } from '../storage/graph-cache';
import { withMatrixRead } from '../storage/table-file';
import { load } from '../worker/load';
import { warn } from './progress';
import { withPartsRead, type TypedGame } from './typed-choice';

/** The game or the tree in the file that the GAME argument names. */
export async function readGameFile(
  typed: TypedGame,
  progress: Progress,
  answers: Answers,
  expectsMatrix: boolean,
): Promise<Loaded | { efg: string; name: string }> {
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

/** Names the file in any fault that its rules have. */
function inFile<T>(name: string, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw error instanceof PlyscopeError
      ? new PlyscopeError(error.code, `${name}: ${error.message}`, error.details)
      : error;
  });
}

/** The options that the rules in a file or a study declare. */
export async function optionsInFile(file: string): Promise<OptionField[]> {
  const contents = readContents(file);
  let source: string | null = null;
  if ('source' in contents) source = contents.source;
  if ('study' in contents) source = sourceOf(contents.study);
  if (source === null) return [];
  const read = 'study' in contents ? readOf(contents.study) : '';
  const declared = await inFile(contents.name, declaredOptions(source, read));
  return describeOptions(z.object(ownOptionsShape(declared)));
}

/** Reads a study or a tree first, so that a bad one is refused here and not in a window. */
export function checkedStudy(file: string): string {
  const contents = readContents(file);
  if ('efg' in contents) readGambit(contents.efg, contents.name, noProgress);
  return path.resolve(file);
}
