// Which questions can be set on a search.
import type { SearchExercise } from '../exercise/schema';
import { searchSettingsSchema } from '../search/settings';
import type { SearchRecord } from '../strategic/results';
import { wholeSearch } from '../strategic/whole-search';
import { shown, type Kind, type Oracle } from './lesson';
import { TOO_LARGE_TO_SEARCH } from './search-questions';

/** A search as the window shows it: its settings, where it starts, and the node that is chosen. */
export type ShownSearch = Pick<SearchExercise, 'settings' | 'root' | 'node'>;

/** The chosen node if alpha-beta goes through it, or else the one with the most to work out. */
function nodeToAskAbout({ nodes }: SearchRecord, chosen: number | undefined): number {
  const [root, ...others] = nodes.filter(({ windows }) => windows.length > 0);
  const finiteBounds = others.map(({ windows }) => {
    const { alpha, beta } = windows[windows.length - 1];
    return [alpha, beta].filter((bound) => !bound.endsWith('∞')).length;
  });
  const richest = others.at(finiteBounds.indexOf(Math.max(...finiteBounds)));
  return (others.find(({ id }) => id === chosen) ?? richest ?? root).id;
}

/** With no search on screen, they are on the usual one, and are listed only if the tree suits it. */
export async function searchKinds(solver: Oracle, search?: ShownSearch): Promise<Kind[]> {
  if (shown(solver.tree).whyNotSearchable !== null) return [];
  const { settings, root, node } = search ?? { settings: searchSettingsSchema.parse({}), root: 0 };
  const exerciseOf = (asks: SearchExercise['asks']): SearchExercise => ({
    kind: 'search',
    asks,
    settings,
    root,
  });
  const values = exerciseOf('values');
  const uncut = await solver.ask('treeSearchRecord', wholeSearch(values));
  if (!uncut || uncut.nodes[0].isLeaf) {
    const whyNot = uncut ? 'The game is over at this node.' : TOO_LARGE_TO_SEARCH;
    return search ? [{ exercise: values, whyNot }] : [];
  }
  const cuts = exerciseOf('cuts');
  const valued = { exercise: values, whyNot: null };
  if (uncut.nodes.some(({ role, isLeaf }) => role === 'chance' && !isLeaf))
    return [valued, { exercise: cuts, whyNot: 'Alpha-beta does not apply where chance moves.' }];
  const record = shown(await solver.ask('treeSearchRecord', wholeSearch(cuts)));
  const hasCut = record.nodes.some(({ isCut }) => isCut);
  return [
    valued,
    { exercise: cuts, whyNot: hasCut ? null : 'Alpha-beta cuts nothing off here.' },
    { exercise: { ...exerciseOf('window'), node: nodeToAskAbout(record, node) }, whyNot: null },
  ];
}
