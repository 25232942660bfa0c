import { heapsKey } from '../../shared/games/own/game';
import { namesOf } from '../../shared/games/own/names';
import { withoutMover } from '../../shared/games/impartial/numbers';
import { canonical, hasKeysInOrder } from '../../shared/core/canonical';
import { badInput, PlyscopeError, quote, tooLarge } from '../../shared/core/errors';
import {
  GraphBuilder,
  isOutcome,
  jsonKey,
  OWN_LIMITS,
  tidyName,
  type MoveGraph,
} from '../../shared/graph/model/move-graph';
import { outcomeOfLead } from '../../shared/graph/model/game';
import { withoutSide } from '../../shared/graph/model/with-mover';
import { readPicture, type OwnPicture } from '../../shared/graph/model/own-picture';
import type { Progress } from '../../shared/core/progress';
import { abridge, formatCount } from '../../shared/core/text';
import { withRules, type Beginning, type Script } from './beginning';
import { Expander, type Helpers } from './expander';
import { fault } from './faults';
import { jsonItems } from './json-items';
import { isLikeStart, strangeMove } from './results';
import type { Sandbox } from './sandbox';
import { isWorthScouting, mayNeverEnd, Scout } from './scout';

export const MAX_SECONDS = 120;
export const SLICE_MS = 100;
/** A game that takes less is done before another thread could have started. */
const HELP_AFTER_MS = 300;

type Cell =
  'next' | 'again' | 'ending' | 'label' | 'picture' | 'moveLabels' | 'another' | 'leftCount';

/** The guest's line for one position. */
export function cellsOf(line: string): Record<Cell, string | undefined> {
  const [next, again, ending, label, picture, moveLabels, another, leftCount] = line.split('\t');
  return { next, again, ending, label, picture, moveLabels, another, leftCount };
}

