import { usualSide } from '../analysis/movers';
import { withinLimits } from '../../core/errors';
import { showExact } from '../../core/fraction';
import { memoize } from '../../core/memoize';
import { playerLetter, type Side } from '../../core/players';
import { NODE_HEIGHT } from '../../figure/metrics';
import { suitsNode } from '../../figure/node-picture';
import type { Move } from '../../figure/pictures/move';
import { withScorers } from '../../figure/pictures/board/layout';
import { afterMoves } from '../../figure/pictures/picture';
import { showValue } from '../../values/algebra/print';
import { thermographOf } from '../../values/algebra/thermograph';
import type { Value } from '../../values/algebra/value';
import { isCertainAt } from '../analysis/certain';
import { grundyAt, heightAt } from '../analysis/grundy';
import type { Line } from '../analysis/lines';
import { distanceAt, marginAt } from '../analysis/margins';
import { qualityOf } from '../analysis/ranking';
import { winnerAt } from '../analysis/regions';
import { trapDepthAt } from '../analysis/trap-index';
import { sideAfter, turnedBy, type Description, type Game } from '../model/game';
import { successorsOf } from '../solver/explore';
import { reportedOutcome, type Solution } from '../solver/solve';
import { LONGEST_TAG } from './content';
import type { PositionTexts, SolvedPosition, ViewEdge, ViewNode } from './drawing';

const LONGEST_VALUE = 2000;

const shownValue = memoize((value: Value) => showValue(value, LONGEST_VALUE));

/** Who wins is known from the graph, so a value that is past a limit is only left out. */
function shownValueAt({ value }: Game, position: number): string | undefined {
  return value && withinLimits(() => shownValue(value(position))).result;
}

const shownTemperature = memoize((value: Value) => {
  const { temperature } = thermographOf(value);
  return { degrees: temperature.valueOf(), shown: showExact(temperature, LONGEST_TAG) };
});

export function sideNames(game: Game): readonly [string, string] {
  return game.turns?.sideNames ?? [playerLetter(0), playerLetter(1)];
}

export function whoseOutcome({ turns }: Game): string {
  return turns?.reportsForFirstSide ? turns.sideNames[0] : 'the player to move';
}

export function textsAt(game: Description<number>, position: number, side: Side): PositionTexts {
  return {
    position: game.format(position),
    named: game.format(position, side),
    label: game.compact(position),
  };
}

export function solvedAt(
  solution: Solution,
  position: number,
  side = usualSide(solution, position),
): SolvedPosition {
  const { game } = solution;
  return {
    position: game.format(position),
    named: game.format(position, side),
    key: game.keys?.of(position),
    label: game.compact(position),
    side,
    player: game.turns?.player(position) ?? playerLetter(side),
    outcome: reportedOutcome(solution, position),
    winner: winnerAt(solution, position, side),
    distance: distanceAt(solution, position),
    margin: marginAt(solution, position),
    grundy: grundyAt(solution, position),
    value: shownValueAt(game, position),
    standsFor: game.symmetries?.standsFor(position),
  };
}

export function solvedAlong(solution: Solution, line: Line, first?: Side): SolvedPosition[] {
  let side = first;
  return line.map((position, step) => {
    if (side !== undefined && step > 0) side = sideAfter(solution.game, side, position);
    const solved = solvedAt(solution, position, side);
    side = solved.side;
    return solved;
  });
}

/** Outcomes are labelled in the order that the solver settles them, and Grundy values after all their options. */
function roundAt(solution: Solution, position: number, solved: SolvedPosition): number | null {
  if (solved.grundy !== null) return heightAt(solution, position);
  return solved.winner === null ? null : solution.distance[position];
}

/** A node that a layout has still to place. */
export function nodeAt(solution: Solution, id: string, position: number, side?: Side): ViewNode {
  const solved = solvedAt(solution, position, side);
  const { value } = solution.game;
  // An export makes millions of these, and spreading into a wider literal is ten times slower.
  return Object.assign(solved, {
    id,
    text: solved.label,
    shows: 'text' as const,
    temperature:
      value && solved.value !== undefined ? shownTemperature(value(position)) : undefined,
    round: roundAt(solution, position, solved),
    degree: solution.degree[position],
    generation: solution.generation[position],
    certain: isCertainAt(solution, position),
    trapDepth: trapDepthAt(solution, position),
    x: 0,
    y: 0,
    width: 0,
    height: NODE_HEIGHT,
  });
}

