import { otherSide } from '../../../core/players';
import { pluralise } from '../../../core/text';
import { trapChoices } from '../../analysis/traps';
import { DRAW, type Solution } from '../../solver/solve';
import { placeMap } from './place';
import { chainsFrom } from './chains';
import { sampleOfCore, SHORT_LOOP, type Sample } from './core';
import { tellingTraps } from './traps';
import { bestTurnAfter, startTurn, turnAfter, turnKey, type Turn } from './turns';
import { describeMap } from './words';
import { edgesFrom, picturedNodeAt } from '../../drawing/solved-position';
import { fillNodes } from '../../drawing/content';
import type { WantedContent } from '../../schemas';
import type { ViewNode } from '../../drawing/drawing';
import type { MapRole, MapView, MapEdge } from './plan';
import { bestPlayOf } from '../../analysis/margins';

/** Positions that a map could do without are added only up to so many nodes, and so many rows. */
const FULL_MAP = 36;
const ROWS_OF_ONE_REGION = 5;
const ROWS_OF_EACH_REGION = 4;
/** A trap shows a second trap move if that loses this soon. */
const QUICK_LOSS = 2;
/** It does so up to these totals: a drawn trap of the map's own choice, and one of the user's. */
const MAX_TRAP_MOVES = { telling: 5, picked: 9 };
/** If a position is longer, all are written in their short form. */
const LONGEST_TEXT = 16;
/** Of a usual pane, in layout units. */
const PANE_AREA = 800 * 540;

/** A map's nodes and edges, as they are gathered. */
class Sketch {
  readonly nodes: ViewNode[] = [];
  readonly edges: MapEdge[] = [];
  readonly shown = new Map<number, ViewNode>();

  constructor(readonly solution: Solution) {}

  /** A node of its own, even if the position is shown elsewhere. */
  add(turn: Turn): ViewNode {
    const node = picturedNodeAt(this.solution, `n${this.nodes.length}`, turn.position, turn.side);

    this.nodes.push(node);
    if (!this.shown.has(turnKey(turn))) this.shown.set(turnKey(turn), node);
    return node;
  }

  at(turn: Turn): ViewNode {
    return this.shown.get(turnKey(turn)) ?? this.add(turn);
  }

  /** `ends` are the nodes of the two turns. */
  join(role: MapRole, from: Turn, to: Turn, moves = 1, ends = [this.at(from), this.at(to)]): void {
    const [{ id: fromId }, { id: toId }] = ends;
    if (moves > 1) {
      const label = pluralise(moves, 'more move');
      this.edges.push({ from: fromId, to: toId, label, action: label, trap: false, role, moves });
      return;
    }
    const idOf = (position: number): string | undefined =>
      position === to.position ? toId : undefined;
    const [{ label, action, trap }] = edgesFrom(this.solution, fromId, from.position, idOf);
    this.edges.push({ from: fromId, to: toId, label, action, trap, role });
  }
}

function isDrawn({ outcome }: Solution, { position }: Turn): boolean {
  return outcome[position] === DRAW;
}

/** Each trap's slowest trap move, and while there is room a quick one too. Gives where they lead. */
function addTrapMoves(sketch: Sketch, traps: Turn[]): Turn[] {
  const { solution } = sketch;
  const { distance } = bestPlayOf(solution);
  const telling = new Set(tellingTraps(solution).map(turnKey));
  const falls: Turn[] = [];
  let count = traps.length;
  for (const trap of traps) {
    const { trapMoves } = trapChoices(solution, trap.position);
    const [slowest] = trapMoves;
    const quickest = trapMoves[trapMoves.length - 1];
    const isQuick = distance[quickest] <= QUICK_LOSS && distance[quickest] < distance[slowest];
    const usual = isDrawn(solution, trap) ? MAX_TRAP_MOVES.telling : 0;
    const room = telling.has(turnKey(trap)) ? usual : MAX_TRAP_MOVES.picked;
    const showsBoth = isQuick && count < room;
    if (showsBoth) count++;
    for (const position of showsBoth ? [slowest, quickest] : [slowest]) {
      const fall = turnAfter(solution, trap, position);
      sketch.join('trap', trap, fall);
      falls.push(fall);
    }
  }
  return falls;
}

