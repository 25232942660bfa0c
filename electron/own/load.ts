import { readGraphml } from '../../shared/formats/graphml-reader';
import { readMoveList } from '../../shared/formats/move-list';
import { findGame } from '../../shared/games';
import { graphGame } from '../../shared/games/own/game';
import type { Loaded } from '../../shared/handlers/open';
import { badInput } from '../../shared/model/errors';
import { isOwn, type MoveGraph } from '../../shared/model/move-graph';
import type { Pulse } from '../../shared/model/pulse';
import type { GameChoice } from '../../shared/protocol';
import { decodeText } from '../text';
import { runRules } from './script';
import { shelved } from './shelf';

function readGraph(bytes: Uint8Array | null, name: string, pulse: Pulse): MoveGraph {
  if (!bytes) throw badInput(`The graph ${name} is no longer at hand. Open its file again.`);
  const text = decodeText(bytes);
  const xml = /\.(graphml|xml)$/i.test(name) || /^\s*<(\?xml|!|graphml)/.test(text);
  return (xml ? readGraphml : readMoveList)(text, name, pulse);
}

/** Runs a user's rules or reads their graph. `bytes` is a graph's file, if it is not on the shelf. */
export async function load<Choice extends GameChoice>(
  choice: Choice,
  pulse: Pulse,
  bytes?: Uint8Array,
): Promise<Loaded<Choice>> {
  if (!isOwn(choice)) return choice;
  const { source, name, digest } = findGame(choice.game).ruleSet(choice.rules, choice.preset).rules;
  const { from } = choice;
  const graph =
    choice.game === 'script'
      ? await runRules(String(source), from, pulse)
      : readGraph(bytes ?? shelved(String(digest)), String(name), pulse);
  if (from !== undefined) graph.start = graphGame(graph, false).parse(from).position;
  return { ...choice, graph };
}
