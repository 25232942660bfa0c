// Format 2 read some rules and graphs in a way that format 3 does not. Each that an older study
// holds is marked, so that its reader keeps the meaning that it had.
import { parse as parseJson } from 'jsonc-parser';
import { AS_STORED } from '../../core/reading';
import { isOwn } from '../../graph/model/move-graph';
import { isFields, type Fields } from './fields';
import { READ_RULE } from '../../graph/model/own-options';

function markedRules(game: unknown, rules: unknown): unknown {
  if (!isFields(rules)) return rules;
  if (isOwn({ game: String(game) })) return { ...rules, [READ_RULE]: AS_STORED };
  // The game `sum` has the user's games that it names as JSON.
  if (game !== 'sum' || typeof rules.own !== 'string' || rules.own === '') return rules;
  return { ...rules, own: JSON.stringify(withGamesMarked(parseJson(rules.own))) };
}

/** No study is nested nearly so deeply. */
const DEEPEST = 20;

/** A game is stored as its `game` and its `rules`, in a note, a sum, a tree or a question alike. */
function withGamesMarked(value: unknown, depth = 0): unknown {
  if (depth > DEEPEST) return value;
  if (Array.isArray(value)) return value.map((each) => withGamesMarked(each, depth + 1));
  if (!isFields(value)) return value;
  const entries = Object.entries(value).map(([key, each]): [string, unknown] => [
    key,
    key === 'rules' ? markedRules(value.game, each) : withGamesMarked(each, depth + 1),
  ]);
  return Object.fromEntries(entries);
}

/** Rules that never ran had no meaning to keep. The open game's chosen start now stays with its work. */
function markedWork(work: unknown, { rules, from }: Fields): unknown {
  if (!isFields(work) || !isFields(rules)) return work;
  if (work.kind !== 'graph' && typeof work.ran !== 'string') return work;
  const isOpen = work.kind === 'graph' ? work.digest === rules.digest : work.ran === rules.source;
  return { ...work, read: AS_STORED, from: isOpen ? from : undefined };
}

export function withOwnGamesAsStored(study: Fields): Fields {
  const marked = withGamesMarked(study) as Fields;
  const { own, view } = marked;
  if (Array.isArray(own)) marked.own = own.map((work) => markedWork(work, study));
  if (isFields(view) && view.compareWith)
    view.compareWith = markedRules(view.compareGame ?? study.game, view.compareWith);
  return marked;
}
