import { z } from 'zod';
import { memoize } from '../../core/memoize';
import { playerLetter, SIDES, type Side } from '../../core/players';
import { formatList } from '../../core/text';
import { countersPicture, marksPicture } from '../../figure/pictures/board/layout';
import { parseHackenbush } from '../../figure/pictures/hackenbush-graph';
import { hackenbushPicture, type Picture } from '../../figure/pictures/picture';
import { boardIllustrator, ownBoardSchema } from './own-board';

const count = (max: number): z.ZodInt => z.int().min(0).max(max);
const counts = (max: number): z.ZodArray<z.ZodInt> => z.array(count(max)).max(40);

function board(cells: RegExp, words: string): z.ZodType<string[]> {
  return z
    .array(z.string().max(20).regex(cells, `each cell must be ${words}`))
    .min(1)
    .max(20)
    .refine(
      (rows) => rows.every(({ length }) => length === rows[0].length),
      'rows differ in length',
    );
}

const hands = z.array(count(99)).min(1).max(8);
const side = z.int().min(1).max(64);

const KINDS = [
  z.object({
    kind: z.literal('heaps'),
    heaps: counts(1e9),
    piece: z.enum(['counter', 'brick', 'pin']).default('counter'),
  }),
  z.object({
    kind: z.literal('hands'),
    hands: z.tuple([hands, hands]),
    fingers: z.int().min(2).max(100).default(5),
  }),
  z.object({ kind: z.literal('bar'), lengths: counts(1000) }),
  z.object({ kind: z.literal('queen'), row: count(1e6), column: count(1e6) }),
  z.object({ kind: z.literal('marks'), rows: board(/^[XO.]+$/, 'X, O or a dot') }),
  z.object({ kind: z.literal('dominoes'), rows: board(/^[ox]+$/, 'o or x') }),
  z.object({ kind: z.literal('cake'), pieces: z.array(z.tuple([side, side])).max(40) }),
  z.object({
    kind: z.literal('bush'),
    edges: z.string().superRefine((text, context) => {
      const read = parseHackenbush(text);
      if (typeof read === 'string') context.addIssue({ code: 'custom', message: read });
    }),
  }),
  z.object({ kind: z.literal('text'), text: z.string() }),
  z.object({ kind: z.literal('counters'), rows: board(/^[xo.]+$/, 'x, o or a dot') }),
  ownBoardSchema,
] as const;

/** A picture as a user's rules give it: without the sizes and seats, which can be worked out. */
export type OwnPicture = z.infer<(typeof KINDS)[number]>;

/** Gives what is wrong with it, if it is no picture. */
export function readPicture(given: unknown): OwnPicture | string {
  const kind = typeof given === 'object' && given !== null && 'kind' in given ? given.kind : null;
  const schema = KINDS.find(({ shape }) => shape.kind.value === kind);
  if (!schema) {
    const kinds = KINDS.map(({ shape }) => shape.kind.value);
    return `it must be an object whose kind is ${formatList(kinds, 'or')}`;
  }
  const read = schema.safeParse(given);
  if (read.success) return read.data;
  const [{ path, message }] = read.error.issues;
  return `${path.map(String).join('.')} is wrong (${message.replace(/^[\w ]+: /, '').replace('received', 'but got')})`;
}

function extentOf(picture: OwnPicture): [rows: number, columns: number] {
  if (picture.kind === 'heaps') return [picture.heaps.length, Math.max(...picture.heaps)];
  if (picture.kind === 'bar') return [picture.lengths.length, Math.max(...picture.lengths)];
  return picture.kind === 'queen' ? [picture.row + 1, picture.column + 1] : [1, 1];
}

function countsIn(picture: OwnPicture): number[][] {
  if (picture.kind === 'heaps') return [picture.heaps];
  return picture.kind === 'hands' ? picture.hands : [];
}

/** Whether a game always shows its heaps or hands in order of size, so that a move may make them change places. */
export const areSorted = memoize((pictures: OwnPicture[]): boolean => {
  const all = pictures.flatMap(countsIn);
  const allRun = (direction: number): boolean =>
    all.every((counts) =>
      counts.slice(1).every((count, index) => direction * (count - counts[index]) >= 0),
    );
  return allRun(1) || allRun(-1);
});

/** Completes a game's pictures, all to the scale of the largest, so that nothing jumps in play. */
export function illustrator(all: OwnPicture[]): (position: number, mover: Side) => Picture {
  let rows = 1;
  let columns = 1;
  for (const [down, across] of all.map(extentOf)) {
    rows = Math.max(rows, down);
    columns = Math.max(columns, across);
  }
  const sorted = areSorted(all);
  const drawBoard = boardIllustrator(all.filter((picture) => picture.kind === 'board'));
  return (position, mover) => {
    const own = all[position];
    switch (own.kind) {
      case 'heaps':
        return {
          ...own,
          heaps: own.heaps.length > 0 ? own.heaps : [0],
          longest: columns,
          rows,
          sorted,
        };
      case 'hands': {
        const players = SIDES.map((seat) => ({
          side: seat,
          name: playerLetter(seat),
          hands: own.hands[seat ^ mover],
        }));
        const over = own.hands.some((each) => each.every((hand) => hand === 0));
        return { kind: 'hands', fingers: own.fingers, players, mover, over, sorted };
      }
      case 'bar':
        return { ...own, rows, columns, played: 'bites' };
      case 'queen':
        return { ...own, rows, columns };
      case 'marks':
        return marksPicture(own.rows);
      case 'counters':
        return countersPicture(own.rows, 'xo');
      case 'board':
        return drawBoard(own, mover);
      case 'bush': {
        const graph = parseHackenbush(own.edges);
        if (typeof graph === 'string') return { kind: 'text', text: own.edges };
        return hackenbushPicture(graph, [...graph.edges.keys()]);
      }
      default:
        return own;
    }
  };
}
