import { textWidth } from '../../../figure/font';
import { bottomOf, leftOf, topOf, type Rect } from '../../../figure/geometry';
import { NODE_FONT, NOTE_FONT } from '../../../figure/metrics';
import type { Palette } from '../../../figure/palette';
import {
  LAYER,
  bareBox,
  type Arrow,
  type Box,
  type BoxText,
  type Scene,
} from '../../../figure/scene';
import type { LineKind } from '../../../figure/styles';
import { imageIn, wordsDrop } from '../../../figure/node-picture';
import { CHANCE } from '../../model/tree';
import { crossPlace } from './cut-reasons';
import type { TreeLayout } from './layout';
import { ASKED_RING, isUnreached, styleOf, textbookStyle, TINTS } from './node-look';
import {
  isTriangle,
  isValueBox,
  NOTE_HEIGHT,
  NAME_LINE,
  nameLines,
  nameSize,
  NODE_SIZE,
  nodeText,
  TAIL_LINE,
  tailLines,
  type PlacedNode,
} from './node-parts';

const CROSS_FONT = 22;
const LINES = { strong: 'taken', plain: 'untried', faint: 'untaken' } as const;

export const boxId = (node: number): string => `n${node}`;

function words(content: string, colour: string, more: Partial<BoxText> = {}): BoxText {
  return { content, colour, size: NOTE_FONT, bold: false, ...more };
}

/** A triangle's letter stands in its wide half. */
function textDrop(node: PlacedNode): number {
  if (isTriangle(node)) return (node.role === 'max' ? 0.18 : -0.18) * node.height;
  return node.picture ? wordsDrop(node) : 0;
}

function bodyBox(node: PlacedNode, palette: Palette): Box {
  const { id, x, y, width, height, position, picture, search } = node;
  const style = styleOf(node);
  const text = nodeText(node);
  const look = {
    bold: position === undefined && !isUnreached(node),
    drop: textDrop(node),
    size: isValueBox(node) ? NODE_FONT : NOTE_FONT,
  };
  return {
    id: boxId(id),
    x,
    y,
    width,
    height,
    layer: LAYER.arrow + 1,
    target: { action: 'choose', node: String(id) },
    strokeWidth: 1.2,
    dashed: search?.status === 'cut' || search?.isEvaluated,
    shape: style.shape,
    fill: palette[style.fill],
    stroke: palette[style.stroke],
    text: text === '' ? undefined : words(text, palette[style.ink], look),
    image: picture && imageIn(node, picture, text !== ''),
  };
}

/** A position keeps its picture, and has a small triangle at its corner. */
function seatBadge(node: PlacedNode, player: number, palette: Palette): Box {
  const { shape, stroke } = textbookStyle(player);
  const place = { x: leftOf(node) + 1, y: topOf(node) - 1, width: 12, height: 10 };
  const paint = { fill: palette[stroke], stroke: palette.paper, strokeWidth: 0.8 };
  return { id: `seat ${node.id}`, ...place, layer: LAYER.badge, shape, ...paint };
}

function ringBox(node: PlacedNode, chosen: boolean, palette: Palette): Box {
  const { id, x, y, width, height } = node;
  const ring: Box = {
    id: `ring ${id}`,
    x,
    y,
    width: width + 8,
    height: height + 8,
    layer: LAYER.arrow,
    shape: height > NODE_SIZE ? 'round' : 'pill',
    // In a search, yellow is kept for the node that the step is about.
    fill: node.room && !node.lit ? palette.paper : palette.walked,
    stroke: palette.ink,
    strokeWidth: chosen ? 1.4 : 0,
  };
  if (!isTriangle(node)) return ring;
  const towardTip = node.role === 'max' ? -2 : 2;
  const { shape } = styleOf(node);
  return { ...ring, shape, y: y + towardTip, width: width + 14, height: height + 12 };
}

/** Round the node that an exercise asks about. It is in ink, so that it shows on a sheet printed in grey. */
function askedRing(node: PlacedNode, palette: Palette): Box {
  const { id, x, y, width, height, role } = node;
  const paint = { fill: palette[ASKED_RING.fill], stroke: palette[ASKED_RING.stroke] };
  const ring = { id: `ring asked ${id}`, x, layer: LAYER.halo, strokeWidth: 1.8, ...paint };
  if (!isTriangle(node))
    return { ...ring, shape: 'round', y, width: width + 8, height: height + 8 };
  const towardBase = role === 'max' ? 4 : -4;
  return { ...ring, shape: 'pill', y: y + towardBase, width: width + 9, height: width + 9 };
}

/** A box to write a value in. A line would be taken for a branch. */
function blankBox(id: number, place: Rect, palette: Palette): Box {
  const paint = { fill: palette.paper, stroke: palette.branch, strokeWidth: 0.8 };
  const height = place.height + 4;
  return { id: `note ${id}`, ...place, height, layer: LAYER.badge, shape: 'round', ...paint };
}