/** Whether a game's positions can be shown as small pictures. Its start decides for them all. */
export const hasPictures = memoize((game: Game) => suitsNode(game.picture(game.start, game.first)));

/** The same for a drawing, with its picture. */
export function picturedNodeAt(
  solution: Solution,
  id: string,
  position: number,
  side?: Side,
): ViewNode {
  const node = nodeAt(solution, id, position, side);
  if (hasPictures(solution.game)) node.picture = solution.game.picture(position, node.side);
  return node;
}

type Worded = Pick<Move<number>, 'to' | 'label' | 'action'> & {
  gesture?: string[];
  symmetry?: number;
};

/** In moves. */
const MAX_REMEMBERED = 30_000;
const remembered = memoize<Solution, { known: Map<number, Worded[]>; count: number }>(() => ({
  known: new Map(),
  count: 0,
}));

/** Wording moves is most of the work of a view, and one view after another needs the same ones. */
function wordedMoves(solution: Solution, position: number, symmetry = 0): Worded[] {
  const { game } = solution;
  const memory = remembered(solution);
  const key = symmetry * game.size + position;
  const known = memory.known.get(key);
  if (known) return known;
  const moves = turnedBy(game, symmetry)
    .moves(position, 0)
    .map(({ to, label, action, arrow, gestures, ways }) => ({
      to,
      label,
      action: arrow ?? action,
      gesture: gestures.at(0),
      symmetry: ways?.[0].symmetry,
    }));
  memory.count += moves.length + 1;
  if (memory.count > MAX_REMEMBERED) {
    memory.known = new Map();
    memory.count = 0;
  }
  memory.known.set(key, moves);
  return moves;
}

interface Stop {
  node: ViewNode;
  position: number;
}

/** Shows a node as a symmetry turns it. It is still found by its own position's text. */
export function turnNode({ game }: Solution, { node, position }: Stop, symmetry?: number): void {
  if (symmetry === undefined) return;
  const turned = turnedBy(game, symmetry);
  node.symmetry = symmetry;
  node.label = turned.compact(position);
  node.text = node.label;
  node.picture &&= turned.picture(position, node.side);
}

/** Shows a node as the move that led to it has left the board, and marks that move on its picture. */
export function markLastMove(solution: Solution, from: Stop, { node, position }: Stop): void {
  if (!node.picture && !solution.game.symmetries) return;
  const moves = wordedMoves(solution, from.position, from.node.symmetry);
  const move = moves.find(({ to }) => to === position);
  turnNode(solution, { node, position }, move?.symmetry);
  if (!node.picture || !from.node.picture) return;
  const lastMove = move?.gesture;
  const before = { ...from.node.picture, lastMove: undefined, before: undefined };
  const earlier = (before.kind === 'dominoes' && before.laid) || [];
  const shown =
    node.picture.kind === 'board' && before.kind === 'board'
      ? withScorers(node.picture, before)
      : afterMoves(node.picture, [...earlier, lastMove ?? []]);
  node.picture = { ...shown, lastMove, before };
}

/** The moves from one node, to those successors for which `idOf` gives a node. `symmetry` is that node's. */
export function edgesFrom(
  solution: Solution,
  from: string,
  position: number,
  idOf: (to: number) => string | undefined,
  symmetry?: number,
): ViewEdge[] {
  if (successorsOf(solution, position).every((to) => idOf(to) === undefined)) return [];
  const { turns } = solution.game;
  const by = turns?.partizan ? turns.side(position) : undefined;
  return wordedMoves(solution, position, symmetry).flatMap(({ to, label, action }) => {
    const id = idOf(to);
    if (id === undefined) return [];
    return [
      { from, to: id, label, action, by, trap: qualityOf(solution, position, to) === 'trap' },
    ];
  });
}
