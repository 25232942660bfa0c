// The shape and colours of a node.
import type { Colour } from '../../../figure/palette';
import { PLAIN_NODE, type NodeStyle } from '../../../figure/styles';
import { CHANCE } from '../../model/tree';
import type { SliceNode } from './slice';

export const TINTS: [fill: Colour, stroke: Colour, band: Colour][] = [
  ['firstSoft', 'firstStrong', 'firstPanel'],
  ['secondSoft', 'secondStrong', 'secondPanel'],
  ['thirdSoft', 'green', 'drawPanel'],
  ['fourthSoft', 'longest', 'drawPanel'],
  ['matchSoft', 'match', 'drawPanel'],
];
const END_DOT: NodeStyle = { shape: 'pill', fill: 'ink', stroke: 'ink', ink: 'ink' };
const LEAF: NodeStyle = { shape: 'round', fill: 'accentSoft', stroke: 'accent', ink: 'ink' };

/** Chance is a grey circle. The players differ in shape as well as in colour. */
export function playerStyle(player: number): NodeStyle {
  if (player === CHANCE)
    return { shape: 'pill', fill: 'drawSoft', stroke: 'drawStrong', ink: 'ink' };
  const [fill, stroke] = TINTS[player];
  return { shape: player % 2 ? 'hexagon' : 'round', fill, stroke, ink: 'ink' };
}

/** MAX is a triangle that points up, and MIN one that points down. */
export function textbookStyle(player: number): NodeStyle {
  const style = playerStyle(player);
  if (player === CHANCE) return style;
  return { ...style, shape: player === 0 ? 'triangle' : 'wedge' };
}

/** Whether a search is shown that has not come to this node, or has cut it off. */
export function isUnreached({ room, search }: SliceNode): boolean {
  return room !== undefined && (search === undefined || search.status === 'cut');
}

function reachedStyle({ player, role, position }: SliceNode): NodeStyle {
  if (player === null) {
    if (position !== undefined) return PLAIN_NODE;
    return role ? LEAF : END_DOT;
  }
  if (!role) return playerStyle(player);
  if (position === undefined) return textbookStyle(player);
  return { ...playerStyle(player), shape: 'round' };
}

export function styleOf(node: SliceNode): NodeStyle {
  const style = reachedStyle(node);
  if (!isUnreached(node)) return style;
  if (node.search) return { ...style, fill: 'drawPanel', stroke: 'branch', ink: 'muted' };
  return {
    ...style,
    fill: 'paper',
    stroke: node.player === null ? 'branch' : style.stroke,
    ink: 'muted',
  };
}

/** Round the node that an exercise asks about. */
export const ASKED_RING: NodeStyle = { shape: 'pill', fill: 'paper', stroke: 'ink', ink: 'ink' };