/** A triangle does not fill its box, so its branches meet at a point of their own. */
function jointId(node: PlacedNode): string {
  return isTriangle(node) ? `joint ${node.id}` : boxId(node.id);
}

/** The name of the move that leads to a node, and the points that its branch runs through. */
function branchOf(
  node: PlacedNode,
  { nodes, downward, inline }: TreeLayout,
  palette: Palette,
): Pick<Scene, 'boxes' | 'arrows'> {
  const { id, parent, weight, bend, search } = node;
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

  const kind: LineKind = search?.status === 'cut' ? 'cutOff' : LINES[weight];
  const line = { layer: LAYER.edge + (bold ? 1 : 0.5), kind, route: 0 };
  const above = nodes[parent];
  const to = downward ? boxId(id) : jointId(node);
  const arrows: Arrow[] = [
    { id: `slant ${above.id} ${id}`, from: jointId(above), to: `bend ${id}`, ...line },
    { id: `run ${id}`, from: boxes[boxes.length - 1].id, to, ...line },
  ];
  if (node.room && (search?.status === 'open' || node.lit)) {
    const glow = { layer: LAYER.walked, kind: 'walked' } as const;
    arrows.push(...arrows.map((arrow) => ({ ...arrow, ...glow, id: `path ${arrow.id}` })));
  }
  if (search?.cutBecause !== undefined) {
    const cross = words('×', palette.match, { size: CROSS_FONT, bold: true });
    boxes.push(bareBox(`strike ${id}`, crossPlace(above, node, downward), palette, cross));
  }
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

/** Text that is narrower than the room kept for it stays at the side of that room which is nearest the node. */
function shiftToNode(part: Rect, text: string, bold: boolean): number {
  return (Math.sign(part.x) * (textWidth(text, NOTE_FONT, bold) - part.width)) / 2;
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
      const payoffs = words(line, palette[styleOf(node).ink], { size: NODE_FONT });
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
  if (parts.note && node.isBlank) {
    boxes.push(blankBox(id, placed(parts.note), palette));
  } else if (parts.note && note !== '') {
    const shift = shiftToNode(parts.note, note, true);
    const text = words(note, palette.accent, { bold: true, rim: palette.paper, shift });
    boxes.push(bareBox(`note ${id}`, placed(parts.note), palette, text));
  }
  if (parts.remarks) {
    const block = placed(parts.remarks);
    const colour = node.search?.status === 'open' ? palette.ink : palette.muted;
    for (const [row, line] of (node.remarks ?? []).entries()) {
      const place = { x: block.x, y: topOf(block) + (row + 0.5) * NOTE_HEIGHT };
      const text = words(line, colour, { shift: shiftToNode(parts.remarks, line, false) });
      boxes.push(bareBox(`remark ${id} ${row}`, place, palette, text));
    }
  }
  return boxes;
}

function boxesOf(
  node: PlacedNode,
  { downward, inline }: TreeLayout,
  chosen: boolean,
  palette: Palette,
): Box[] {
  const { x, y, width, hidden, moves, role, player } = node;
  const boxes = [bodyBox(node, palette), ...writingOf(node, downward && inline, palette)];
  if (isTriangle(node))
    boxes.push(bareBox(jointId(node), { x, y: downward ? bottomOf(node) : y }, palette));
  else if (role && player !== null && player !== CHANCE)
    boxes.push(seatBadge(node, player, palette));
  if (node.isAsked) boxes.push(askedRing(node, palette));
  if (chosen || node.lit) boxes.push(ringBox(node, chosen, palette));
  // The button that folds a node would clutter the drawing, so only the chosen one has it.
  if (chosen && hidden < moves) {
    const beside = { x: x + (downward ? -1 : 1) * (width / 2 + 12), y, width: 12, height: 12 };
    // Remarks stand where the button would.
    if (downward && node.parts.remarks)
      Object.assign(beside, { x: x + width / 2 + 4, y: topOf(node) - 6 });
    boxes.push({ ...foldButton(node, beside, '−', palette), control: true });
  }
  return boxes;
}

/** Why each cut was made, from the step that makes it. */
function reasonBoxes({ nodes, reasons }: TreeLayout, lastLevel: number, palette: Palette): Box[] {
  return reasons.flatMap(({ node, x, y }) => {
    const { id, level, search } = nodes[node];
    if (search?.cutBecause === undefined || level > lastLevel) return [];
    const text = words(search.cutBecause, palette.match, { bold: true, rim: palette.paper });
    return bareBox(`reason ${id}`, { x, y }, palette, text);
  });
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
      ...reasonBoxes(layout, lastLevel, palette),
    ],
  };
}
