// Records minimax, expectimax or alpha-beta as steps, each with its sentence and the marks that it changes.
import { capitalise, formatHugeCount, pluralise } from '../core/text';
import {
  isEstimate,
  type DepthFirstSearch,
  type Finding,
  type Frame,
  type Observer,
  type WalkSettings,
} from './depth-first';
import { compareScores, type Score } from './score';
import type { Outline, SearchSpace } from './space';
import type { NodeMarks, Step, Trace } from './trace';

interface RecordedStep extends Step {
  changes: [node: number, marks: Partial<NodeMarks>][];
}

export interface DepthFirstTrace extends Trace {
  steps: readonly Step[];
  finding: Finding;
}

const MOVERS = { max: 'MAX', min: 'MIN', chance: 'chance', end: 'nobody' };

function countOf(count: bigint, noun: string, plural = `${noun}s`): string {
  return `${formatHugeCount(count)} ${count === 1n ? noun : plural}`;
}

/** A sum at a chance node is written out for up to so many moves. After that, it is carried forward. */
const TERMS_WRITTEN = 6;

/** How a node's value stands to a score: it is that, or at least or at most that, or may be anything. */
type Bound = '' | '≥' | '≤' | '?';

/** What a finished search proves of its value. */
function boundOf({ value, least, most }: Finding): Bound {
  if (compareScores(least, most) === 0) return '';
  return compareScores(value, least) === 0 ? '≥' : '≤';
}

function winnerOf({ rank }: Score): string {
  return rank > 0 ? MOVERS.max : MOVERS.min;
}

class Recorder implements Observer {
  readonly steps: RecordedStep[] = [];
  private readonly hasWindow: boolean;
  private readonly isLimited: boolean;
  /** The terms of the sum at each chance node, so far. */
  private readonly terms = new WeakMap<Frame, string[]>();

  constructor(
    private readonly space: SearchSpace,
    settings: WalkSettings,
    private readonly root: Outline,
  ) {
    this.hasWindow = settings.algorithm === 'alpha-beta';
    this.isLimited = settings.depth !== null;
    const sentence = 'Nothing has been searched yet.';
    this.steps.push({ kind: 'start', sentence, node: root.id, changes: [] });
  }

  entered(path: readonly Frame[]): void {
    const frame = path[path.length - 1];
    const { id, name } = this.nodeOf(frame);
    const window = this.windowOf(frame);
    const going = path.length === 1 ? 'Start at' : 'Go down to';
    const carrying = window ? `, with α = ${window.alpha} and β = ${window.beta}` : '';
    const sentence = `${going} ${name}, where ${MOVERS[frame.role]} moves${carrying}.`;
    this.steps.push({ kind: 'enter', sentence, node: id, changes: [[id, { window }]] });
  }

  heard(path: readonly Frame[], child: Finding, before: Pick<Frame, 'alpha' | 'beta'>): void {
    const frame = path[path.length - 1];
    const node = this.nodeOf(frame);
    const move = frame.moves[frame.tried - 1];
    const drawn = node.children.at(move);
    const isLeaf = child.nodes === 1n;
    const isEvaluated = isLeaf && this.space.role(frame.children[move]) !== 'end';
    const changes: RecordedStep['changes'] = [
      [node.id, { ...this.soFar(frame), window: this.windowOf(frame) }],
    ];
    if (frame.finding.move === move)
      for (const { id } of this.triedAt(frame)) changes.push([id, { isChosen: id === drawn?.id }]);
    if (drawn) changes.push([drawn.id, { status: 'done', ...this.marksOf(child), isEvaluated }]);
    const name = drawn?.name ?? `the node after ${this.space.moveName(frame.state, move)}`;
    const value = this.space.show(child.value);
    let news = `${capitalise(name)} ${this.inWords(child)}.`;
    if (isEvaluated) news = `At the depth limit, ${name} is evaluated as ${value}.`;
    else if (isLeaf && this.isDecided(child.value))
      news = `The game ends at ${name}, in a win for ${winnerOf(child.value)}.`;
    else if (isLeaf) news = `Read the leaf ${value}.`;
    else if (!drawn?.children.length)
      news += ` That took ${countOf(child.nodes - 1n, 'more node')}, not drawn.`;
    const consequence =
      frame.role === 'chance'
        ? this.addToSum(frame, move, value)
        : this.consequence(frame, move, before);
    const sentence = `${news} ${consequence}`;
    this.steps.push({
      kind: isLeaf ? 'leaf' : 'return',
      sentence,
      node: (drawn ?? node).id,
      changes,
    });
  }

