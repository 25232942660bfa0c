import { captionScale, fitScale } from '../../figure/metrics';
import type { Decoration } from './layout';
import type { ViewNode } from './view';

const LEVEL = 64;
const GAP = 44;
const MIN_LEVELS = 3;

/** Single file, in slanting runs. On one straight line, every move would hide behind the nodes. */
export function layOutChain(nodes: ViewNode[], width: number, aspect: number): Decoration {
  const levels = Math.max(
    MIN_LEVELS,
    Math.floor(Math.sqrt((nodes.length * (width + GAP)) / (LEVEL * aspect))),
  );
  const pitch = (width + GAP) / levels;
  nodes.forEach((node, index) => {
    const level = index % levels;
    // A slight bow keeps a run's nodes out of line too.
    const bow = (GAP * 2.4 * level * (levels - 1 - level)) / (levels - 1) ** 2;
    node.x = index * pitch - bow;
    node.y = level * LEVEL;
  });
  const scale = captionScale(fitScale(nodes.length * pitch, levels * LEVEL, aspect));
  const text = 'In order of play: down each run, from left to right';
  return {
    panels: [],
    captions: [{ kind: 'title', text, x: ((nodes.length - 1) * pitch) / 2, y: -44 * scale, scale }],
  };
}