/** A drawn position's escape has a node of its own, so it leads if it can to one not yet shown. */
function addEscapeIntoCore(sketch: Sketch, from: Turn): void {
  const { solution, shown } = sketch;
  const { escapes } = trapChoices(solution, from.position);
  const turns = escapes.map((position) => turnAfter(solution, from, position));
  const to = turns.find((turn) => !shown.has(turnKey(turn))) ?? turns.at(0);
  if (to) sketch.join('escape', from, to, 1, [sketch.at(from), sketch.add(to)]);
}

/** Of a long loop, the first few positions stand for the rest. Gives the nodes. */
function addSample(sketch: Sketch, { turns, loops }: Sample): ViewNode[] {
  const drawn = turns.slice(0, SHORT_LOOP);
  const nodes = drawn.map((turn) => sketch.add(turn));
  for (const [index, turn] of drawn.entries()) {
    const next = (index + 1) % drawn.length;
    if (next === 0 && !loops) break;
    const moves = next === 0 ? turns.length - index : 1;
    sketch.join('core', turn, drawn[next], moves, [nodes[index], nodes[next]]);
  }
  return nodes;
}

/** Best play from the decided positions on the map. At a won trap its first move is the escape. */
function addChains(sketch: Sketch, sources: Turn[], wonTraps: Turn[]): void {
  const { solution } = sketch;
  const escapes = wonTraps.flatMap((trap) => bestTurnAfter(solution, trap) ?? []);
  const winners = new Set(sources.map((turn) => sketch.at(turn).winner));
  const rows = winners.size > 1 ? ROWS_OF_EACH_REGION : ROWS_OF_ONE_REGION;
  const nodes = FULL_MAP - sketch.nodes.filter(({ winner }) => winner === null).length;
  const trapKeys = new Set(wonTraps.map(turnKey));
  for (const { from, to, moves } of chainsFrom(solution, [...sources, ...escapes], { rows, nodes }))
    sketch.join(trapKeys.has(turnKey(from)) ? 'escape' : 'best', from, to, moves);
}

/** Every position says who is to move. */
function writeTexts({ nodes, solution }: Sketch): void {
  const abridged = nodes.some(({ named }) => named.length > LONGEST_TEXT);
  for (const node of nodes) {
    const short = solution.game.turns ? node.label : `${node.player} ${node.label}`;
    node.text = abridged ? short : node.named;
  }
}

/** The drawn core and the win regions, with the start, these traps, and where their moves lead. */
export function mapView(
  solution: Solution,
  picks: Turn[],
  aspect: number,
  content: WantedContent = {},
): MapView {
  const sketch = new Sketch(solution);
  const start = startTurn(solution);
  const distinct = (turns: Turn[]): Turn[] => [
    ...new Map(turns.map((turn) => [turnKey(turn), turn])).values(),
  ];
  const traps = distinct(picks);
  const origins = distinct([start, ...traps]);
  const [startNode] = origins.map((turn) => sketch.at(turn));
  const isDecided = (turn: Turn): boolean => !isDrawn(solution, turn);

  const falls = addTrapMoves(sketch, traps);
  for (const turn of origins) if (isDrawn(solution, turn)) addEscapeIntoCore(sketch, turn);
  const sample = sampleOfCore(solution, new Set(sketch.shown.keys()));
  const sampleNodes = addSample(sketch, sample);
  addChains(sketch, [...origins.filter(isDecided), ...falls], traps.filter(isDecided));
  writeTexts(sketch);

  // The first trap move leads down the page. With none, the start's own line does.
  const lower = traps.length > 0 ? otherSide(traps[0].side) : (startNode.winner ?? 0);
  const { regions, note } = describeMap(solution, sketch.nodes, {
    lower,
    traps: traps.length,
    sample,
  });
  const view: MapView = {
    kind: 'map',
    form: 'diagram',
    highlights: ['regions', 'traps'],
    colouring: 'winner',
    seated: true,
    slice: false,
    nodes: sketch.nodes,
    edges: sketch.edges,
    panels: [],
    captions: [],
    bounds: { x: 0, y: 0, width: 0, height: 0 },
    note,
    map: {
      start: startNode.id,
      traps: traps.map((trap) => sketch.at(trap).id),
      sample: sampleNodes.map(({ id }) => id),
      regions,
      lower,
    },
  };
  fillNodes(view, content);
  const height = Math.sqrt(PANE_AREA / aspect);
  return placeMap(view, { width: height * aspect, height });
}