  cut(path: readonly Frame[]): void {
    const frame = path[path.length - 1];
    const node = this.nodeOf(frame);
    const alpha = this.space.show(frame.alpha);
    const beta = this.space.show(frame.beta);
    const sign = compareScores(frame.alpha, frame.beta) === 0 ? '≥' : '>';
    const untried = frame.moves.slice(frame.tried);
    const tops = untried.flatMap((move) => node.children.at(move) ?? []);
    const changes = tops.map(({ id }): RecordedStep['changes'][number] => [
      id,
      { cutBecause: `α = ${alpha} ${sign} β = ${beta}` },
    ]);
    const lost = [...tops];
    for (const { id, children } of lost) {
      changes.push([id, { status: 'cut' }]);
      lost.push(...children);
    }
    const rest =
      untried.length === 1 ? 'last move is' : `other ${pluralise(untried.length, 'move')} are`;
    const sentence = `At ${node.name}, α = ${alpha} ${sign} β = ${beta}, so its ${rest} cut off. ${this.whyCut(path)}`;
    this.steps.push({ kind: 'cut', sentence, node: node.id, changes });
  }

  finish(finding: Finding): void {
    const { space, root } = this;
    const by =
      finding.move === null ? '' : `, by the move ${space.moveName(space.root, finding.move)}`;
    const caveat = isEstimate(finding) ? ' That rests on the evaluation, and may be wrong.' : '';
    const work = `entered ${countOf(finding.nodes, 'node')} and read ${countOf(finding.leaves, 'leaf', 'leaves')}`;
    const sentence = `${capitalise(root.name)} ${this.inWords(finding)}${by}.${caveat} The search ${work}.`;
    const marks = { status: 'done', ...this.marksOf(finding) } as const;
    this.steps.push({ kind: 'finish', sentence, node: root.id, changes: [[root.id, marks]] });
  }

  private nodeOf({ drawn }: Frame): Outline {
    return drawn ?? this.root;
  }

  private triedAt(frame: Frame): Outline[] {
    const { children } = this.nodeOf(frame);
    return frame.moves.slice(0, frame.tried).flatMap((move) => children.at(move) ?? []);
  }

  private windowOf({ alpha, beta }: Frame): NodeMarks['window'] {
    if (!this.hasWindow) return undefined;
    return { alpha: this.space.show(alpha), beta: this.space.show(beta) };
  }

  /** Whether a score is a true win or loss among evaluations. */
  private isDecided({ rank }: Score): boolean {
    return this.isLimited && Math.abs(rank) === 1;
  }

  /** Nothing is above a win or below a loss, so such a bound is either the value or says nothing. */
  private tighten(bound: Bound, score: Score): Bound {
    if (bound === '' || !this.isDecided(score)) return bound;
    return bound === (score.rank > 0 ? '≥' : '≤') ? '' : '?';
  }

  private mark(loose: Bound, score: Score): string {
    const bound = this.tighten(loose, score);
    return bound === '?' ? bound : `${bound} ${this.space.show(score)}`.trim();
  }

  private marksOf(finding: Finding): Pick<NodeMarks, 'value' | 'isEstimate'> {
    const bound = boundOf(finding);
    return {
      value: this.mark(bound, finding.value),
      isEstimate: bound === '' && isEstimate(finding),
    };
  }

  /** What follows a node's name in a sentence. */
  private inWords(finding: Finding): string {
    const { value } = finding;
    const bound = this.tighten(boundOf(finding), value);
    if (bound === '?') return 'is left unsettled';
    if (this.isDecided(value)) return `is a forced win for ${winnerOf(value)}`;
    const shown = this.space.show(value);
    if (isEstimate(finding))
      return `is estimated at ${shown}${{ '': '', '≥': ' or more', '≤': ' or less' }[bound]}`;
    return `is worth ${{ '': '', '≥': 'at least ', '≤': 'at most ' }[bound]}${shown}`;
  }

