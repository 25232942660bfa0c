import { ListBuilder } from '../../core/lists';
import type { Coding } from './codings';
import type { Numbered } from './list-rules';
import { sum, type Numbers } from './numbers';

/** For ordered heaps, where a move takes any one amount from each heap of one of these groups. */
export function numberedLines(coding: Coding, bound: Numbers, groups: Numbers[]): Numbered {
  const strides = Int32Array.from(groups, (heaps) =>
    sum(heaps.map((heap) => coding.drop(heap, 0))),
  );
  const builder = new ListBuilder();
  for (const heaps of groups) builder.add(heaps);
  const { first, values: members } = builder.finish();
  const max = Int32Array.from(bound);
  // By heap: how far it can go.
  const room = new Int32Array(bound.length);
  const along = (position: number, out: Uint32Array, sign: number): number => {
    for (let heap = 0, rest = position | 0; heap < max.length; heap++) {
      const higher = (rest / (max[heap] + 1)) | 0;
      const size = rest - higher * (max[heap] + 1);
      room[heap] = sign > 0 ? max[heap] - size : size;
      rest = higher;
    }
    let count = 0;
    for (let group = 0; group < strides.length; group++) {
      let reach = room[members[first[group]]];
      for (let i = first[group] + 1; i < first[group + 1]; i++)
        reach = Math.min(reach, room[members[i]]);
      const stride = sign * strides[group];
      for (let to = position; reach > 0; reach--) {
        to += stride;
        out[count++] = to;
      }
    }
    return count;
  };
  const mostPredecessors = sum(
    groups.map((heaps) => Math.min(...heaps.map((heap) => bound[heap]))),
  );
  return {
    successors: (position, out) => along(position, out, -1),
    predecessors: (position, out) => along(position, out, 1),
    mostPredecessors,
  };
}
