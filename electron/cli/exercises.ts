// The command that writes a study's exercise set as a web page.
import path from 'node:path';
import { badInput, quote } from '../../shared/core/errors';
import { formatList } from '../../shared/core/text';
import { playerPage } from '../../shared/document/writers/player-page';
import { lessonOfSet } from '../../shared/lessons/exercise-set';
import { record, SET_PLAYER, setPageOf } from '../../shared/lessons/set-page';
import { titleOf, versionName, type ExerciseSet } from '../../shared/study/exercise-sets';
import { readContents } from '../storage/contents';
import { extractGraphs } from '../storage/graph-cache';
import { Oracles } from './oracles';
import { readPlayer } from './players';
import { printWatched } from './progress';
import { checkNotInput, saveOutput } from './publish';

interface ExercisesFlags {
  output: string;
  versions?: string;
}

/** `typed` is a set's title or, failing that, its number in the study. */
function chosenSet(sets: ExerciseSet[], typed: string | undefined, file: string): ExerciseSet {
  if (sets.length === 0) throw badInput(`${file} has no exercise set.`);
  if (typed === undefined && sets.length === 1) return sets[0];
  const wanted = typed?.trim().toLowerCase();
  const titled = sets.filter((set) => titleOf(set).toLowerCase() === wanted);
  if (titled.length === 1) return titled[0];
  const numbered = sets.find((_, index) => String(index + 1) === wanted);
  if (numbered) return numbered;
  const fault =
    typed === undefined
      ? `has ${sets.length} exercise sets`
      : `has ${titled.length > 1 ? 'several sets' : 'no set'} called ${quote(typed)}`;
  const list = sets.map((set, index) => `\n  ${index + 1}  ${titleOf(set)}`).join('');
  throw badInput(`${file} ${fault}. After the file, give the number or the title of one:${list}`);
}

function chosenVersions(set: ExerciseSet, typed: string | undefined): number[] {
  const names = Array.from({ length: set.versions }, (_, version) => versionName(version));
  const wanted = typed?.toUpperCase().match(/[^\s,]+/g) ?? (typed === undefined ? names : ['']);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw badInput(`This set has no version ${quote(unknown)}. It has ${formatList(names)}.`);
  return [...names.keys()].filter((version) => wanted.includes(names[version]));
}

export function writeExercises(
  file: string,
  typedSet: string | undefined,
  { output, versions }: ExercisesFlags,
): Promise<void> {
  if (!/^\.html?$/i.test(path.extname(output)))
    throw badInput(`The name of a web page ends in .html. ${quote(output)} does not.`);
  checkNotInput(file, output);
  const contents = readContents(file);
  if (!('study' in contents)) throw badInput(`${file} is not a study, so it has no exercise set.`);
  const set = chosenSet(contents.study.sets, typedSet, file);
  const title = titleOf(set);
  if (set.questions.length === 0) throw badInput(`The set ${quote(title)} has no questions.`);
  const wanted = chosenVersions(set, versions);
  // A question finds its graph as it does in the window, in the cache.
  extractGraphs(contents.study, contents.name);

  return printWatched(async (progress) => {
    const lessons = Array.from({ length: set.versions }, (_, each) => lessonOfSet(set, each));
    const oracles = new Oracles(progress);
    const page = await setPageOf(title, lessons, wanted, async (step) =>
      record(step, await oracles.open(step.scene)),
    );
    await saveOutput([playerPage(await readPlayer(SET_PLAYER), page.title, page)], file, output);
    return '';
  });
}