  /** What is known of a node that may still have moves to try. */
  private soFar({ role, finding, tried, moves }: Frame): Partial<NodeMarks> {
    if (tried === moves.length) return this.marksOf(finding);
    const score = role === 'max' ? finding.least : finding.most;
    if (role === 'chance' || !Number.isFinite(score.rank)) return { value: '' };
    const value = this.mark(role === 'max' ? '≥' : '≤', score);
    return { value: value === '?' ? '' : value };
  }

  /** Adds a child's value, as it is written, to the sum at a chance node, and gives the working. */
  private addToSum(frame: Frame, move: number, value: string): string {
    const chance = this.space.chanceTexts(frame.state)[move];
    const factor = value.startsWith('−') ? `(${value})` : value;
    const terms = [...(this.terms.get(frame) ?? []), `${chance} × ${factor}`];
    const sum = this.space.show(frame.finding.value);
    this.terms.set(frame, frame.tried < TERMS_WRITTEN ? terms : [sum]);
    const working = `${terms.join(' + ')} ${sum.startsWith('≈') ? sum.replace('≈', '≈ ') : `= ${sum}`}`;
    const { name } = this.nodeOf(frame);
    const what =
      frame.tried < frame.moves.length ? `the sum so far at ${name}` : `the average at ${name}`;
    return `Its chance is ${chance}, so ${what} is ${working}.`;
  }

  /** What a child's value does to its parent. */
  private consequence(frame: Frame, move: number, before: Pick<Frame, 'alpha' | 'beta'>): string {
    const { role, finding, alpha, beta } = frame;
    const { name } = this.nodeOf(frame);
    const value = this.space.show(finding.value);
    if (finding.move !== move)
      return `That is no better for ${MOVERS[role]} than the ${value} already found at ${name}.`;
    const best = `That is ${MOVERS[role]}’s best so far at ${name}`;
    if (!this.hasWindow) return `${best}.`;
    if (alpha !== before.alpha) return `${best}, so α rises to ${value}.`;
    if (beta !== before.beta) return `${best}, so β falls to ${value}.`;
    const kept =
      role === 'max' ? `α stays ${this.space.show(alpha)}` : `β stays ${this.space.show(beta)}`;
    return `${best}, but ${kept}.`;
  }

  /** Names the node above at which the other player already does as well. */
  private whyCut(path: readonly Frame[]): string {
    const frame = path[path.length - 1];
    const isMax = frame.role === 'max';
    const limit = isMax ? frame.beta : frame.alpha;
    const origin = path.find((above) => (isMax ? above.beta : above.alpha) === limit) ?? frame;
    const where = this.nodeOf(origin).name;
    const { value } = frame.finding;
    if (this.isDecided(value) && value.rank > 0 === isMax)
      return `${winnerOf(value)} has a forced win here, and no other move can better that.`;
    if (this.isDecided(limit))
      return `${winnerOf(limit)} already has a forced win at ${where}, and need not come here.`;
    const here = this.space.show(value);
    const there = this.space.show(limit);
    if (this.isLimited)
      return isMax
        ? `As far as the search sees, MAX gets ${here} or more here, and MIN has found ${there} at ${where}.`
        : `As far as the search sees, MAX gets ${here} or less here, and has found ${there} at ${where}.`;
    return isMax
      ? `MAX gets at least ${here} here, and MIN can already hold MAX to ${there} at ${where}.`
      : `MIN can hold MAX to ${here} or less here, and MAX is already sure of ${there} at ${where}.`;
  }
}

export function traceDepthFirst(
  space: SearchSpace,
  settings: WalkSettings,
  search: DepthFirstSearch,
  outline: Outline,
): DepthFirstTrace {
  const recorder = new Recorder(space, settings, outline);
  const finding = search.run(outline, recorder);
  recorder.finish(finding);
  const { steps } = recorder;
  return {
    steps,
    finding,
    lastStep: steps.length - 1,
    everyMark: () => steps.flatMap(({ changes }) => changes),
    at(step) {
      const marks = new Map<number, NodeMarks>();
      for (const { changes } of steps.slice(0, step + 1))
        for (const [node, change] of changes)
          marks.set(node, { status: 'open', value: '', ...marks.get(node), ...change });
      const { kind, sentence, node } = steps[step];
      return { kind, sentence, node, marks };
    },
  };
}
