import { z } from 'zod';
import { canonical } from '../core/canonical';
import { textSchema, type StoredGame } from '../core/schemas';
import { ownGamesIn } from '../graph/model/move-graph';
import { exerciseSetSchema, gamesInSet, MAX_SETS } from './exercise-sets';
import { graphStateSchema } from './graph-state';
import { gameOfWork, ownWorkSchema } from './own-work';
import { strategicStateSchema } from './strategic-state';
import { valuesStateSchema } from './values-state';
import { WORKSPACES } from './views';
import { wordingSchema } from './wording';

export const STUDY_FORMAT = 'plyscope-study';

/** Raise it with any change that an older Plyscope would misread or drop, and add a migration. */
export const STUDY_VERSION = 3;

/** A study in the current format. Only the format, the version, the game and its rules are required. */
export const studySchema = z
  .object({
    format: z.literal(STUDY_FORMAT),
    version: z.literal(STUDY_VERSION),
    workspace: z.enum(WORKSPACES).default('games'),
    ...graphStateSchema.shape,
    sums: valuesStateSchema.prefault({}),
    trees: strategicStateSchema.prefault({}),
    own: z.array(ownWorkSchema).prefault([]),
    sets: z.array(exerciseSetSchema).max(MAX_SETS).prefault([]),
    wording: wordingSchema.prefault({}),
    /** Only in a file: the graphs that it uses, by digest, each as gzip in base64. */
    graphs: z.record(textSchema, z.string()).optional(),
  })
  .refine(({ own }) => new Set(own.map(({ id }) => id)).size === own.length, {
    path: ['own'],
    error: 'two have the same id',
  })
  .refine(
    ({ own, trees: { source } }) =>
      !('own' in source) || own.some(({ id, kind }) => id === source.own && kind === 'tree'),
    { path: ['trees', 'source'], error: 'the study has no such tree' },
  );
export type StudyData = z.infer<typeof studySchema>;

/** A study with these fields, and the defaults for the rest. */
export function newStudyData(fields: Partial<z.input<typeof studySchema>> = {}): StudyData {
  return studySchema.parse({
    format: STUDY_FORMAT,
    version: STUDY_VERSION,
    game: 'chopsticks',
    rules: {},
    ...fields,
  });
}

/** Lines are revealed in a tree without the user's doing, so they are no change to a study. */
function withoutReveals(study: StudyData): Record<string, unknown> {
  return { ...study, tree: { ...study.tree, reveal: null } };
}

export function isSameStudy(a: StudyData | null, b: StudyData | null): boolean {
  if (!a || !b) return a === b;
  const first = withoutReveals(a);
  const second = withoutReveals(b);
  const keys = Object.keys({ ...first, ...second });
  // The window asks at every change, when the large parts are usually the very same objects.
  return keys.every(
    (key) => first[key] === second[key] || canonical(first[key]) === canonical(second[key]),
  );
}

/** Every game that a study names, in any of its parts. */
export function gamesIn(study: StudyData): StoredGame[] {
  const games: StoredGame[] = [study, ...study.notes, ...Object.values(study.sums.games)];
  const { source } = study.trees;
  if ('game' in source) games.push(source);
  const { compareGame, compareWith } = study.view;
  if (compareWith) games.push({ game: compareGame ?? study.game, rules: compareWith });
  for (const work of study.own) if (work.kind !== 'tree') games.push(gameOfWork(work));
  games.push(...study.sets.flatMap(gamesInSet));
  return [...games, ...games.flatMap((game) => Object.values(ownGamesIn(game)))];
}
