// A board game's positions as pictures, and its moves as gestures on them.
import { SIDES, type Side } from '../core/players';
import { capitalise } from '../core/text';
import {
  FREE,
  OWNED,
  SHARED,
  type BoardLayout,
  type BoardPicture,
  type PicturedExit,
  type PicturedGoal,
  type PicturedSite,
  type Rulers,
  type Tally,
} from '../figure/pictures/board/layout';
import { cellPart } from '../figure/pictures/picture';
import {
  maskOf,
  ownerAt,
  sitesOf,
  type BoardPosition,
  type BoardRules,
  type Goal,
  type Mask,
  type Pattern,
} from './compiled';
import type { Geometry, Site } from './geometry';
import { forwardOf } from './names';
import { HEADINGS, type BoardGameData, type Heading } from './schema';

const MAX_CAPTION = 2;
const CELL_NAME = /^r(\d+)c(\d+)$/;

export const WAYS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

function formOf({ board }: BoardGameData): BoardLayout['form'] {
  if (board.playOn === 'lines') return 'lines';
  if (board.shape === 'square') return 'cells';
  return board.shape === 'hexagonal' ? 'hexagons' : 'points';
}

function partOf({ cell }: Site, index: number): string {
  return cell ? cellPart(cell.row, cell.column) : `site ${index}`;
}

export function spokenName({ name, ends }: Site): string {
  if (ends) return `Line ${name}`;
  const cell = CELL_NAME.exec(name);
  if (cell) return `Row ${cell[1]}, column ${cell[2]}`;
  return /^\d+$/.test(name) ? `Point ${name}` : capitalise(name);
}

function picturedSites({ board }: BoardGameData, geometry: Geometry): BoardLayout['sites'] {
  const { sites, points } = geometry;
  const isCells = board.shape === 'square' && board.playOn === 'points';
  if (isCells && sites.length === board.rows * board.columns)
    return { rows: board.rows, columns: board.columns };
  return sites.map((site, index): PicturedSite => {
    const pictured = { id: partOf(site, index), name: spokenName(site), x: site.x, y: site.y };
    if (!site.ends) return pictured;
    const [from, to] = site.ends.map((end) => ({ x: points[end].x, y: points[end].y }));
    return { ...pictured, ends: [from, to] };
  });
}

/** It lies ahead of the piece or, if the board goes on there, wherever it does not. */
function exitFrom({ data, geometry }: BoardRules, side: Side, site: number): PicturedExit | null {
  const { x, y } = geometry.sites[site];
  const isOpen = (heading: Heading): boolean =>
    geometry.sites.every((other) => {
      const way = WAYS[heading];
      const ahead = (other.x - x) * way.x + (other.y - y) * way.y;
      const aside = Math.abs((other.x - x) * way.y - (other.y - y) * way.x);
      return ahead < 0.01 || aside > ahead + 0.01;
    });
  const heading = [forwardOf(data, side), ...HEADINGS].find(isOpen);
  return heading ? { id: `off ${site} ${heading}`, side, site, way: WAYS[heading] } : null;
}

function exitsOf(rules: BoardRules): PicturedExit[] {
  const exits = SIDES.flatMap((side) =>
    rules.sides[side].patterns.flatMap(({ kind, from }) =>
      kind === 'off' ? (exitFrom(rules, side, from) ?? []) : [],
    ),
  );
  return [...new Map(exits.map((exit) => [exit.id, exit])).values()];
}

function goalsOf({ data, sides }: BoardRules): PicturedGoal[] {
  const regionsOf = (goal: Goal): number[][] => {
    if (goal.kind === 'join') return [sitesOf(goal.from), sitesOf(goal.to)];
    const isSought = data.ends[goal.end].kind === 'reach' && goal.result === 'win';
    return goal.kind === 'groups' && isSought ? [goal.groups.flatMap(sitesOf)] : [];
  };
  return SIDES.flatMap((side) =>
    sides[side].goals
      .flatMap(regionsOf)
      .filter((sites) => sites.length > 0)
      .map((sites) => ({ side, sites })),
  );
}

/** The groups that score, where lines enclose them. */
function boxesOf({ data, sides }: BoardRules): Mask[] {
  if (data.board.playOn !== 'lines') return [];
  return [...new Set(sides.flatMap(({ scoring }) => scoring.map(({ group }) => group)))];
}

/** A cell's name, or a word such as centre, says where it is. A number or a letter must be shown. */
function captionsOf({ geometry }: BoardRules): { x: number; y: number; text: string }[] {
  const terse = geometry.points.filter(({ name }) => name.length <= MAX_CAPTION);
  return terse.map(({ x, y, name }) => ({ x, y, text: name }));
}

