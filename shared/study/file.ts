import { z } from 'zod';
import { badInput } from '../core/errors';
import { readJson } from './json';
import { anyStudySchema } from './migrations';
import { STUDY_FORMAT, STUDY_VERSION, type StudyData } from './schema';

export const STUDY_EXTENSION = 'plyscope';

/** Of every kind of file that can be opened. */
export const OPENED_EXTENSIONS = [
  STUDY_EXTENSION,
  'efg',
  'nfg',
  'js',
  'mjs',
  'json',
  'graphml',
  'xml',
  'csv',
  'tsv',
  'txt',
  'edgelist',
];

export function formatStudy(study: StudyData): string {
  return `${JSON.stringify(study, null, 2)}\n`;
}

const header = z.object({ format: z.literal(STUDY_FORMAT), version: z.unknown().optional() });

export function parseStudy(source: string, name: string): StudyData {
  const refuse = (reason: string): never => {
    throw badInput(`${name} cannot be opened: ${reason}. The file has not been changed.`);
  };
  if (source.trim() === '') refuse('it is empty');
  const { json, fault } = readJson(source);
  if (fault !== undefined)
    refuse(source.trimStart().startsWith('{') ? fault : 'it is not a Plyscope study');
  const { version } = header.safeParse(json).data ?? refuse('it is not a Plyscope study');
  if (typeof version === 'number' && version > STUDY_VERSION) {
    refuse(
      `it was saved by a newer Plyscope, in format ${version}, and this one reads up to ${STUDY_VERSION}`,
    );
  }
  const parsed = anyStudySchema.safeParse(json);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    return refuse(`it is damaged at ${path.map(String).join('.')} (${message})`);
  }
  return parsed.data;
}
