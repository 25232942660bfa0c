import type { SideNames } from '../../core/players';
import { legendEntry, type LegendEntry } from '../../figure/legend';
import { regionStyle, type NodeStyle } from '../../figure/styles';
import { CLASS_KEY, valueBands } from '../../values/views/colours';
import { toneNames } from '../words/verdict';
import { toneOf, winTones, type ColourBy, type Drawing, type ViewNode } from './drawing';

/** How a view's nodes are coloured, and the key to it. */
export interface NodeColours {
  title: string;
  about: string;
  style(node: ViewNode): NodeStyle;
  key(sides: SideNames): LegendEntry[];
  /** The key to its darker shades, which a short legend leaves out. */
  shades?: LegendEntry[];
}

const COLD: NodeStyle = regionStyle('draw', false);
const TEPID: NodeStyle = { shape: 'round', fill: 'raised', stroke: 'heat1', ink: 'ink' };
/** From warm to hot. */
const HOT: NodeStyle[] = [
  { shape: 'round', fill: 'heat0', stroke: 'heat2', ink: 'ink' },
  { shape: 'round', fill: 'heat1', stroke: 'heat2', ink: 'ink' },
  { shape: 'round', fill: 'heat2', stroke: 'heat2', ink: 'onStrong' },
  { shape: 'round', fill: 'heat3', stroke: 'heat3', ink: 'onStrong' },
];

/** The temperatures above 0 that a view has are shared out among the hot colours, the hottest last. */
function temperatureColours({ nodes }: Drawing): NodeColours {
  const hot = nodes.flatMap(({ temperature }) =>
    temperature && temperature.degrees > 0 ? [temperature] : [],
  );
  const levels = [...new Map(hot.map(({ degrees, shown }) => [degrees, shown]))].sort(
    ([a], [b]) => a - b,
  );
  const bandAt = (index: number): number =>
    HOT.length - 1 - Math.floor(((levels.length - 1 - index) * HOT.length) / levels.length);
  const bands = new Map(levels.map(([degrees], index) => [degrees, bandAt(index)]));
  const hotKey = HOT.flatMap((style, band) => {
    const shown = levels.filter((_, index) => bandAt(index) === band).map(([, text]) => text);
    if (shown.length === 0) return [];
    return legendEntry(
      style,
      shown.length > 1 ? `${shown[0]} to ${shown[shown.length - 1]}` : shown[0],
    );
  });
  return {
    title: 'Temperature',
    about: 'How much it is worth to move first.',
    style({ temperature: { degrees } = { degrees: -1, shown: '' } }) {
      if (degrees <= 0) return degrees < 0 ? COLD : TEPID;
      return HOT[bands.get(degrees) ?? 0];
    },
    key: () => [legendEntry(COLD, 'below 0: a number'), legendEntry(TEPID, '0'), ...hotKey],
  };
}

export function nodeColours(view: Drawing, by: ColourBy = 'winner'): NodeColours {
  if (by === 'temperature') return temperatureColours(view);
  if (by === 'value') {
    const { style, key } = valueBands(
      view.nodes.reduce((max, { grundy }) => Math.max(max, grundy ?? 0), 0),
    );
    return {
      title: 'Grundy values',
      about: 'The size of the Nim heap that a position equals.',
      style: ({ grundy }) => style(grundy ?? 0),
      key: () => key,
    };
  }
  if (by === 'class')
    return {
      title: 'Outcomes',
      about: 'Who wins with best play.',
      style: (node) => regionStyle(toneOf(node, 'mover'), false),
      key: () => CLASS_KEY,
    };
  const [one, other] = winTones(view.colouring);
  return {
    title: 'Win regions',
    about: 'Who wins with best play.',
    style: (node) => regionStyle(toneOf(node, view.colouring), node.certain),
    key(sides) {
      const names = toneNames(sides);
      const drawn = view.nodes.some(({ winner }) => winner === null);
      return [
        legendEntry(regionStyle(one, false), names[one]),
        legendEntry(regionStyle(other, false), names[other]),
        ...(drawn ? [legendEntry(regionStyle('draw', false), names.draw)] : []),
      ];
    },
    shades: [
      legendEntry(regionStyle(one, true), ''),
      legendEntry(regionStyle(other, true), 'wins whatever is played'),
    ],
  };
}
