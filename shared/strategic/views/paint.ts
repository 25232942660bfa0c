import { textWidth } from '../../figure/font';
import type { Point } from '../../figure/geometry';
import type { LegendEntry } from '../../figure/legend';
import { NODE_FONT, NOTE_FONT } from '../../figure/metrics';
import type { Colour, Palette } from '../../figure/palette';
import { LAYER, type Arrow, type Box, type BoxText, type Scene } from '../../figure/scene';
import type { NodeStyle } from '../../figure/styles';
import { CHANCE } from '../model/tree';
import { branchText, tailText, type PlacedNode, type TreeLayout } from './layout';
import type { TreeSlice } from './slice';

const TINTS: [fill: Colour, stroke: Colour, band: Colour][] = [
  ['firstSoft', 'firstStrong', 'firstPanel'],
  ['secondSoft', 'secondStrong', 'secondPanel'],
  ['thirdSoft', 'green', 'drawPanel'],
  ['fourthSoft', 'longest', 'drawPanel'],
  ['trapSoft', 'trap', 'drawPanel'],
];
const LINES = { strong: 'taken', plain: 'untried', faint: 'untaken' } as const;

/** Chance is a grey circle. The players differ in shape as well as in colour. */
export function playerStyle(player: number): NodeStyle {
  if (player === CHANCE)
    return { shape: 'pill', fill: 'drawSoft', stroke: 'drawStrong', ink: 'ink' };
  const [fill, stroke] = TINTS[player];
  return { shape: player % 2 ? 'hexagon' : 'round', fill, stroke, ink: 'ink' };
}

export const boxId = (node: number): string => `n${node}`;

function bare(id: string, { x, y }: Point, palette: Palette, text?: BoxText): Box {
  const look = {
    shape: 'none',
    fill: palette.paper,
    stroke: palette.paper,
    strokeWidth: 0,
  } as const;
  return { id, x, y, width: 1, height: 1, layer: LAYER.badge, ...look, text };
}

function boxesOf(node: PlacedNode, downward: boolean, chosen: boolean, palette: Palette): Box[] {
  const { id, x, y, width, height, player, note, hidden, moves } = node;
  const words = (content: string, colour: Colour, more: Partial<BoxText> = {}): BoxText => ({
    content,
    colour: palette[colour],
    size: NOTE_FONT,
    bold: false,
    ...more,
  });
  const style = player === null ? null : playerStyle(player);
  const target = { action: 'choose', node: String(id) } as const;
  const body: Box = {
    id: boxId(id),
    x,
    y,
    width,
    height,
    layer: LAYER.arrow + 1,
    target,
    strokeWidth: 1.2,
    shape: style?.shape ?? 'pill',
    fill: palette[style?.fill ?? 'ink'],
    stroke: palette[style?.stroke ?? 'ink'],
    text: style ? words(node.text, 'ink', { bold: true }) : undefined,
  };
  const boxes = [body];
  if (chosen || node.lit) {
    const ring = {
      width: width + 8,
      height: height + 8,
      fill: palette.walked,
      stroke: palette.ink,
      strokeWidth: chosen ? 1.4 : 0,
    };
    boxes.push({ id: `ring ${id}`, x, y, layer: LAYER.arrow, shape: 'pill', ...ring });
  }
  if (node.parent !== null) {
    const label = branchText(node);
    const half = textWidth(label, NOTE_FONT) / 2;
    const place = downward ? { shift: half + 5, drop: 12 } : { shift: half + 3, drop: -8 };
    boxes.push(
      bare(
        `bend ${id}`,
        node.bend,
        palette,
        words(label, node.weight === 'faint' ? 'muted' : 'ink', {
          ...place,
          bold: node.weight === 'strong',
        }),
      ),
    );
  }
  const tail = tailText(node);
  const tailWidth = textWidth(tail, NODE_FONT) + 8;
  const past = (length: number, gap: number): Point =>
    downward
      ? { x, y: y + height / 2 + 12 + (gap > 0 ? 17 : 0) }
      : { x: x + width / 2 + 4 + gap + length / 2, y };
  if (player === null) {
    boxes.push({
      ...bare(`end ${id}`, past(tailWidth, 0), palette, words(tail, 'ink', { size: NODE_FONT })),
      width: tailWidth,
      height: 16,
      target,
    });
  } else if (moves > 0) {
    const open = hidden < moves;
    const beside = { x: downward ? x - width / 2 - 12 : x + width / 2 + 12, y };
    const place = open ? beside : past(tailWidth, 0);
    const size = open ? { width: 12, height: 12 } : { width: tailWidth, height: 16 };
    // The button that folds a node would clutter the drawing, so only the chosen one has it.
    if (!open || chosen) {
      boxes.push({
        id: `button ${id}`,
        ...place,
        ...size,
        layer: LAYER.badge,
        shape: 'pill',
        control: open,
        fill: palette.raised,
        stroke: palette.branch,
        strokeWidth: 1,
        target: { ...target, action: 'fold' },
        text: words(open ? '−' : tail, 'muted', { bold: true }),
      });
    }
  }
  if (note !== '') {
    const length = textWidth(note, NOTE_FONT);
    const above = downward
      ? { x: x + width / 2 + 7 + length / 2, y: y - 3 }
      : { x, y: y - height / 2 - (chosen || node.lit ? 12 : 8) };
    boxes.push(
      bare(
        `note ${id}`,
        tail === '' && player !== null ? above : past(length, tailWidth + 4),
        palette,
        words(note, 'accent', { bold: true, rim: palette.paper }),
      ),
    );
  }
  return boxes;
}

export function paintSlice(
  { nodes, bands, downward }: TreeLayout,
  chosen: number | null,
  palette: Palette,
): Scene {
  const arrows: Arrow[] = [];
  const lastOfSet = new Map<number, PlacedNode>();
  for (const node of nodes) {
    const { id, parent, set, weight } = node;
    if (parent !== null) {
      const line = {
        layer: LAYER.edge + Number(weight === 'strong') * 0.5 + 0.5,
        kind: LINES[weight],
        route: 0,
      };
      arrows.push(
        {
          id: `slant ${nodes[parent].id} ${id}`,
          from: boxId(nodes[parent].id),
          to: `bend ${id}`,
          ...line,
        },
        { id: `run ${id}`, from: `bend ${id}`, to: boxId(id), ...line },
      );
    }
    const last = set === null ? undefined : lastOfSet.get(set);
    if (last)
      arrows.push({
        id: `link ${last.id} ${id}`,
        from: boxId(last.id),
        to: boxId(id),
        layer: LAYER.halo,
        kind: 'link',
        route: last.level === node.level ? 0 : 46,
      });
    if (set !== null) lastOfSet.set(set, node);
  }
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
      ...nodes.flatMap((node) => boxesOf(node, downward, node.id === chosen, palette)),
    ],
  };
}

export function sliceKey({ nodes, players }: TreeSlice): LegendEntry[] {
  const movers = [...new Set(nodes.flatMap(({ player }) => player ?? []))].sort();
  return [
    ...movers.map((player) => ({
      swatch: { node: playerStyle(player) },
      text: player === CHANCE ? 'Chance' : players[player],
    })),
    ...(nodes.some(({ set }) => set !== null)
      ? [{ swatch: { line: 'link' } as const, text: 'information set: cannot be told apart' }]
      : []),
  ];
}
