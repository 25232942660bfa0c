import { heapsKey } from '../../shared/games/own/game';
import { namesOf } from '../../shared/games/own/names';
import { withoutMover } from '../../shared/games/impartial/numbers';
import { canonical } from '../../shared/core/canonical';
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
import { fault } from './faults';
import { isLikeStart, strangeMove } from './results';
import type { Sandbox } from './sandbox';

export const MAX_SECONDS = 120;
const BATCH = 500;
const SLICE_MS = 100;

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
    private readonly source: string,
    private readonly beginning: Beginning,
    private readonly progress: Progress,
  ) {}

  /** The graph numbers these positions first, and starts at the first of them. */
  from(keys: string[]): MoveGraph {
    const { sandbox, graph, labels, pictures } = this;
    const { title, description, options, family, objections, partizan, first, misere } =
      this.beginning;
    for (const key of keys) {
      this.key = key;
      graph.position(key);
    }
    const began = performance.now();
    while (labels.length < graph.keys.length) {
      this.progress('Running the rules', graph.keys.length, null);
      if (performance.now() - began > MAX_SECONDS * 1000) {
        throw tooLarge(
          `The rules have run for ${MAX_SECONDS} seconds, which is the limit. They had met ${formatCount(graph.keys.length)} positions, and come to ${abridge(this.key)}.`,
        );
      }
      sandbox.guard(() => this.slice());
    }
    const { moves, moveLabels } = this.right.finish(partizan ? graph.keys.length : 0);
    return {
      ...graph.finish(),
      partizan: partizan ? { right: { moves, moveLabels }, first } : undefined,
      title: abridge(tidyName(title), 100) || 'Your own rules',
      description: asSentence(description),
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
      : `It may never end: it had come to the position ${abridge(this.key)}.`;
  }

  private slice(): void {
    const { labels, graph } = this;
    const until = performance.now() + SLICE_MS;
    while (labels.length < graph.keys.length && performance.now() < until) {
      const keys = graph.keys.slice(labels.length, labels.length + BATCH);
      for (const line of this.sandbox.call('expand', keys.join('\n')).split('\n')) this.take(line);
    }
  }

  private take(line: string): void {
    const { graph } = this;
    const position = this.labels.length;
    const key = graph.keys[position];
    this.key = key;
    const { next, again, ending, label, picture, moveLabels, another, leftCount } = cellsOf(line);
    const movesIn = (list = '[]'): unknown[] => JSON.parse(list) as unknown[];
    const moves = movesIn(next);
    const keys = moves.map(canonical);
    if (again) this.checkSame(keys, movesIn(again).map(canonical));
    const names = moveLabels ? (JSON.parse(moveLabels) as string[]).map(tidyName) : [];
    for (const [index, to] of keys.entries()) {
      const isRights = leftCount !== undefined && index >= Number(leftCount);
      this.checkLikeStart(moves[index], isRights);
      (isRights ? this.right : graph).move(position, graph.position(to), names.at(index));
    }
    if (ending && keys.length > 0) this.objectToEnding(ending);
    else if (ending) this.takeEnding(position, ending);
    if (another) {
      const givesAnother = JSON.parse(another) as boolean[];
      const kept = keys.filter((_, index) => givesAnother[index]).map((to) => graph.position(to));
      if (kept.length > 0) this.anotherMove.set(position, kept);
    }
    const written = label || (key.startsWith('"') ? key : null);
    const name = written && graph.counted(tidyName(JSON.parse(written) as string));
    this.labels.push(name || tidyName(key));
    if (picture) this.takePicture(JSON.parse(graph.counted(picture)));
  }

  /** It is an outcome, or the mover's lead as a number. */
  private takeEnding(position: number, ending: string): void {
    const outcome = isOutcome(ending) ? ending : outcomeOfLead(Number(ending));
    if (outcome !== 'loss') this.graph.endings.set(position, outcome);
    if (!isOutcome(ending)) this.leads.set(position, Number(ending));
    else if (ending !== 'draw') this.unscored ??= { key: this.key, ending };
    if (!this.unscored || this.leads.size === 0) return;
    const cause = `says "${this.unscored.ending}" here, but gives a number at other ends. Give a number at all of them: by how much the player to move is ahead.`;
    throw fault(this.source, { name: 'ending', key: this.unscored.key, cause });
  }

  private takePicture(given: unknown): void {
    const { key } = this;
    const picture = readPicture(given);
    if (typeof picture === 'string')
      throw fault(this.source, { name: 'picture', key, cause: `gave no picture: ${picture}.` });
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
  private checkSame(first: string[], second: string[]): void {
    const [one, other] = [first, second].map((keys) => [...new Set(keys)].sort().join());
    if (one === other) return;
    const cause = `gave different moves on two calls: [${abridge(one)}] and then [${abridge(other)}]. It must depend on the position alone.`;
    const name = this.beginning.partizan ? 'leftMoves or rightMoves' : 'moves';
    throw fault(this.source, { name, key: this.key, cause });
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

function explore(script: Script, from: string | undefined, progress: Progress): Promise<MoveGraph> {
  return withRules(script, (sandbox, beginning) => {
    const start = from === undefined ? canonical(beginning.start) : keyOfStart(from, beginning);
    return new RulesRun(sandbox, script.source, beginning, progress).from([start]);
  });
}

/** The graph of a user's rules. `from` is a position in JSON, or the label of one that the start reaches. */
export async function runRules(
  script: Script,
  from: string | undefined,
  progress: Progress,
): Promise<MoveGraph> {
  if (from === undefined) return explore(script, undefined, progress);
  const text = script.source;
  const named = /\bleftMoves\b/.test(text) ? withoutSide(from) : withoutMover(from);
  const { rest } = named;
  const key = jsonKey(rest) ?? (/\bsplits\b/.test(text) ? heapsKey(rest) : undefined);
  // A label may look like JSON, so where there can be labels the usual start is tried first.
  if (key !== undefined && !/\blabel\b/.test(text)) return explore(script, key, progress);
  const whole = await explore(script, undefined, progress).catch((error: unknown) => {
    if (key !== undefined && error instanceof PlyscopeError && error.code === 'too-large')
      return null;
    throw error;
  });
  if (whole && (namesOf(whole).find(from) ?? namesOf(whole).find(rest)) !== undefined) return whole;
  return key === undefined && whole ? whole : explore(script, key, progress);
}
