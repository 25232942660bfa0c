import { topOf, type Rect } from '../../../figure/geometry';
import type { LegendEntry } from '../../../figure/legend';
import { NODE_FONT, NOTE_FONT } from '../../../figure/metrics';
import type { Colour, Palette } from '../../../figure/palette';
import {
  LAYER,
  bareBox,
  type Arrow,
  type Box,
  type BoxText,
  type Scene,
} from '../../../figure/scene';
import { PLAIN_NODE, type NodeStyle } from '../../../figure/styles';
import { imageIn, wordsDrop } from '../../../figure/node-picture';
import { CHANCE } from '../../model/tree';
import { assignColumns } from './columns';
import type { PlacedNode, TreeLayout } from './layout';
import {
  NAME_LINE,
  nameLines,
  nameSize,
  NODE_SIZE,
  nodeText,
  TAIL_LINE,
  tailLines,
} from './node-parts';
import type { TreeSlice } from './slice';

const TINTS: [fill: Colour, stroke: Colour, band: Colour][] = [
  ['firstSoft', 'firstStrong', 'firstPanel'],
  ['secondSoft', 'secondStrong', 'secondPanel'],
  ['thirdSoft', 'green', 'drawPanel'],
  ['fourthSoft', 'longest', 'drawPanel'],
  ['matchSoft', 'match', 'drawPanel'],
];
const LINES = { strong: 'taken', plain: 'untried', faint: 'untaken' } as const;
const END_DOT: NodeStyle = { shape: 'pill', fill: 'ink', stroke: 'ink', ink: 'ink' };

/** Chance is a grey circle. The players differ in shape as well as in colour. */
export function playerStyle(player: number): NodeStyle {
  if (player === CHANCE)
    return { shape: 'pill', fill: 'drawSoft', stroke: 'drawStrong', ink: 'ink' };
  const [fill, stroke] = TINTS[player];
  return { shape: player % 2 ? 'hexagon' : 'round', fill, stroke, ink: 'ink' };
}

export const boxId = (node: number): string => `n${node}`;

function words(content: string, colour: string, more: Partial<BoxText> = {}): BoxText {
  return { content, colour, size: NOTE_FONT, bold: false, ...more };
}

function bodyBox(node: PlacedNode, palette: Palette): Box {
  const { id, x, y, width, height, player, position, picture } = node;
  const endStyle = position === undefined ? END_DOT : PLAIN_NODE;
  const style = player === null ? endStyle : playerStyle(player);
  const text = nodeText(node);
  const look = { bold: position === undefined, drop: picture ? wordsDrop(node) : 0 };
  return {
    id: boxId(id),
    x,
    y,
    width,
    height,
    layer: LAYER.arrow + 1,
    target: { action: 'choose', node: String(id) },
    strokeWidth: 1.2,
    shape: style.shape,
    fill: palette[style.fill],
    stroke: palette[style.stroke],
    text: text === '' ? undefined : words(text, palette.ink, look),
    image: picture && imageIn(node, picture, text !== ''),
  };
}

function ringBox({ id, x, y, width, height }: PlacedNode, chosen: boolean, palette: Palette): Box {
  return {
    id: `ring ${id}`,
    x,
    y,
    width: width + 8,
    height: height + 8,
    layer: LAYER.arrow,
    shape: height > NODE_SIZE ? 'round' : 'pill',
    fill: palette.walked,
    stroke: palette.ink,
    strokeWidth: chosen ? 1.4 : 0,
  };
}

/** The name of the move that leads to a node, and the points that its branch runs through. */
function branchOf(
  node: PlacedNode,
  { nodes, downward, inline }: TreeLayout,
  palette: Palette,
): Pick<Scene, 'boxes' | 'arrows'> {
  const { id, parent, weight, bend } = node;
  if (parent === null) return { boxes: [], arrows: [] };
  const bold = weight === 'strong';
  const colour = palette[weight === 'faint' ? 'muted' : 'ink'];
  const stacked = downward && inline;
  const { width, height } = nameSize(node, stacked);
  let place = { shift: width / 2 + 3, drop: inline ? 0 : -8 };
  if (downward) place = inline ? { shift: 0, drop: 8 } : { shift: width / 2 + 5, drop: 12 };
  const boxes = nameLines(node, stacked).map((content, row) => {
    const text = words(content, colour, { ...place, bold, drop: place.drop + row * NAME_LINE });
    return bareBox(`${row === 0 ? 'bend' : 'chance'} ${id}`, bend, palette, text);
  });
  if (inline) {
    const past = downward
      ? { x: bend.x, y: bend.y + height + 3 }
      : { x: bend.x + width + 6, y: bend.y };
    boxes.push(bareBox(`gap ${id}`, past, palette));
  }

  const line = { layer: LAYER.edge + (bold ? 1 : 0.5), kind: LINES[weight], route: 0 };
  const from = nodes[parent].id;
  const arrows = [
    { id: `slant ${from} ${id}`, from: boxId(from), to: `bend ${id}`, ...line },
    { id: `run ${id}`, from: boxes[boxes.length - 1].id, to: boxId(id), ...line },
  ];
  return { boxes, arrows };
}