/** A row or a column stands where its first point does. A point with a name of its own is in neither. */
function rulersOf({ points }: Geometry): Rulers | undefined {
  const rows = new Map<number, number>();
  const columns = new Map<number, number>();
  for (const { name, x, y } of points) {
    const cell = CELL_NAME.exec(name);
    if (!cell) continue;
    const row = Number(cell[1]);
    const column = Number(cell[2]);
    if (!rows.has(row)) rows.set(row, y);
    if (!columns.has(column)) columns.set(column, x);
  }
  if (rows.size === 0) return undefined;
  const listed = (places: Map<number, number>): Rulers['rows'] =>
    Array.from(places, ([number, at]) => ({ number, at }));
  return { rows: listed(rows), columns: listed(columns) };
}

/** Dark squares alone leave a board's edge ragged. */
function frameOf({ board }: BoardGameData): BoardLayout['frame'] {
  if (board.shape !== 'square' || !board.darkOnly || board.playOn !== 'points') return undefined;
  const { rows, columns } = board;
  return { x: (columns - 1) / 2, y: (rows - 1) / 2, width: columns, height: rows };
}

function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** As much as can be drawn even if the rules make no sense. */
export function bareLayout(data: BoardGameData, geometry: Geometry): BoardLayout {
  const form = formOf(data);
  const piecesStay = data.moves.every(({ kind }) => kind === 'place' || kind === 'drop');
  return {
    form,
    sites: picturedSites(data, geometry),
    pieces: form === 'cells' && piecesStay ? 'marks' : 'counters',
    links: form === 'points' ? geometry.segments : undefined,
    frame: frameOf(data),
  };
}

export function layoutFor(rules: BoardRules): BoardLayout {
  return {
    ...bareLayout(rules.data, rules.geometry),
    captions: unlessEmpty(captionsOf(rules)),
    rulers: rulersOf(rules.geometry),
    boxes: unlessEmpty(boxesOf(rules).map(sitesOf)),
    goals: unlessEmpty(goalsOf(rules)),
    exits: unlessEmpty(exitsOf(rules)),
  };
}

/** The pieces that a chain of neighbours joins to one of `seeds`. */
function joinedTo(seeds: Mask, pieces: Mask, neighbours: Mask[]): Mask {
  let reached = seeds & pieces;
  for (let known = 0; known !== reached;) {
    known = reached;
    for (const site of sitesOf(known)) reached |= neighbours[site] & pieces;
  }
  return reached;
}

/** The pieces by which a goal is met, if it is met by a row, a group or a chain. */
function piecesMeeting(goal: Goal, pieces: Mask): Mask {
  if (goal.kind === 'join')
    return (
      joinedTo(goal.from, pieces, goal.neighbours) & joinedTo(goal.to, pieces, goal.neighbours)
    );
  if (goal.kind !== 'groups') return 0;
  return maskOf(goal.groups.filter((group) => (group & pieces) === group).flatMap(sitesOf));
}

function talliesOf(rules: BoardRules, { hands, scores }: BoardPosition): Tally[] {
  const { sides, start, hasScores } = rules;
  const tallies: Tally[] = [];
  const mostInHand = Math.max(...start.hands);
  if (mostInHand > 0) tallies.push({ of: 'hand', counts: hands, most: mostInHand });
  const groups = Math.max(...sides.map(({ scoring }) => scoring.length));
  if (hasScores) tallies.push({ of: 'score', counts: scores, most: groups });
  return tallies;
}

/** A position has the scores, and does not say who took which box of shared lines, unless one side took them all. */
function scorerOf(box: Mask, { pieces, scores }: BoardPosition, isShared: boolean): string {
  const holder = SIDES.find((side) => (pieces[side] & box) === box);
  if (holder === undefined) return FREE;
  if (!isShared) return OWNED[holder];
  if (scores[1] === 0) return OWNED[0];
  return scores[0] === 0 ? OWNED[1] : SHARED;
}

/** Gives the picture of each of a game's positions. They all share one layout. */
export function boardIllustrator(rules: BoardRules): (position: BoardPosition) => BoardPicture {
  const { data, geometry, sides } = rules;
  const layout = layoutFor(rules);
  const boxes = boxesOf(rules);
  return (position) => {
    const contents = geometry.sites.map((_, site) => {
      const owner = ownerAt(position, site);
      if (owner === null) return FREE;
      return data.shared ? SHARED : OWNED[owner];
    });
    let completed = 0;
    for (const side of SIDES)
      for (const goal of sides[side].goals)
        completed |= piecesMeeting(goal, position.pieces[data.shared ? 0 : side]);
    return {
      kind: 'board',
      layout,
      contents: contents.join(''),
      completed: unlessEmpty(sitesOf(completed)),
      scored: layout.boxes && boxes.map((box) => scorerOf(box, position, data.shared)).join(''),
      tallies: unlessEmpty(talliesOf(rules, position)),
    };
  };
}

/** The parts to choose for a move. A piece that leaves from the middle of the board is chosen twice. */
export function gestureOf(rules: BoardRules, side: Side, { from, to }: Pattern): string[] {
  const part = (site: number): string => partOf(rules.geometry.sites[site], site);
  if (from < 0) return [part(to)];
  if (to >= 0) return [part(from), part(to)];
  return [part(from), exitFrom(rules, side, from)?.id ?? part(from)];
}
