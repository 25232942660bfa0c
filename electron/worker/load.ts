import { badInput, PlyscopeError } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { Answers } from '../../shared/core/reading';
import type { GameChoice } from '../../shared/core/schemas';
import { findGame } from '../../shared/games';
import { graphGame } from '../../shared/games/own/game';
import type { GraphDraft } from '../../shared/graph/formats/draft';
import { readGraphml } from '../../shared/graph/formats/graphml-reader';
import { gameOfDraft } from '../../shared/graph/formats/meaning';
import { readMoveList } from '../../shared/graph/formats/move-list';
import {
  isOwn,
  needsLoading,
  ownGamesIn,
  readOf,
  type Members,
  type MoveGraph,
} from '../../shared/graph/model/move-graph';
import { splitMovesLeft } from '../../shared/graph/model/move-limit';
import { RESERVED_OPTIONS } from '../../shared/graph/model/own-options';
import { withoutSide } from '../../shared/graph/model/with-mover';
import { graphForSums } from '../../shared/values/service/own-beyond';
import type { Loaded } from '../../shared/values/service/open';
import type { Script } from '../sandbox/beginning';
import { runBeyond } from '../sandbox/beyond';
import { runFamily } from '../sandbox/family';
import { runRules } from '../sandbox/script';
import { cachedGraph } from '../storage/graph-cache';
import { decodeText } from '../storage/text';
import { rulesHelpers } from './rules-helpers';

/** A graph's file, where it is not the copy in the cache, and the answers about it, where they are not in its rules. */
interface GivenFile {
  bytes?: Uint8Array;
  answers?: Answers;
}

function readDraft(text: string, name: string, answers: Answers, progress: Progress): GraphDraft {
  const xml = /\.(graphml|xml)$/i.test(name) || /^\s*<(\?xml|!|graphml)/.test(text);
  if (xml) return readGraphml(text, name, answers, progress);
  try {
    return readMoveList(text, name, answers, progress);
  } catch (error) {
    const isBadInput = error instanceof PlyscopeError && error.code === 'bad-input';
    if (!isBadInput || /\.(csv|tsv|tab|txt|edgelist|edges)$/i.test(name)) throw error;
    throw badInput(
      `${name} is not a study, a Gambit tree, rules in JavaScript or GraphML, and it could not be read as a list of moves. ${error.message}`,
    );
  }
}

/** The rules' text, and the values given to the options that it declares. */
function scriptOf({ game, rules, preset }: GameChoice): Script {
  const entries = Object.entries(rules);
  const usual = Object.fromEntries(entries.filter(([name]) => RESERVED_OPTIONS.includes(name)));
  const given = Object.fromEntries(entries.filter(([name]) => !RESERVED_OPTIONS.includes(name)));
  const { source } = findGame(game).ruleSet(usual, preset).rules;
  return { source: String(source).replace(/\r\n?/g, '\n'), given, read: readOf({ rules }) };
}

function graphOfFile(choice: GameChoice, progress: Progress, file: GivenFile): MoveGraph {
  const { rules } = findGame(choice.game).ruleSet(choice.rules, choice.preset);
  const name = String(rules.name);
  const bytes = file.bytes ?? cachedGraph(String(rules.digest));
  if (!bytes) throw badInput(`The graph ${name} is no longer at hand. Open its file again.`);
  const answers = file.answers ?? new Answers(readOf(choice));
  const draft = readDraft(decodeText(bytes), name, answers, progress);
  return gameOfDraft(draft, answers, choice.from !== undefined);
}

/** Runs a user's rules from every position up to a size. */
export function loadFamily(choice: GameChoice, last: number, progress: Progress): Promise<Members> {
  if (choice.game !== 'script')
    throw badInput('Only rules in JavaScript can be solved as a family.');
  return runFamily(scriptOf(choice), choice.rules.misere === true, last, progress);
}

/** Runs a user's rules or reads their graph, alone or in a sum. For `keys`, see `LoadOwn`. */
export async function load<Choice extends GameChoice & { keys?: string[]; threads?: number }>(
  choice: Choice,
  progress: Progress,
  file: GivenFile = {},
): Promise<Loaded<Choice>> {
  if (!needsLoading(choice)) return choice;
  if (!isOwn(choice)) {
    const graphs: Loaded['graphs'] = {};
    const parts = [String(choice.rules.parts)];
    for (const [name, game] of Object.entries(ownGamesIn(choice)))
      graphs[name] = await graphForSums(game, name, parts, (each) => load(each, progress));
    return { ...choice, graphs };
  }
  if (choice.keys)
    return { ...choice, beyond: await runBeyond(scriptOf(choice), choice.keys, progress) };
  const from =
    choice.from === undefined
      ? undefined
      : splitMovesLeft(choice.from, Number(choice.rules.moveLimit)).rest;
  const graph =
    choice.game === 'script'
      ? await runRules(scriptOf(choice), from, progress, rulesHelpers(choice.threads))
      : graphOfFile(choice, progress, file);
  if (from !== undefined) {
    const position = graph.partizan ? withoutSide(from).rest : from;
    graph.start = graphGame(graph, false).parse(position).position;
  }
  return { ...choice, graph };
}
