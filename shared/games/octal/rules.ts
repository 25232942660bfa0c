import { Misreading } from '../../core/errors';
import type { Move } from '../../figure/pictures/move';
import { cellPart, type Picture } from '../../figure/pictures/picture';
import { formatNumbers, sum, type Numbers } from '../impartial/numbers';
import { meritOf } from '../impartial/preferences';

const CODE = /^0?[.·]([0-7]{1,20})$/;
const CODE_RULE = 'it must be “0.” and then up to 20 digits from 0 to 7, such as 0.77';

/** The code with its leading 0. If it is none, `preface` begins the cause. */
export function readCode(text: string, preface = ''): string {
  const digits = CODE.exec(text.normalize('NFKC').trim())?.[1];
  if (digits === undefined) throw new Misreading(preface + CODE_RULE);
  return `0.${digits}`;
}

export function digitsOf(code: string): number[] {
  return Array.from(code.slice(2), Number);
}

/** Largest first, with no empty heap. */
export function tidy(heaps: Numbers): number[] {
  return heaps.filter((size) => size > 0).sort((a, b) => b - a);
}

export function formatHeaps(heaps: Numbers): string {
  return formatNumbers(heaps.length > 0 ? heaps : [0]);
}

export function pinsPicture(heaps: Numbers, longest: number): Picture {
  const most = Math.max(longest, ...heaps);
  return { kind: 'heaps', piece: 'pin', heaps, longest: most, rows: 3, sorted: true };
}

/** The moves that `wanted` accepts, given the heap's size and the two rows left, up to just past `max`. */
export function octalMoves(
  digits: Numbers,
  heaps: Numbers,
  max = Infinity,
  wanted: (size: number, before: number, after: number) => boolean = () => true,
): Move<number[]>[] {
  const moves = new Map<string, Move<number[]>>();
  heaps.forEach((size, heap) => {
    digits.forEach((digit, index) => {
      const taken = index + 1;
      const left = size - index - 1;
      const farthest = digit & 4 ? left / 2 : Math.min(0, left);
      for (let before = 0; before <= farthest && moves.size <= max; before++) {
        const rows = Number(before > 0) + Number(left > before);
        if (!(digit & (1 << rows)) || !wanted(size, before, left - before)) continue;
        const parts = tidy([before, left - before]);
        const to = tidy([...heaps.filter((_, each) => each !== heap), ...parts]);
        const move = moves.get(String(to)) ?? {
          to,
          label: `take ${taken} from ${size}${rows === 2 ? `, leaving ${parts.join(' and ')}` : ''}`,
          action: `${size}→${parts.join('+') || 0}`,
          arrow: `${size}−${taken}${rows === 2 ? ', split' : ''}`,
          gestures: [],
          merit: (name) => meritOf(name, to),
        };
        moves.set(String(to), move);
        for (const first of new Set([before, left - before]))
          move.gestures.push([cellPart(heap, first), cellPart(heap, first + index)]);
      }
    });
  });
  return [...moves.values()];
}

/** Past this many pieces, the count of positions is far beyond any limit, and is not worked out. */
const MAX_COUNTED = 2000;

/** A split uses up a piece, so the heaps of a position, each with one more, add up to at most the start’s. */
export function octalSize(digits: Numbers, heaps: Numbers): { positions: number; degree: number } {
  const pieces = sum(heaps) + heaps.length;
  if (digits.every((digit) => digit < 4)) {
    const positions = heaps.reduce((product, size) => product * (size + 1), 1);
    return { positions, degree: heaps.length * digits.length };
  }
  const ways = new Float64Array(Math.min(pieces, MAX_COUNTED) + 1);
  ways[0] = 1;
  for (let part = 2; part < ways.length; part++)
    for (let n = part; n < ways.length; n++) ways[n] += ways[n - part];
  return { positions: sum([...ways]), degree: (pieces / 4) * digits.length };
}
