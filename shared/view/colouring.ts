import type { OutcomeClass } from '../model/values/value';
import type { LegendEntry } from './highlights';
import { RAMP } from './palette';
import { regionStyle, type NodeStyle } from './styles';
import { toneOf, type ColourBy, type Tone, type View, type ViewNode } from './types';
import { toneNames, type SideNames } from './verdict';

/** How a view's nodes are coloured, and the key to it. */
export interface NodeColours {
  title: string;
  style(node: ViewNode): NodeStyle;
  key(sides: SideNames): LegendEntry[];
}

function entry(node: NodeStyle, text: string): LegendEntry {
  return { swatch: { node }, text };
}

export function rampStyle(step: number): NodeStyle {
  const ink = step < RAMP.length / 2 ? 'ink' : 'onStrong';
  return { shape: 'round', fill: RAMP[step], stroke: step < 2 ? 'firstLine' : RAMP[step], ink };
}

/** 0 stands apart. The other values share the steps of the ramp, in runs of equal length. */
export function valueBands(most: number): {
  style: (value: number) => NodeStyle;
  key: LegendEntry[];
} {
  const run = Math.max(1, Math.ceil(most / RAMP.length));
  const count = Math.ceil(most / run);
  const style = (value: number): NodeStyle =>
    value === 0
      ? regionStyle('second', false)
      : rampStyle(
          Math.round((Math.floor((value - 1) / run) * (RAMP.length - 1)) / Math.max(2, count - 1)),
        );
  const bands = Array.from({ length: count }, (_, band) => {
    const [from, to] = [band * run + 1, Math.min(most, (band + 1) * run)];
    return entry(style(from), from === to ? String(from) : `${from}–${to}`);
  });
  return { style, key: [entry(style(0), '0'), ...bands] };
}

/** Between Left and Right the two colours are theirs, and otherwise they are N's and P's. */
export function classTone(outcome: OutcomeClass, partizan: boolean): Tone {
  if (!partizan) return outcome === 'P' ? 'second' : 'first';
  return outcome === 'L' ? 'first' : outcome === 'R' ? 'second' : 'draw';
}

export const CLASS_KEY = [
  entry(regionStyle('first', false), 'N: the next player wins'),
  entry(regionStyle('second', false), 'P: the previous player wins'),
];

export function nodeColours(view: View, by: ColourBy = 'winner'): NodeColours {
  if (by === 'value') {
    const { style, key } = valueBands(
      view.nodes.reduce((most, { grundy }) => Math.max(most, grundy ?? 0), 0),
    );
    return { title: 'Grundy values', style: ({ grundy }) => style(grundy ?? 0), key: () => key };
  }
  if (by === 'class')
    return {
      title: 'Outcomes',
      style: (node) => regionStyle(toneOf(node, 'mover'), false),
      key: () => CLASS_KEY,
    };
  return {
    title: 'Win regions',
    style: (node) => regionStyle(toneOf(node, view.colouring), node.certain),
    key(sides) {
      const names = toneNames(view.colouring, sides);
      const drawn = view.nodes.some(({ winner }) => winner === null);
      return [
        entry(regionStyle('first', false), names.first),
        entry(regionStyle('second', false), names.second),
        ...(drawn ? [entry(regionStyle('draw', false), names.draw)] : []),
        entry(regionStyle('first', true), ''),
        entry(regionStyle('second', true), 'certain (the rest: by choice)'),
      ];
    },
  };
}
