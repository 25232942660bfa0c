// Windows share one kept state. An unsaved study that is displaced from it goes to a file of its own.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { canonical } from '../../shared/core/canonical';
import { badInput } from '../../shared/core/errors';
import { LIMITS } from '../../shared/core/limits';
import { abridge, capitalise, formatList, pluralise } from '../../shared/core/text';
import { formatStudy, STUDY_EXTENSION } from '../../shared/study/file';
import type { RescuedStudy } from '../../shared/study/methods';
import type { StudyData } from '../../shared/study/schema';
import { readContents } from './contents';
import { profileFolder, profilePath, writeInProfile } from './folder';
import { embedGraphs } from './graph-cache';

const RESCUED_NAME = new RegExp(`^unsaved-\\w+\\.${STUDY_EXTENSION}$`);

/** Gives the file's path. Its name comes from the study itself, so it takes the place of no other. */
export function rescue(study: StudyData): string {
  const digest = createHash('sha256').update(canonical(study)).digest('hex');
  const name = `unsaved-${digest.slice(0, 12)}.${STUDY_EXTENSION}`;
  const whole = formatStudy(embedGraphs(study).study);
  // A file past the limit could not be opened. Without its graphs it still finds their copies here.
  const fits = Buffer.byteLength(whole) <= LIMITS.fileBytes;
  return writeInProfile(name, fits ? whole : formatStudy(study));
}

function describe(name: string): string {
  try {
    const contents = readContents(profilePath(name));
    if (!('study' in contents)) return name;
    const { own, notes, game } = contents.study;
    const parts = own.map((work) => work.name);
    if (notes.length > 0) parts.push(pluralise(notes.length, 'note'));
    return abridge(formatList(parts) || capitalise(game), 200);
  } catch {
    // Opening it says what is wrong with it.
    return name;
  }
}

/** Latest first. */
export function listRescued(): RescuedStudy[] {
  if (!fs.existsSync(profileFolder())) return [];
  const names = fs.readdirSync(profileFolder()).filter((name) => RESCUED_NAME.test(name));
  const studies = names.map((name) => ({
    name,
    time: fs.statSync(profilePath(name)).mtimeMs,
    about: describe(name),
  }));
  return studies.sort((a, b) => b.time - a.time);
}

export function rescuedPath(name: string): string {
  if (!RESCUED_NAME.test(name)) throw badInput(`${name} is not a rescued study.`);
  return profilePath(name);
}
