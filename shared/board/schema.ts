import { z } from 'zod';

// A board game as data. This file gives its form, and `rules.ts` checks that it makes sense.

/** A side's pieces are the bits of one integer. */
export const MAX_SITES = 32;

/** The most names in one list of sites. */
export const MAX_NAMED = 200;

export const MAX_TITLE = 80;

export const MAX_NAME = 40;

/** Of moves, and of ends. */
export const MAX_RULES = 40;

export const HEADINGS = ['up', 'down', 'left', 'right'] as const;
export const DIAGONALS = ['up-left', 'up-right', 'down-left', 'down-right'] as const;
/** The directions of a ring's links. Those of any other board are headings and diagonals. */
export const RING_DIRECTIONS = ['clockwise', 'anticlockwise', 'inward', 'outward'] as const;
/** Each stands for some of the directions above. The first five depend on a side's `forward`. */
export const DIRECTION_SETS = [
  'forward',
  'backward',
  'sideways',
  'forward-diagonal',
  'backward-diagonal',
  'straight',
  'diagonal',
  'any',
] as const;

const count = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const name = z.string().trim().min(1).max(MAX_NAME);
const sideLetter = z.enum(['A', 'B']);

/** Names of sites, such as `r1c2`, or of regions, such as `top` and `row2`. See `Geometry.regions`. */
const sites = z.array(name).max(MAX_NAMED);

/** Where it is left out, a piece goes to any neighbour, and a row may lie any way. */
const directions = z
  .array(z.enum([...HEADINGS, ...DIAGONALS, ...RING_DIRECTIONS, ...DIRECTION_SETS]))
  .min(1)
  .optional();

/** On `lines`, a site is the line between two neighbouring points, and is named as `1-2`. */
const playOn = z.enum(['points', 'lines']).default('points');

const grid = {
  rows: count(1, MAX_SITES),
  columns: count(1, MAX_SITES),
  /** The cells that are cut out. */
  without: sites.optional(),
  playOn,
};

const board = z.discriminatedUnion('shape', [
  /** With `darkOnly` it has just a chessboard's dark squares, of which the top left is not one. */
  z.strictObject({ shape: z.literal('square'), ...grid, darkOnly: z.boolean().optional() }),
  /** A rhombus: each row stands half a cell to the right of the one above. */
  z.strictObject({ shape: z.literal('hexagonal'), ...grid }),
  /** Its points are named from 1, clockwise. With `joinAll`, each is joined to every other. */
  z.strictObject({
    shape: z.literal('ring'),
    points: count(3, MAX_SITES),
    centre: z.boolean().optional(),
    joinAll: z.boolean().optional(),
    playOn,
  }),
  /** `x` grows to the right and `y` downward. A line joins each of its points to the next. */
  z.strictObject({
    shape: z.literal('points'),
    points: z
      .array(z.strictObject({ name, x: z.number(), y: z.number() }))
      .min(1)
      .max(2 * MAX_SITES),
    lines: z.array(z.array(name).min(2).max(200)).max(500).default([]),
    playOn,
  }),
]);

const side = z.strictObject({
  /** What one of its pieces is called: "hound". */
  piece: name.optional(),
  /** Where its pieces stand at the start. */
  start: sites.optional(),
  /** How many it has to place. Where it is left out, a side that places never runs out. */
  hand: count(0, MAX_SITES).optional(),
  /** Where it is left out, A faces up and B down. */
  forward: z.enum(HEADINGS).optional(),
});

/** A move or an end is for both sides, unless it names one. */
const whose = { side: sideLetter.optional() };
const kin = z.enum(['enemy', 'friend', 'any']);

/** `beside` and `notBeside` ask about the site that a piece leaves, or the one that it is put on. */
const conditions = { ...whose, beside: kin.optional(), notBeside: kin.optional() };
const arriving = { ...conditions, to: sites.optional() };
/** With `afterPlacing`, the side's hand must be empty. */
const leaving = { ...conditions, from: sites.optional(), afterPlacing: z.boolean().optional() };
const travelling = { ...arriving, ...leaving, directions };

