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
import { readPicture, type OwnPicture } from '../../shared/graph/model/own-picture';
import type { Progress } from '../../shared/core/progress';
import { abridge, formatCount } from '../../shared/core/text';
import { RuleFault, Sandbox } from './sandbox';

const MAX_SECONDS = 120;
const BATCH = 500;
const SLICE_MS = 100;
/** Stands for an export's name where it is not known which one failed. */
const WHOLE = 'the rules';

/** Runs rules from a start until every position that it reaches has been met. */
class Run {
  private readonly graph = new GraphBuilder(
    () => `It may never end: it had come to the position ${abridge(this.key)}.`,
  );
  private readonly labels: string[] = [];
  private readonly pictures: OwnPicture[] = [];
  /** The position whose moves are being taken in. */
  private key = '';

  constructor(
    private readonly sandbox: Sandbox,
    private readonly source: string,
    private readonly progress: Progress,
  ) {}

  from(startKey: string | undefined): MoveGraph {
    const { sandbox, graph, labels, pictures } = this;
    let title = '';
    sandbox.guard(() => sandbox.load(this.source));
    sandbox.guard(() => {
      const [start, given] = JSON.parse(sandbox.call('header')) as [unknown, unknown];
      title = abridge(tidyName(String(given)), 100) || 'Your own rules';
      this.key = startKey ?? canonical(start);
      graph.position(this.key);
    });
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
    return {
      ...graph.finish(),
      title,
      start: 0,
      json: true,
      labels,
      pictures: pictures.length > 0 ? pictures : null,
      warnings: [],
    };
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
    const [next, again, ending, label, picture, moveLabels] = line.split('\t') as (
      string | undefined
    )[];
    const keysIn = (list = '[]'): string[] => (JSON.parse(list) as unknown[]).map(canonical);
    const keys = keysIn(next);
    if (again) this.checkSame(keys, keysIn(again));
    const names = moveLabels ? (JSON.parse(moveLabels) as string[]).map(tidyName) : [];
    keys.forEach((to, index) => graph.move(position, graph.position(to), names.at(index)));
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
    throw fault(this.source, 'moves', this.key, new RuleFault(cause));
  }
}

/** A fault with no line of its own is marked where the export is defined. */
function fault(
  source: string,
  name: string,
  key: string,
  { cause, line }: RuleFault,
): PlyscopeError {
  const defined = new RegExp(`\\b(?:const|let|var|function)[\\s*]+${name}\\b`);
  const definedAt = source.split('\n').findIndex((text) => defined.test(text)) + 1;
  const at = line ?? (definedAt || undefined);
  const place = [at && `line ${at}`, key && `position ${abridge(key)}`].filter(Boolean).join(', ');
  const unplaced = name === WHOLE ? 'The rules' : `In the rules, ${name}`;
  const subject = place ? `At ${place}: ${name}` : unplaced;
  return new PlyscopeError('bad-input', `${subject} ${cause}`, undefined, at);
}

/** The export that was running and its position, as far as a broken sandbox can still say. */
function lastCall(sandbox: Sandbox): [string, string] {
  try {
    return JSON.parse(sandbox.call('doing')) as [string, string];
  } catch {
    return [WHOLE, ''];
  }
}

async function explore(
  source: string,
  start: string | undefined,
  progress: Progress,
): Promise<MoveGraph> {
  const sandbox = await Sandbox.create();
  try {
    return new Run(sandbox, source, progress).from(start);
  } catch (error) {
    throw error instanceof RuleFault ? fault(source, ...lastCall(sandbox), error) : error;
  }
}

/** The graph of a user's rules. `from` is a position in JSON, or the label of one that the start reaches. */
export async function runRules(
  source: string,
  from: string | undefined,
  progress: Progress,
): Promise<MoveGraph> {
  const text = source.replace(/\r\n?/g, '\n');
  if (from === undefined) return explore(text, undefined, progress);
  const { rest } = withoutMover(from);
  const key = jsonKey(rest);
  // A label may look like JSON, so where there can be labels the usual start is tried first.
  if (key !== undefined && !/\blabel\b/.test(text)) return explore(text, key, progress);
  const whole = await explore(text, undefined, progress).catch((error: unknown) => {
    if (key !== undefined && error instanceof PlyscopeError && error.code === 'too-large')
      return null;
    throw error;
  });
  if (whole && (namesOf(whole).find(from) ?? namesOf(whole).find(rest)) !== undefined) return whole;
  return key === undefined && whole ? whole : explore(text, key, progress);
}