function foldButton(node: PlacedNode, place: Rect, text: string, palette: Palette): Box {
  return {
    id: `button ${node.id}`,
    ...place,
    layer: LAYER.badge,
    shape: 'pill',
    fill: palette.raised,
    stroke: palette.branch,
    strokeWidth: 1,
    target: { action: 'fold', node: String(node.id) },
    text: words(text, palette.muted, { bold: true }),
  };
}

/** What stands round a node: its payoffs, its badge or where it continues, and its note. */
function writingOf(node: PlacedNode, stacked: boolean, palette: Palette): Box[] {
  const { id, x, y, player, parts, note, continuation } = node;
  const placed = (part: Rect): Rect => ({ ...part, x: x + part.x, y: y + part.y });
  const lines = tailLines(node, stacked);
  const boxes: Box[] = [];
  const tail = parts.tail && placed(parts.tail);
  if (tail && player === null) {
    const target = { action: 'choose', node: String(id) } as const;
    for (const [row, line] of lines.entries()) {
      const place = { ...tail, y: topOf(tail) + (row + 0.5) * TAIL_LINE, height: TAIL_LINE };
      const payoffs = words(line, palette.ink, { size: NODE_FONT });
      boxes.push({
        ...bareBox(row === 0 ? `end ${id}` : `end ${id} ${row}`, place, palette, payoffs),
        ...place,
        target,
      });
    }
  } else if (tail && continuation !== undefined) {
    boxes.push(bareBox(`cut ${id}`, tail, palette, words(continuation, palette.accent)));
  } else if (tail) {
    boxes.push(foldButton(node, { ...tail, height: 16 }, lines[0], palette));
  }
  if (parts.note && note !== '') {
    const text = words(note, palette.accent, { bold: true, rim: palette.paper });
    boxes.push(bareBox(`note ${id}`, placed(parts.note), palette, text));
  }
  return boxes;
}

function boxesOf(
  node: PlacedNode,
  { downward, inline }: TreeLayout,
  chosen: boolean,
  palette: Palette,
): Box[] {
  const { x, y, width, hidden, moves } = node;
  const boxes = [bodyBox(node, palette), ...writingOf(node, downward && inline, palette)];
  if (chosen || node.lit) boxes.push(ringBox(node, chosen, palette));
  // The button that folds a node would clutter the drawing, so only the chosen one has it.
  if (chosen && hidden < moves) {
    const beside = { x: x + (downward ? -1 : 1) * (width / 2 + 12), y, width: 12, height: 12 };
    boxes.push({ ...foldButton(node, beside, '−', palette), control: true });
  }
  return boxes;
}

function linkArrows(members: PlacedNode[]): Arrow[] {
  return members.slice(1).map(({ id }, index) => ({
    id: `link ${members[index].id} ${id}`,
    from: boxId(members[index].id),
    to: boxId(id),
    layer: LAYER.halo,
    kind: 'link',
    route: 0,
  }));
}

/** Nodes below `lastLevel` keep their places, but are not drawn. */
export function paintSlice(
  layout: TreeLayout,
  chosen: number | null,
  palette: Palette,
  lastLevel = Infinity,
): Scene {
  const { nodes, bands, links } = layout;
  const isShown = ({ level }: PlacedNode): boolean => level <= lastLevel;
  const shown = nodes.filter(isShown);
  const branches = shown.map((node) => branchOf(node, layout, palette));
  const arrows = [
    ...branches.flatMap((branch) => branch.arrows),
    ...links.flatMap((link) => linkArrows(link.map((index) => nodes[index]).filter(isShown))),
  ];
  const panels = bands.map(({ player, ...rect }, index): Box => {
    const fill = palette[player === CHANCE ? 'drawPanel' : TINTS[player][2]];
    return {
      id: `band ${index}`,
      ...rect,
      layer: LAYER.panel,
      shape: 'round',
      fill,
      stroke: palette.border,
      strokeWidth: 0.6,
    };
  });
  return {
    palette,
    arrows,
    boxes: [
      ...panels,
      ...branches.flatMap((branch) => branch.boxes),
      ...shown.flatMap((node) => boxesOf(node, layout, node.id === chosen, palette)),
    ],
  };
}

export const NUMBERS_KEY = 'Nodes of one player with the same #number are one information set';

export function sliceKey({ nodes, players }: TreeSlice): LegendEntry[] {
  const movers = [...new Set(nodes.flatMap(({ player }) => player ?? []))].sort();
  const entries: LegendEntry[] = movers.map((player) => ({
    swatch: { node: playerStyle(player) },
    text: player === CHANCE ? 'Chance' : players[player],
  }));
  const { links, parted } = assignColumns(nodes);
  if (links.length > 0)
    entries.push({ swatch: { line: 'link' }, text: 'information set: cannot be told apart' });
  if (parted.size > 0 || nodes.some(({ numbered }) => numbered))
    entries.push({ swatch: null, text: NUMBERS_KEY });
  return entries;
}
