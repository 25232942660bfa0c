import type { SideNames } from '../../core/players';
import type { LegendEntry } from '../../figure/legend';
import { regionStyle, type NodeStyle } from '../../figure/styles';
import { CLASS_KEY, valueBands } from '../../values/views/colours';
import { toneNames } from './verdict';
import { toneOf, type ColourBy, type View, type ViewNode } from './view';

/** How a view's nodes are coloured, and the key to it. */
export interface NodeColours {
  title: string;
  style(node: ViewNode): NodeStyle;
  key(sides: SideNames): LegendEntry[];
}

function legendEntry(node: NodeStyle, text: string): LegendEntry {
  return { swatch: { node }, text };
}

export function nodeColours(view: View, by: ColourBy = 'winner'): NodeColours {
  if (by === 'value') {
    const { style, key } = valueBands(
      view.nodes.reduce((max, { grundy }) => Math.max(max, grundy ?? 0), 0),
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
        legendEntry(regionStyle('first', false), names.first),
        legendEntry(regionStyle('second', false), names.second),
        ...(drawn ? [legendEntry(regionStyle('draw', false), names.draw)] : []),
        legendEntry(regionStyle('first', true), ''),
        legendEntry(regionStyle('second', true), 'certain (the rest: by choice)'),
      ];
    },
  };
}
