import { z } from 'zod';
import { storedGameSchema } from '../../core/schemas';
import {
  freeName,
  newWorkOfGame,
  sourceOf,
  titleInRules,
  workOfGame,
  type NewWork,
  type OwnWork,
} from '../own-work';

const treeFile = z.object({ name: z.string(), efg: z.string() });

const version1 = z.looseObject({
  ...storedGameSchema.shape,
  view: z.looseObject({ name: z.unknown().optional() }).optional(),
  line: z.looseObject({ positions: z.array(z.string()) }).optional(),
  notes: z.array(storedGameSchema.loose()).default([]),
  editor: z
    .object({ text: z.string(), earlier: z.array(z.string()), shown: z.boolean() })
    .optional(),
  sums: z.looseObject({ own: storedGameSchema.optional() }).default({}),
  trees: z.looseObject({ source: z.unknown().optional(), aside: treeFile.nullish() }).default({}),
});

/**
 * Version 1 had room for one tree and one set of rules, with others put aside, and for one game of
 * the user's in sums. Version 2 lists them all under `own`.
 */
function fromVersion1(study: z.infer<typeof version1>): unknown {
  const own: OwnWork[] = [];
  function add(work: NewWork): number {
    const id = own.length + 1;
    own.push({ ...work, id, name: freeName(work.name, own) });
    return id;
  }

  // The open game is the editor's text as it last ran, unless it is one of the texts put aside.
  const open = sourceOf(study);
  const earlier = study.editor?.earlier ?? [];
  const ran = open !== null && earlier.includes(open) ? null : open;
  const text = study.editor?.text ?? open ?? '';
  const editor = {
    rules: null as number | null,
    shown: study.editor?.shown === true || open !== null,
  };
  if (text !== '' || editor.shown)
    editor.rules = add({ kind: 'rules', name: titleInRules(text), source: text, ran });
  for (const source of earlier)
    add({ kind: 'rules', name: titleInRules(source), source, ran: source });

  const { own: gameInSums, ...sums } = study.sums;
  const { aside, ...trees } = study.trees;
  const unfolded = storedGameSchema.safeParse(trees.source).data;
  for (const game of [study, ...study.notes, gameInSums, unfolded]) {
    const work = game && !workOfGame(game, own) && newWorkOfGame(game);
    if (work) add(work);
  }

  const shownTree = treeFile.safeParse(trees.source).data;
  if (shownTree) trees.source = { own: add({ kind: 'tree', ...shownTree }) };
  if (aside && aside.efg !== shownTree?.efg) add({ kind: 'tree', ...aside });

  // The Trap view showed the picked trap wherever the line was.
  const line =
    study.line && study.view?.name === 'trap' ? { ...study.line, source: 'trap' } : study.line;

  const games = gameInSums ? { own: gameInSums } : {};
  return { ...study, version: 2, own, editor, line, sums: { ...sums, games }, trees };
}

export const from1 = version1.transform(fromVersion1);
