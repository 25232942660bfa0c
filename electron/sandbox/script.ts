import { heapsKey } from '../../shared/games/own/game';
import { namesOf } from '../../shared/games/own/names';
import { withoutMover } from '../../shared/games/impartial/numbers';
import { canonical } from '../../shared/core/canonical';
import { PlyscopeError, tooLarge } from '../../shared/core/errors';
import {
  GraphBuilder,
  isOutcome,
  jsonKey,
  tidyName,
  type MoveGraph,
} from '../../shared/graph/model/move-graph';
import { withoutSide } from '../../shared/graph/model/with-mover';
import { readPicture, type OwnPicture } from '../../shared/graph/model/own-picture';
import type { Progress } from '../../shared/core/progress';
import { abridge, formatCount } from '../../shared/core/text';
import { begin, type Beginning, type Script } from './beginning';
import { fault, withRules } from './faults';
import { RuleFault, type Sandbox } from './sandbox';

export const MAX_SECONDS = 120;
const BATCH = 500;
const SLICE_MS = 100;

const UNDECLARED_SPLITS = {
  message:
    'The start is a number, but a move leaves a list, which was read as one position. If it is several heaps, add: export const splits = true;',
};

/** Runs rules from some positions until every position that they reach has been met. */
export class Run {
  private readonly graph = new GraphBuilder(() => this.advice());
  /** Right's moves, where they are not Left's. The other builder numbers the positions. */
  private readonly right = new GraphBuilder(() => this.advice());
  private readonly labels: string[] = [];
  private readonly pictures: OwnPicture[] = [];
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
    const { title, options, family, warnings, partizan, first } = this.beginning;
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
    const leavesLists = family?.form === 'number' && graph.keys.some((key) => key.startsWith('['));
    return {
      ...graph.finish(),
      partizan: partizan ? { right: { moves, moveLabels }, first } : undefined,
      title: abridge(tidyName(title), 100) || 'Your own rules',
      start: 0,
      json: true,
      labels,
      pictures: pictures.length > 0 ? pictures : null,
      options,
      family,
      warnings: leavesLists ? [...warnings, UNDECLARED_SPLITS] : warnings,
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
    const [next, again, ending, label, picture, moveLabels, leftCount] = line.split('\t') as (
      string | undefined
    )[];
    const keysIn = (list = '[]'): string[] => (JSON.parse(list) as unknown[]).map(canonical);
    const keys = keysIn(next);
    if (again) this.checkSame(keys, keysIn(again));
    const names = moveLabels ? (JSON.parse(moveLabels) as string[]).map(tidyName) : [];
    for (const [index, to] of keys.entries()) {
      const isRights = leftCount !== undefined && index >= Number(leftCount);
      (isRights ? this.right : graph).move(position, graph.position(to), names.at(index));
    }
    if (isOutcome(ending) && ending !== 'loss') graph.endings.set(position, ending);
    const written = label || (key.startsWith('"') ? key : null);
    const name = written && graph.counted(tidyName(JSON.parse(written) as string));
    this.labels.push(name || tidyName(key));
    if (!picture) return;
    const read = readPicture(JSON.parse(graph.counted(picture)));
    if (typeof read === 'string')
      throw fault(this.source, 'picture', key, new RuleFault(`gave no picture: ${read}.`));
    this.pictures.push(read);
  }

  /** Their order may differ. */
  private checkSame(first: string[], second: string[]): void {
    const [one, other] = [first, second].map((keys) => [...new Set(keys)].sort().join());
    if (one === other) return;
    const cause = `gave different moves on two calls: [${abridge(one)}] and then [${abridge(other)}]. It must depend on the position alone.`;
    const name = this.beginning.partizan ? 'leftMoves or rightMoves' : 'moves';
    throw fault(this.source, name, this.key, new RuleFault(cause));
  }
}

function explore(script: Script, from: string | undefined, progress: Progress): Promise<MoveGraph> {
  return withRules(script.source, (sandbox) => {
    const beginning = begin(sandbox, script);
    const start = from !== undefined && beginning.splits ? heapsKey(from) : from;
    return new Run(sandbox, script.source, beginning, progress).from([
      start ?? canonical(beginning.start),
    ]);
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
