import { z } from 'zod';
import { compareText, formatCount } from '../../../core/text';
import type { Size } from '../../../figure/geometry';
import { boundsOf } from '../../../figure/metrics';
import { rankedMoves } from '../../analysis/ranking';
import { positionOf } from '../../analysis/subgame';
import { fillNodes, nodeSize } from '../../drawing/content';
import type { ViewEdge, ViewNode } from '../../drawing/drawing';
import { edgesFrom, markLastMove, picturedNodeAt, turnNode } from '../../drawing/solved-position';
import { sideAfter } from '../../model/game';
import { contentSchema, positionRefSchema } from '../../schemas';
import type { Solution } from '../../solver/solve';
import type { NetworkView } from '../network/place';

/** No room holds more in one rank. */
const MAX_MOVES = 16;
const MARGIN = 7;
/** Between one generation and the next, with room for the arrows' fork. */
const RANK_GAP = 34;
const SIBLING_GAP = 8;
/** Pictures that would have to be reduced further give way to text. */
const LEAST_SCALE = 0.8;

export const neighbourhoodRequest = contentSchema.extend({
  kind: z.literal('board'),
  at: positionRefSchema,
  /** The position before it on the user's line. */
  from: positionRefSchema.optional(),
  /** The symmetries by which the user's line has turned those two. */
  symmetries: z.object({ at: z.int().min(0), from: z.int().min(0).optional() }).optional(),
  room: z.object({ width: z.number().positive(), height: z.number().positive() }),
  neutral: z.boolean().optional(),
});

/** The moves stand in one rank along the room's longer side, and the line that led there stands before it. */
function placedIn(view: NetworkView, room: Size, moveCount: number): NetworkView {
  const isWide = room.width > room.height;
  const [along, across] = isWide ? (['width', 'height'] as const) : (['height', 'width'] as const);
  const size = nodeSize(view.nodes);
  const pitch = size[along] + SIBLING_GAP;
  const fitting = Math.max(1, Math.floor((room[along] - 2 * MARGIN + SIBLING_GAP) / pitch));
  const firstMove = view.nodes.findIndex(({ id }) => id === 'here') + 1;
  const line = view.nodes.slice(0, firstMove);
  const moves = view.nodes.slice(firstMove, firstMove + fitting);

  const standing = (node: ViewNode, offset: number, rank: number): ViewNode => {
    const depth = rank * (size[across] + RANK_GAP);
    return { ...node, ...size, x: isWide ? offset : depth, y: isWide ? depth : offset };
  };
  const nodes = [
    ...line.map((node) => standing(node, node.id === 'here' ? 0 : -size[along] - RANK_GAP, 0)),
    ...moves.map((node, index) => standing(node, (index - (moves.length - 1) / 2) * pitch, 1)),
  ];
  const fork = isWide ? 'down' : 'right';
  const edges = view.edges
    .filter(({ to }) => nodes.some(({ id }) => id === to))
    .map((edge): ViewEdge => ({
      ...edge,
      drawn: { kind: 'move', route: edge.to === 'here' ? 0 : fork },
    }));
  const layers = [line.slice(0, -1), line.slice(-1), moves]
    .filter((layer) => layer.length > 0)
    .map((layer) => ({ note: '', ids: layer.map(({ id }) => id) }));
  return {
    ...view,
    nodes,
    edges,
    grouping: { kind: 'layers', title: '', layers },
    bounds: boundsOf(nodes, MARGIN),
    note: moves.length < moveCount ? `${moves.length} of ${formatCount(moveCount)} moves` : null,
  };
}

/** A small network: a position, where it came from and its moves. */
export function neighbourhoodView(
  solution: Solution,
  { at, from, symmetries, room, neutral, positions }: z.infer<typeof neighbourhoodRequest>,
): NetworkView {
  const { game } = solution;
  const centre = positionOf(solution, at.position);
  const here = picturedNodeAt(solution, 'here', centre, at.side);
  turnNode(solution, { node: here, position: centre }, symmetries?.at);
  const ranked = [...rankedMoves(solution, centre)];
  // Their order, and which are left out, would tell which are best.
  if (neutral) ranked.sort((a, b) => compareText(game.format(a), game.format(b)));

  const origin = from && positionOf(solution, from.position);
  const before =
    origin === undefined ? [] : [picturedNodeAt(solution, 'before', origin, from?.side)];
  if (origin !== undefined)
    turnNode(solution, { node: before[0], position: origin }, symmetries?.from);
  // A move that leads back has a node of its own, so that every move is in the one rank.
  const after = new Map<number, ViewNode>();
  for (const to of ranked.slice(0, MAX_MOVES)) {
    const node = picturedNodeAt(solution, `n${to}`, to, sideAfter(game, at.side, to));
    markLastMove(solution, { node: here, position: centre }, { node, position: to });
    after.set(to, node);
  }

  const edges = edgesFrom(solution, here.id, centre, (to) => after.get(to)?.id, here.symmetry);
  if (origin !== undefined)
    edges.push(
      ...edgesFrom(
        solution,
        'before',
        origin,
        (to) => (to === centre ? here.id : undefined),
        symmetries?.from,
      ),
    );
  const view: NetworkView = {
    kind: 'network',
    form: 'network',
    highlights: ['regions'],
    colouring: 'winner',
    seated: true,
    nodes: [...before, here, ...after.values()],
    edges,
    grouping: { kind: 'layers', title: '', layers: [] },
    panels: [],
    captions: [],
    bounds: { x: 0, y: 0, width: 0, height: 0 },
    note: null,
    slice: true,
    optional: false,
  };
  fillNodes(view, { positions });
  const pictured = placedIn(view, room, ranked.length);
  const { width, height } = pictured.bounds;
  if (Math.min(room.width / width, room.height / height) >= LEAST_SCALE) return pictured;
  fillNodes(view, { positions: 'text' });
  return placedIn(view, room, ranked.length);
}
