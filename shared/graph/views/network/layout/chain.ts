import type { Size } from '../../../../figure/geometry';
import { NODE_HEIGHT, rowChoices } from '../../../../figure/metrics';
import {
  between,
  titleWidth,
  titleWithin,
  type Decoration,
  type Ease,
  type Measures,
  type Candidate,
} from './candidate';
import type { ViewNode } from '../../../drawing/drawing';

const TITLE = 'In order of play: down each run, from left to right';
const LEVEL = { tight: 44, loose: 72 };
/** Between runs. At its loosest it is a node's width more, which lets the way back up go straight. */
const GAP = { tight: 30, loose: 56 };
const MIN_LEVELS = 3;
/** The height of the title, at scale 1. */
const HEAD = 34;

function chainPlan(nodes: ViewNode[], measures: Measures, levels: number): Candidate {
  const { nodeWidth, text } = measures;
  const title = titleWithin(TITLE, measures);

  function xOf(index: number, ease: Ease): number {
    const gap = between(GAP.tight, GAP.loose + nodeWidth, ease.x);
    const level = index % levels;
    // A slight bow keeps a run's nodes out of line too.
    const depth = Math.min(0.6 * gap, nodeWidth / 2 + 12);
    const bow = (4 * depth * level * (levels - 1 - level)) / (levels - 1) ** 2;
    return (index * (nodeWidth + gap)) / levels - bow;
  }

  function extent(ease: Ease): { left: number; right: number } {
    const xs = nodes.map((_, index) => xOf(index, ease));
    return { left: Math.min(...xs), right: Math.max(...xs) };
  }

  function size(ease: Ease): Size {
    const { left, right } = extent(ease);
    return {
      width: Math.max(right - left + nodeWidth, titleWidth(title, text)),
      height: HEAD * text + NODE_HEIGHT + (levels - 1) * between(LEVEL.tight, LEVEL.loose, ease.y),
    };
  }

  function place(ease: Ease): Decoration {
    const level = between(LEVEL.tight, LEVEL.loose, ease.y);
    nodes.forEach((node, index) => {
      node.x = xOf(index, ease);
      node.y = HEAD * text + NODE_HEIGHT / 2 + (index % levels) * level;
    });
    const { left, right } = extent(ease);
    const x = (left + right) / 2;
    return { panels: [], captions: [{ kind: 'title', text: title, x, y: 7 * text, scale: text }] };
  }

  return { merit: levels ** -0.2, downward: true, size, place };
}

/** Single file, in slanting runs. On one straight line, every move would hide behind the nodes. */
export function chainPlans(nodes: ViewNode[], measures: Measures): Candidate[] {
  return rowChoices(nodes.length)
    .filter((levels) => levels >= MIN_LEVELS)
    .map((levels) => chainPlan(nodes, measures, levels));
}