/** A description, ready to stand before the other sentences about the rules. */
function asSentence(description: string): string | undefined {
  const text = abridge(tidyName(description), OWN_LIMITS.text);
  if (text === '') return undefined;
  return /[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text;
}

/** Runs rules from some positions until every position that they reach has been met. */
export class RulesRun {
  private readonly graph = new GraphBuilder(() => this.advice());
  /** Right's moves, where they are not Left's. The other builder numbers the positions. */
  private readonly right = new GraphBuilder(() => this.advice());
  private readonly expander: Expander;
  /** The numbers of positions whose keys the rules wrote in another order than the alphabet's. */
  private readonly spellings = new Map<string, number>();
  private scout?: Scout;
  private readonly labels: string[] = [];
  private readonly pictures: OwnPicture[] = [];
  private readonly leads = new Map<number, number>();
  private readonly anotherMove = new Map<number, number[]>();
  /** The first end that is said to be won or lost, with no number. */
  private unscored?: { key: string; ending: string };
  /** The position whose moves are being taken in. */
  private key = '';

  constructor(
    private readonly sandbox: Sandbox,
    private readonly script: Script,
    private readonly beginning: Beginning,
  ) {
    this.expander = new Expander(sandbox, this.graph.keys);
  }

  /** Whether the moves are known of every position that has been met. */
  get isComplete(): boolean {
    return this.labels.length === this.graph.keys.length;
  }

  /** Adds a position to run the rules from, and gives its number. */
  add(key: string): number {
    this.key = key;
    return this.graph.position(key);
  }

  /** Does a little more. It is for the caller to guard the sandbox. */
  step(): void {
    const { keys } = this.graph;
    // Heaps that split always run out, and a scout follows only `moves`.
    if (!this.scout && isWorthScouting(keys) && !this.beginning.splits && !this.beginning.partizan)
      this.scout = new Scout(this.sandbox, keys[keys.length - 1]);
    if (this.scout?.isLost === false) this.scout.advance();
    else for (const line of this.expander.next()) this.take(line);
  }

  /** The graph numbers these positions first, and starts at the first of them. */
  from(keys: string[], progress: Progress, helpers?: Helpers): MoveGraph {
    for (const key of keys) this.add(key);
    try {
      this.complete(progress, helpers);
    } finally {
      this.expander.stopHelpers();
    }
    return this.finish();
  }

  private complete(progress: Progress, helpers?: Helpers): void {
    const { sandbox, graph, expander } = this;
    const began = performance.now();
    while (!this.isComplete) {
      progress('Running the rules', graph.keys.length, null);
      if (performance.now() - began > MAX_SECONDS * 1000) {
        throw tooLarge(
          `The rules have run for ${MAX_SECONDS} seconds, which is the limit. They had met ${formatCount(graph.keys.length)} positions, and come to ${abridge(this.key)}.`,
        );
      }
      if (helpers && expander.wantsHelp && performance.now() - began > HELP_AFTER_MS)
        expander.startHelpers(this.script, helpers);
      sandbox.guard(() => this.slice());
    }
  }

  /** If the run is not complete, the positions that it has yet to take in have no moves, labels or pictures. */
  finish(): MoveGraph {
    const { graph, pictures } = this;
    const isLabelled = this.labels.some((label, position) => label !== graph.keys[position]);
    const labels = isLabelled && this.isComplete && !this.script.isBare ? this.labels : graph.keys;
    const { title, description, options, family, objections, partizan, first, misere } =
      this.beginning;
    const { moves, moveLabels } = this.right.finish(partizan ? graph.keys.length : 0);
    return {
      ...graph.finish(),
      partizan: partizan ? { right: { moves, moveLabels }, first } : undefined,
      title: abridge(tidyName(title), 100) || 'Your own rules',
      description: asSentence(description),
      hasUnseenEndings: this.beginning.hasEnding && !this.isComplete,
      leads: this.leads.size > 0 ? this.leads : undefined,
      anotherMove: this.beginning.hasAnotherMove ? this.anotherMove : undefined,
      start: 0,
      json: true,
      labels,
      pictures: pictures.length > 0 ? pictures : null,
      options,
      family,
      misere,
      warnings: objections.warnings,
    };
  }

  private advice(): string {
    return this.beginning.splits
      ? 'Start with a smaller heap: the Table values large heaps whatever the start.'
      : mayNeverEnd(this.key);
  }

  private slice(): void {
    const until = performance.now() + SLICE_MS;
    while (!this.isComplete && performance.now() < until) this.step();
  }

  private take(line: string): void {
    const { graph } = this;
    const position = this.labels.length;
    const key = graph.keys[position];
    this.key = key;
    const { next, again, ending, label, picture, moveLabels, another, leftCount } = cellsOf(line);
    const moves = jsonItems(next ?? '[]');
    if (again) this.checkSame([moves, jsonItems(again)]);
    const names = moveLabels ? (JSON.parse(moveLabels) as string[]).map(tidyName) : [];
    const targets = moves.map((move, index) => {
      const isRights = leftCount !== undefined && index >= Number(leftCount);
      const to = this.spellings.get(move) ?? graph.find(move) ?? this.meet(move, isRights);
      (isRights ? this.right : graph).move(position, to, names.at(index));
      return to;
    });
    if (ending && moves.length > 0) this.objectToEnding(ending);
    else if (ending) this.takeEnding(position, ending);
    if (another) {
      const givesAnother = JSON.parse(another) as boolean[];
      const kept = targets.filter((_, index) => givesAnother[index]);
      if (kept.length > 0) this.anotherMove.set(position, kept);
    }
    const written = label || (key.startsWith('"') ? key : null);
    const name = written && graph.counted(tidyName(JSON.parse(written) as string));
    this.labels.push(name || tidyName(key));
    if (picture) this.takePicture(JSON.parse(graph.counted(picture)));
  }

  /** Numbers a position that has not been written in this way before. Most have, and need no parsing. */
  private meet(text: string, isRights: boolean): number {
    const move: unknown = JSON.parse(text);
    this.checkLikeStart(move, isRights);
    // It is written afresh: `text` is a slice, and to keep it would keep the whole reply.
    if (hasKeysInOrder(move)) return this.graph.position(JSON.stringify(move));
    const position = this.graph.position(canonical(move));
    if (this.spellings.size < this.graph.keys.length)
      this.spellings.set(JSON.stringify(move), position);
    return position;
  }

  /** It is an outcome, or the mover's lead as a number. */
  private takeEnding(position: number, ending: string): void {
    const outcome = isOutcome(ending) ? ending : outcomeOfLead(Number(ending));
    if (outcome !== 'loss') this.graph.endings.set(position, outcome);
    if (!isOutcome(ending)) this.leads.set(position, Number(ending));
    else if (ending !== 'draw') this.unscored ??= { key: this.key, ending };
    if (!this.unscored || this.leads.size === 0) return;
    const cause = `says "${this.unscored.ending}" here, but gives a number at other ends. Give a number at all of them: by how much the player to move is ahead.`;
    throw fault(this.script.source, { name: 'ending', key: this.unscored.key, cause });
  }

  private takePicture(given: unknown): void {
    const { key } = this;
    const picture = readPicture(given);
    if (typeof picture === 'string')
      throw fault(this.script.source, {
        name: 'picture',
        key,
        cause: `gave no picture: ${picture}.`,
      });
    this.pictures.push(picture);
    for (const field of Object.keys(given as object).filter((each) => !(each in picture)))
      this.beginning.objections.remark(
        'picture',
        `A picture of the kind ${picture.kind} has no ${quote(field)}, so that is not drawn.`,
      );
  }

  private checkLikeStart(move: unknown, isRights: boolean): void {
    const { start, partizan, objections } = this.beginning;
    if (isLikeStart(move, start)) return;
    const side = isRights ? 'rightMoves' : 'leftMoves';
    const name = partizan ? side : 'moves';
    objections.raise('move', { name, key: this.key, cause: strangeMove(move, start) });
  }

  private objectToEnding(ending: string): void {
    const cause = `says "${ending}" here, but there are still moves, so play would go on. Let moves return none where the game is over, or let ending give a result for every position.`;
    this.beginning.objections.raise('ending', { name: 'ending', key: this.key, cause });
  }

  /** Their order may differ. */
  private checkSame(answers: string[][]): void {
    const [one, other] = answers.map((moves) => {
      const keys = moves.map((move) => canonical(JSON.parse(move)));
      return [...new Set(keys)].sort().join();
    });
    if (one === other) return;
    const cause = `gave different moves on two calls: [${abridge(one)}] and then [${abridge(other)}]. It must depend on the position alone.`;
    const name = this.beginning.partizan ? 'leftMoves or rightMoves' : 'moves';
    throw fault(this.script.source, { name, key: this.key, cause });
  }
}

/** The key of another start. Where positions are texts, digits are a text too. */
function keyOfStart(from: string, { start, splits, objections }: Beginning): string {
  if (splits) return heapsKey(from) ?? canonical(start);
  const position: unknown = JSON.parse(from);
  if (isLikeStart(position, start)) return from;
  const difference = `It starts from ${abridge(from)}, which is not in the form of the rules’ start.`;
  if (objections.keepsStored('from', difference)) return from;
  if (typeof start === 'string' && typeof position === 'number') return JSON.stringify(from);
  throw badInput(
    `${quote(from)} is no position of these rules. Write one like ${quote(canonical(start))}.`,
  );
}

/** The start alone, with no moves: enough to tell what the rules are. */
export function startOfRules(script: Script): Promise<MoveGraph> {
  return withRules(script, (sandbox, beginning) => {
    const run = new RulesRun(sandbox, script, beginning);
    run.add(canonical(beginning.start));
    return run.finish();
  });
}

function explore(
  script: Script,
  from: string | undefined,
  progress: Progress,
  helpers?: Helpers,
): Promise<MoveGraph> {
  return withRules(script, (sandbox, beginning) => {
    const start = from === undefined ? canonical(beginning.start) : keyOfStart(from, beginning);
    return new RulesRun(sandbox, script, beginning).from([start], progress, helpers);
  });
}

/** The graph of a user's rules. `from` is a position in JSON, or the label of one that the start reaches. */
export async function runRules(
  script: Script,
  from: string | undefined,
  progress: Progress,
  helpers?: Helpers,
): Promise<MoveGraph> {
  if (from === undefined) return explore(script, undefined, progress, helpers);
  const text = script.source;
  const named = /\bleftMoves\b/.test(text) ? withoutSide(from) : withoutMover(from);
  const { rest } = named;
  const key = jsonKey(rest) ?? (/\bsplits\b/.test(text) ? heapsKey(rest) : undefined);
  // A label may look like JSON, so where there can be labels the usual start is tried first.
  if (key !== undefined && !/\blabel\b/.test(text)) return explore(script, key, progress, helpers);
  const whole = await explore(script, undefined, progress, helpers).catch((error: unknown) => {
    if (key !== undefined && error instanceof PlyscopeError && error.code === 'too-large')
      return null;
    throw error;
  });
  if (whole && (namesOf(whole).find(from) ?? namesOf(whole).find(rest)) !== undefined) return whole;
  return key === undefined && whole ? whole : explore(script, key, progress, helpers);
}
