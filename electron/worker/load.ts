import { badInput, isBadInput } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import type { GameChoice } from '../../shared/core/schemas';
import { findGame } from '../../shared/games';
import { graphGame } from '../../shared/games/own/game';
import { leftOutWarning } from '../../shared/games/own/left-out';
import { readGraphml } from '../../shared/graph/formats/graphml-reader';
import { readMoveList } from '../../shared/graph/formats/move-list';
import { isOwn, type MoveGraph } from '../../shared/graph/model/move-graph';
import type { Loaded } from '../../shared/values/service/open';
import { runRules } from '../sandbox/script';
import { cachedGraph } from '../storage/graph-cache';
import { decodeText } from '../storage/text';

function readGraph(bytes: Uint8Array | null, name: string, progress: Progress): MoveGraph {
  if (!bytes) throw badInput(`The graph ${name} is no longer at hand. Open its file again.`);
  const text = decodeText(bytes);
  const xml = /\.(graphml|xml)$/i.test(name) || /^\s*<(\?xml|!|graphml)/.test(text);
  if (xml) return readGraphml(text, name, progress);
  try {
    return readMoveList(text, name, progress);
  } catch (error) {
    if (!isBadInput(error) || /\.(csv|tsv|tab|txt)$/i.test(name)) throw error;
    throw badInput(
      `${name} is not a study, a Gambit tree, rules in JavaScript or GraphML, and it could not be read as a list of moves. ${error.message}`,
    );
  }
}

/** Runs a user's rules or reads their graph. `bytes` is a graph's file, if it is not in the cache. */
export async function load<Choice extends GameChoice>(
  choice: Choice,
  progress: Progress,
  bytes?: Uint8Array,
): Promise<Loaded<Choice>> {
  if (!isOwn(choice)) return choice;
  const { source, name, digest } = findGame(choice.game).ruleSet(choice.rules, choice.preset).rules;
  const { from } = choice;
  const graph =
    choice.game === 'script'
      ? await runRules(String(source), from, progress)
      : readGraph(bytes ?? cachedGraph(String(digest)), String(name), progress);
  if (from !== undefined) graph.start = graphGame(graph, false).parse(from).position;
  // Whoever chooses a start means to leave out what it does not reach.
  const leftOut = choice.game === 'graph' && from === undefined ? leftOutWarning(graph) : null;
  // It alone may have a remedy, so it goes first.
  if (leftOut) graph.warnings.unshift(leftOut);
  return { ...choice, graph };
}
