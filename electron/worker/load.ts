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
  type MoveGraph,
} from '../../shared/graph/model/move-graph';
import { splitMovesLeft } from '../../shared/graph/model/move-limit';
import { RESERVED_OPTIONS } from '../../shared/graph/model/own-options';
import { withoutSide } from '../../shared/graph/model/with-mover';
import type { FamilyResources } from '../../shared/graph/service/family';
import { graphForSums } from '../../shared/values/service/own-beyond';
import type { Loaded } from '../../shared/values/service/open';
import type { Script } from '../sandbox/beginning';
import { runBeyond } from '../sandbox/beyond';
import { FamilyRun } from '../sandbox/family';
import { runRules, startOfRules } from '../sandbox/script';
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

/** Runs a user's rules from every position up to a size. It keeps the latest rules' family, to go on with. */
export function familyLoader(progress: Progress): FamilyResources['loadFamily'] {
  let latest: { key: string; run: FamilyRun } | undefined;
  return async (choice, request) => {
    if (choice.game !== 'script')
      throw badInput('Only rules in JavaScript can be solved as a family.');
    const key = JSON.stringify(choice);
    if (latest?.key !== key)
      latest = { key, run: await FamilyRun.begin(scriptOf(choice), choice.rules.misere === true) };
    try {
      return latest.run.fill(request, progress);
    } catch (error) {
      // A fault may leave a position half taken in. Cancelling does not.
      if (!(error instanceof PlyscopeError && error.code === 'cancelled')) latest = undefined;
      throw error;
    }
  };
}

/** What a caller may ask of the running of a user's rules. */
export interface RunSettings {
  /** How many may run them. */
  threads?: number;
  /** Whether to make no move, where only the rules' title, words and options are wanted. */
  startOnly?: boolean;
}

/** Runs a user's rules or reads their graph, alone or in a sum. For `keys`, see `LoadOwn`. */
export async function load<Choice extends GameChoice & RunSettings & { keys?: string[] }>(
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
  if (choice.startOnly && choice.game === 'script')
    return { ...choice, from: undefined, graph: await startOfRules(scriptOf(choice)) };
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
