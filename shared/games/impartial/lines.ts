import type { Coding } from './codings';
import type { Numbered } from './list-rules';
import { sum, type Numbers } from './numbers';

/** For ordered heaps, where a move takes any one amount from each heap of one of these groups. */
export function numberedLines(coding: Coding, bound: Numbers, groups: Numbers[]): Numbered {
  const strides = groups.map((heaps) => sum(heaps.map((heap) => coding.drop(heap, 0))));
  const along = (upward: boolean) => (position: number, out: Uint32Array) => {
    const sizes = coding.decode(position);
    let count = 0;
    for (let group = 0; group < groups.length; group++) {
      let reach = Infinity;
      for (const heap of groups[group])
        reach = Math.min(reach, upward ? bound[heap] - sizes[heap] : sizes[heap]);
      const stride = upward ? strides[group] : -strides[group];
      for (let amount = 1; amount <= reach; amount++) out[count++] = position + amount * stride;
    }
    return count;
  };
  const mostPredecessors = sum(
    groups.map((heaps) => Math.min(...heaps.map((heap) => bound[heap]))),
  );
  return { successors: along(false), predecessors: along(true), mostPredecessors };
}
