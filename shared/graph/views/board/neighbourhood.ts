import { z } from 'zod';
import { compareText, formatCount } from '../../../core/text';
import type { Size } from '../../../figure/geometry';
import { boundsOf, fitScale } from '../../../figure/metrics';
import { rankedMoves } from '../../analysis/ranking';
import { positionOf } from '../../analysis/subgame';
import { fillNodes } from '../../drawing/content';
import { positionKey, type ViewNode } from '../../drawing/drawing';
import { edgesFrom, markLastMove, picturedNodeAt } from '../../drawing/solved-position';
import { sideAfter } from '../../model/game';
import { contentSchema, positionRefSchema } from '../../schemas';
import type { Solution } from '../../solver/solve';
import { placeNetwork, type NetworkView } from '../network/place';

/** More would be too small to read. */
const MAX_MOVES = 9;
/** A network's layout leaves this for headings, which the neighbourhood does without. */
const HEADING_ROOM = 44;
const MARGIN = 12;
/** Pictures that would have to be reduced further give way to text. */
const LEAST_SCALE = 0.8;

export const neighbourhoodRequest = contentSchema.extend({
  kind: z.literal('board'),
  at: positionRefSchema,
  /** The position before it on the user's line. */
  from: positionRefSchema.optional(),
  room: z.object({ width: z.number().positive(), height: z.number().positive() }),
  neutral: z.boolean().optional(),
});

function placedIn(view: NetworkView, room: Size): NetworkView {
  const placed = placeNetwork(view, { ...room, height: room.height + HEADING_ROOM });
  return { ...placed, captions: [], bounds: boundsOf(placed.nodes, MARGIN) };
}

/** A small network: a position, where it came from and its moves. */
export function neighbourhoodView(
  solution: Solution,
  { at, from, room, neutral, positions }: z.infer<typeof neighbourhoodRequest>,
): NetworkView {
  const { game } = solution;
  const centre = positionOf(solution, at.position);
  const here = picturedNodeAt(solution, 'here', centre, at.side);
  const ranked = [...rankedMoves(solution, centre)];
  // Their order, and which are left out, would tell which are best.
  if (neutral) ranked.sort((a, b) => compareText(game.format(a), game.format(b)));

  const origin = from && positionOf(solution, from.position);
  const before =
    origin === undefined ? [] : [picturedNodeAt(solution, 'before', origin, from?.side)];
  const reached = new Map<number, ViewNode>();
  for (const to of ranked.slice(0, MAX_MOVES)) {
    const node = picturedNodeAt(solution, `n${to}`, to, sideAfter(game, at.side, to));
    markLastMove(solution, { node: here, position: centre }, { node, position: to });
    const known = [here, ...before].find((each) => positionKey(each) === positionKey(node));
    reached.set(to, known ?? node);
  }
  const after = [...reached.values()].filter((node) => node !== here && !before.includes(node));

  const edges = edgesFrom(solution, here.id, centre, (to) => reached.get(to)?.id);
  if (origin !== undefined)
    edges.push(
      ...edgesFrom(solution, 'before', origin, (to) => (to === centre ? here.id : undefined)),
    );
  const nodes = [...before, here, ...after];
  const layers = [before, [here], after]
    .filter((layer) => layer.length > 0)
    .map((layer) => ({ note: '', ids: layer.map(({ id }) => id) }));
  const view: NetworkView = {
    kind: 'network',
    form: 'network',
    highlights: ['regions'],
    colouring: 'winner',
    seated: true,
    nodes,
    edges,
    grouping: { kind: 'layers', title: '', layers },
    panels: [],
    captions: [],
    bounds: { x: 0, y: 0, width: 0, height: 0 },
    note: ranked.length > MAX_MOVES ? `${MAX_MOVES} of ${formatCount(ranked.length)} moves` : null,
    slice: true,
    optional: false,
  };
  fillNodes(view, { positions });
  const pictured = placedIn(view, room);
  const { width, height } = pictured.bounds;
  if (fitScale(width, height, room.width / room.height) * room.height >= LEAST_SCALE)
    return pictured;
  fillNodes(view, { positions: 'text' });
  return placedIn(view, room);
}
