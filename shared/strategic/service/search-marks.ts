// What a step of a search writes at each node of the drawing.
import { memoize } from '../../core/memoize';
import { abridge, formatCount } from '../../core/text';
import { textWidth } from '../../figure/font';
import { NOTE_FONT } from '../../figure/metrics';
import type { Algorithm } from '../../search/settings';
import type { NodeMarks } from '../../search/trace';
import type { TreeNode } from '../model/tree';
import type { SearchStep } from '../results';
import type { SliceNode, Writing } from '../views/tree/slice';
import type { OpenTree } from './open';
import { drawnSearch, momentOf, type DrawnSearch } from './search';
import { letterOf } from './textbook';

const LONGEST_NAME = 16;

const NOTES: Record<Algorithm, string[]> = {
  minimax: [],
  'alpha-beta': [],
  mcts: ['Beside a node are its visits, n, and its mean for MAX, from 0 to 1.'],
};

function noteOf(node: TreeNode, { value = '', ...marks }: Partial<NodeMarks>): string {
  if (marks.isEstimate) return `≈ ${value}`;
  // An end shows its own value.
  return node.set ? value : '';
}

function writingOf(node: TreeNode, marks: Partial<NodeMarks>): Writing {
  const { window, visits } = marks;
  // The sentences call a node by its name, so one that does not fit in the node stands beside it.
  const isNamedBeside = node.set !== null && !node.picture && node.name !== letterOf(node);
  const remarks = isNamedBeside && node.name !== '' ? [abridge(node.name, LONGEST_NAME)] : [];
  if (window) remarks.push(`α ${window.alpha}`, `β ${window.beta}`);
  if (visits !== undefined) remarks.push(`n ${formatCount(visits)}`);
  return { note: noteOf(node, marks), remarks, cutBecause: marks.cutBecause };
}

function wider(a = '', b = ''): string {
  return textWidth(b, NOTE_FONT, true) > textWidth(a, NOTE_FONT, true) ? b : a;
}

function widerWriting(a: Writing, b: Writing): Writing {
  const length = Math.max(a.remarks.length, b.remarks.length);
  const remarks = Array.from({ length }, (_, line) => wider(a.remarks[line], b.remarks[line]));
  return { note: wider(a.note, b.note), remarks, cutBecause: a.cutBecause ?? b.cutBecause };
}

/** As wide as any writing with so many digits. */
function withWidestDigits({ note, remarks }: Writing): Writing {
  const widest = Array.from('0123456789').reduce(wider);
  const widen = (text: string): string => text.replace(/\d/g, widest);
  return { note: widen(note), remarks: remarks.map(widen) };
}

/** By the id of a node: the widest that is written at it in any step. */
const roomsOf = memoize(({ shown, trace }: DrawnSearch): Map<number, Writing> => {
  const changes = new Map(shown.map(({ id }): [number, Partial<NodeMarks>[]] => [id, [{}]]));
  for (const [id, marks] of trace.everyMark()) changes.get(id)?.push(marks);
  return new Map(
    shown.map((node) => {
      const writings = (changes.get(node.id) ?? []).map((marks) => writingOf(node, marks));
      const room = writings.reduce(widerWriting);
      // Monte Carlo gives only its last figures, and earlier ones may have wider digits.
      return [node.id, 'steps' in trace ? room : withWidestDigits(room)];
    }),
  );
});

export function markSearch(
  open: OpenTree,
  { settings, folds, step, ringed }: SearchStep & { ringed?: number | null },
): { shown: TreeNode[]; notes: string[]; at: (node: TreeNode) => Partial<SliceNode> } {
  const search = drawnSearch(open, settings, folds);
  const { marks, node: current } = momentOf(search, step);
  const rooms = roomsOf(search);
  const isLimited = settings.algorithm !== 'mcts' && settings.depth !== null;
  return {
    shown: search.shown,
    notes: isLimited ? ['≈ marks an estimate.'] : NOTES[settings.algorithm],
    at(node) {
      const here = marks.get(node.id);
      const isReached = here !== undefined && here.status !== 'cut';
      const plain = isReached ? 'plain' : 'faint';
      const { note, remarks } = writingOf(node, here ?? {});
      return {
        note,
        remarks,
        room: rooms.get(node.id),
        search: here,
        weight: here?.isChosen ? 'strong' : plain,
        lit: ringed === undefined && node.id === current && step > 0,
        isAsked: node.id === ringed,
      };
    },
  };
}
