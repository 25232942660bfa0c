import type { Side, SideNames } from '../../core/players';
import type { LegendSection } from '../../figure/legend';
import { blend, type Palette } from '../../figure/palette';
import { LAYER, type Box } from '../../figure/scene';
import { HALOS, MATCH_RING, SHEET_RING, type NodeStyle } from '../../figure/styles';
import type { CheatSheet } from '../answers';
import type { Condition } from '../schemas';
import { describeMatches } from '../words/conditions';
import type { Locator } from './locate';
import type { Drawing, ViewEdge, ViewNode } from './drawing';

/** What the user's own questions mark on a view. */
export interface PickedOut {
  /** The positions that a condition picks out, and what they have in common. */
  matches?: { words: string; positions: ReadonlySet<string> };
  /** A cheat sheet: by position, the one that its move leads to. */
  sheet?: { side: Side; player: string; moves: ReadonlyMap<string, string> };
}

export function positionsIn({ nodes }: Drawing): string[] {
  return [...new Set(nodes.map(({ position }) => position))];
}

export function matchMarks({ text, claim }: Condition, positions: string[]): PickedOut['matches'] {
  return { words: describeMatches(text, claim === true), positions: new Set(positions) };
}

export function sheetMarks({ side, entries }: CheatSheet, sides: SideNames): PickedOut['sheet'] {
  const moves = new Map(entries.map(({ solved, move }) => [solved.position, move.to.position]));
  return { side, player: sides[side], moves };
}

/** In a view that does not tell A from B, a node stands for both movers. */
function sheetNodes({ nodes, seated }: Drawing, { sheet }: PickedOut): ViewNode[] {
  return nodes.filter(
    ({ position, side }) => sheet?.moves.has(position) && (!seated || side === sheet.side),
  );
}

/** It lies behind a node's box, and reaches a little past it all round. */
function ringBox(
  node: Box,
  name: 'match' | 'sheet',
  style: NodeStyle,
  reach: number,
  palette: Palette,
): Box {
  return {
    id: `${name} ${node.id}`,
    layer: LAYER[`${name}Ring`],
    x: node.x,
    y: node.y,
    width: node.width + 2 * reach,
    height: node.height + 2 * reach,
    shape: node.shape,
    fill: palette[style.fill],
    stroke: palette[style.stroke],
    strokeWidth: 0,
  };
}

/** `boxes` are those of the view's nodes, in their order. */
export function pickedOutRings(
  view: Drawing,
  boxes: Box[],
  picked: PickedOut,
  palette: Palette,
): Box[] {
  const reach = view.form === 'table' ? 2.4 : 3;
  const onSheet = new Set(sheetNodes(view, picked));
  return view.nodes.flatMap((node, index) => {
    const rings = onSheet.has(node)
      ? [ringBox(boxes[index], 'sheet', SHEET_RING, reach, palette)]
      : [];
    if (!picked.matches?.positions.has(node.position)) return rings;
    return [
      ringBox(boxes[index], 'match', MATCH_RING, reach * (rings.length + 1), palette),
      ...rings,
    ];
  });
}

/** A colour as it is in a node that stands back. */
export function faded(colour: string, { paper }: Palette): string {
  return blend(colour, paper, 0.45);
}

/** Where a condition picks out some of a view's nodes, the others stand back. */
export function withOthersFaded(
  view: Drawing,
  boxes: Box[],
  { matches }: PickedOut,
  palette: Palette,
): Box[] {
  const isMatch = view.nodes.map(({ position }) => matches?.positions.has(position) === true);
  if (!isMatch.includes(true)) return boxes;
  return boxes.map((box, index) =>
    isMatch[index]
      ? box
      : {
          ...box,
          fill: faded(box.fill, palette),
          stroke: faded(box.stroke, palette),
          text: box.text && {
            ...box.text,
            colour: box.text.colour === palette.onStrong ? palette.ink : palette.muted,
          },
        },
  );
}

export function sheetEdges(locator: Locator, picked: PickedOut): ViewEdge[] {
  return sheetNodes(locator.view, picked).flatMap(({ id, position }) =>
    locator
      .edgesFrom(id)
      .filter(({ to }) => locator.nodes.get(to)?.position === picked.sheet?.moves.get(position)),
  );
}

export function pickedOutKey(
  view: Drawing,
  { matches, sheet }: PickedOut,
): Record<keyof PickedOut, LegendSection | undefined> {
  const sided = view.edges.at(0)?.by !== undefined;
  const line = (sided && HALOS.sheet) || 'sheet';
  const arrows =
    view.form === 'table' || view.form === 'diagram'
      ? []
      : [{ swatch: { line }, text: 'its move' } as const];
  return {
    matches: matches && {
      title: 'Condition',
      entries: [{ swatch: { node: MATCH_RING }, text: matches.words }],
    },
    sheet: sheet && {
      title: `${sheet.player}’s cheat sheet`,
      entries: [{ swatch: { node: SHEET_RING }, text: 'to remember' }, ...arrows],
    },
  };
}