const move = z.discriminatedUnion('kind', [
  /** Put a piece on a free site. */
  z.strictObject({ kind: z.literal('place'), ...arriving }),
  /** Put a piece in at an edge. It falls until it is stopped: down, unless it is told otherwise. */
  z.strictObject({ kind: z.literal('drop'), ...arriving, directions }),
  /** Go along one link to a free site. */
  z.strictObject({ kind: z.literal('step'), ...travelling }),
  /** Go along one link onto an enemy, which is removed. */
  z.strictObject({ kind: z.literal('capture'), ...travelling }),
  /** Go straight on over free sites. With `captures` it may also end on an enemy. */
  z.strictObject({
    kind: z.literal('slide'),
    ...travelling,
    captures: z.boolean().optional(),
    allTheWay: z.boolean().optional(),
  }),
  /** Go over one piece to the free site behind it. With `captures` that piece is removed. */
  z.strictObject({
    kind: z.literal('jump'),
    ...travelling,
    over: kin.default('enemy'),
    captures: z.boolean().optional(),
  }),
  /** Go to any free site, however far. */
  z.strictObject({ kind: z.literal('fly'), ...arriving, ...leaving }),
  /** Leave the board for good: from the side's far edge, unless `from` is given. */
  z.strictObject({ kind: z.literal('off'), ...leaving }),
]);

/** For the side that meets the end. */
const result = z.enum(['win', 'loss', 'draw']);
/** Each group that a move completes may `score` 1 instead, and with `again` give another move. */
const completing = {
  ...whose,
  result: z.enum([...result.options, 'score']).default('win'),
  again: z.boolean().optional(),
};
const winning = { ...whose, result: result.default('win') };
const losing = { ...whose, result: result.default('loss') };

const end = z.discriminatedUnion('kind', [
  /** Have so many pieces next to each other along a line. */
  z.strictObject({
    kind: z.literal('row'),
    ...completing,
    length: count(1, MAX_SITES),
    directions,
  }),
  /** Have a piece on every site of a group. */
  z.strictObject({
    kind: z.literal('group'),
    ...completing,
    groups: z.union([z.enum(['triangles', 'boxes']), z.array(sites).min(1).max(500)]),
  }),
  /** Have a piece on one of the sites: the side's far edge, unless they are given. */
  z.strictObject({ kind: z.literal('reach'), ...winning, sites: sites.optional() }),
  /** Have a piece with no enemy farther forward than it. */
  z.strictObject({ kind: z.literal('past'), ...winning }),
  /** Have a chain of neighbouring pieces from one set of sites to the other. */
  z.strictObject({ kind: z.literal('join'), ...winning, from: sites, to: sites }),
  /** Have no more than `left` pieces, on the board and in hand together. */
  z.strictObject({ kind: z.literal('out'), ...losing, left: count(0, MAX_SITES).default(0) }),
  /** Have the turn and no move. Without this end that loses or, if groups score, the higher score wins. */
  z.strictObject({ kind: z.literal('stuck'), ...losing }),
]);

export const boardGameSchema = z.strictObject({
  title: z.string().trim().max(MAX_TITLE).optional(),
  board,
  sides: z.strictObject({ A: side.prefault({}), B: side.prefault({}) }).prefault({}),
  /** Whether the pieces belong to nobody, so that either side moves them and completes groups of them. */
  shared: z.boolean().default(false),
  first: sideLetter.default('A'),
  moves: z.array(move).max(MAX_RULES),
  /** The ends of the side that has just moved are tried first, in this order, and then the other's. */
  ends: z.array(end).max(MAX_RULES).default([]),
});

/** As it is written, with defaults left out. */
export type BoardGameInput = z.input<typeof boardGameSchema>;
export type BoardGameData = z.output<typeof boardGameSchema>;
export type BoardData = BoardGameData['board'];
export type MoveData = BoardGameData['moves'][number];
export type EndData = BoardGameData['ends'][number];
export type Heading = (typeof HEADINGS)[number];
export type Direction = Heading | (typeof DIAGONALS | typeof RING_DIRECTIONS)[number];
export type DirectionWord = Direction | (typeof DIRECTION_SETS)[number];
export type Kin = z.output<typeof kin>;
