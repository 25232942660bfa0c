// A sum may name a position of a user's rules that their start does not reach. The rules are then run from there too.
import { badInput } from '../../core/errors';
import type { GameChoice, StoredGame } from '../../core/schemas';
import { heapsKey } from '../../games/own/game';
import { namesOf } from '../../games/own/names';
import { Scanner } from '../model/notation/scanner';
import { jsonKey, type Beyond, type MoveGraph } from '../../graph/model/move-graph';

/** Loads a user's game or, given `keys`, runs their rules from the positions that have those. */
export type LoadOwn = (
  choice: GameChoice & { keys?: string[] },
) => Promise<{ graph?: MoveGraph; beyond?: Beyond }>;

/** A position by its text, or by its number after a #. No text at all is the start. */
export function positionNamed(graph: MoveGraph, text: string): number | undefined {
  if (text.trim() === '') return graph.start;
  const numbered = /^\s*#(\d+)\s*$/.exec(text);
  if (numbered) return Number(numbered[1]);
  return namesOf(graph).near(text) ?? namesOf(graph).find(text);
}

/** The key of any position in the form of the start. An = in front says that it is no label. */
function keyOf({ keys, start, family }: MoveGraph, typed: string): string | undefined {
  const text = typed.trim().replace(/^=/, '');
  if (family?.form === 'heap') return heapsKey(text);
  const [opening] = keys[start];
  if (opening === '"' && !text.startsWith('"')) {
    // Any slip would be a text, so it must be spelled in the game's own characters.
    const isFamiliar = (character: string): boolean => keys.some((key) => key.includes(character));
    return Array.from(text).every(isFamiliar) ? JSON.stringify(text) : undefined;
  }
  const key = jsonKey(opening === '[' && !text.startsWith('[') ? `[${text}]` : text);
  const isAlike = /[-\d]/.test(opening) ? /^[-\d]/.test(key ?? '') : key?.startsWith(opening);
  return isAlike ? key : undefined;
}

/** How an expression names such a position. It cannot go by a number, which depends on the other parts. */
export function beyondExpression(graph: MoveGraph, key: string, name: string): string {
  // Round brackets would end the part, and can only be inside a text.
  const json = key.replaceAll('(', '\\u0028').replaceAll(')', '\\u0029');
  const bare = json.replace(/^["[](.*)["\]]$/, '$1');
  const readsBack = (text: string): boolean => {
    const named = positionNamed(graph, new Scanner(text).text);
    return (named === undefined ? keyOf(graph, text) : graph.keys.at(named)) === key;
  };
  const spellings = graph.family?.form === 'heap' ? [bare.replaceAll(',', '+')] : [bare, json];
  return `${name}(${spellings.find(readsBack) ?? `=${json}`})`;
}

/** The parser gives a part in lower case, so two that differ only in case cannot be told apart. */
function keysNamed(graph: MoveGraph, name: string, expressions: string[]): Map<string, string> {
  const keys = new Map<string, string>();
  const parts = new RegExp(`${name}\\s*\\(([^()]*)\\)`, 'gi');
  for (const [, typed] of expressions.join(' ').matchAll(parts)) {
    const { text } = new Scanner(typed);
    const key = positionNamed(graph, text) === undefined ? keyOf(graph, typed) : undefined;
    if (key === undefined) continue;
    if ((keys.get(text) ?? key) !== key)
      throw badInput(`Two parts that are spelled ${name}(${text}) differ only in their capitals.`);
    keys.set(text, key);
  }
  return keys;
}

function checkSettings({ rules }: StoredGame, { title, misere }: MoveGraph): void {
  const refusal = `${title} cannot be part of a sum`;
  if (rules.misere === true || (misere && !('misere' in rules)))
    throw badInput(
      `${refusal} in misère play, as values hold only where whoever cannot move loses.`,
    );
  if (Number(rules.moveLimit) > 0)
    throw badInput(`${refusal} with a limit on moves, as a game that may be drawn has no value.`);
}

/** The graph of the game that some expressions call `name`, with every position that they ask for. */
export async function graphForSums(
  own: StoredGame & { graph?: MoveGraph },
  name: string,
  expressions: string[],
  load: LoadOwn,
): Promise<MoveGraph | undefined> {
  const { game, rules } = own;
  const graph = own.graph ?? (await load(own)).graph;
  if (!graph) return undefined;
  checkSettings(own, graph);
  const keys = graph.json ? keysNamed(graph, name, expressions) : new Map<string, string>();
  if (keys.size === 0) return graph;
  const { beyond: play } = await load({ game, rules, keys: [...new Set(keys.values())] });
  return { ...graph, beyond: play && { keys, play } };
}
