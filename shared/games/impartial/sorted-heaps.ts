import type { Coding } from './codings';
import type { Numbered } from './list-rules';
import type { Numbers } from './numbers';

/**
 * For heaps that are kept largest first, where a move takes any amount from one of them. A heap is
 * changed by one at a time, and moves past its equals to keep the order, so each step is one addition.
 */
export function numberedSortedHeaps(coding: Coding, bound: Numbers): Numbered {
  const heaps = [...bound];
  const last = bound.length - 1;
  return {
    mostPredecessors: bound.length * bound[0],
    successors(position, out) {
      coding.decode(position, heaps);
      let count = 0;
      for (let heap = 0; heap <= last; heap++) {
        if (heap < last && heaps[heap + 1] === heaps[heap]) continue;
        let to = position;
        for (let left = heaps[heap] - 1, place = heap; left >= 0; left--) {
          while (place < last && heaps[place + 1] > left) place++;
          to -= coding.drop(place, left);
          out[count++] = to;
        }
      }
      return count;
    },
    predecessors(position, out) {
      coding.decode(position, heaps);
      let count = 0;
      for (let heap = 0; heap <= last; heap++) {
        if (heap > 0 && heaps[heap - 1] === heaps[heap]) continue;
        let from = position;
        for (let size = heaps[heap], place = heap; ; size++) {
          while (place > 0 && heaps[place - 1] <= size) place--;
          if (size >= bound[place]) break;
          from += coding.drop(place, size);
          out[count++] = from;
        }
      }
      return count;
    },
  };
}
