import { capitalise, formatCount, pluralise } from '../../core/text';
import type { Explanation, MexBlock } from '../../document/explanation';
import type { Params } from '../../protocol';
import { algebraFor, type Algebra } from '../../values/algebra/algebra';
import { nimberOf } from '../../values/algebra/value';
import type { Summand } from '../../values/model/summand';
import { formExplanations } from '../../values/service/calculator';
import { partsOf, pieceExplanations, sumExplanations } from '../../values/service/sums';
import { isOwn } from '../model/move-graph';
import type { MoveReport } from '../results';
import { solvedAt } from '../views/solved-position';
import { positionVerdict } from '../views/verdict';
import type { SolvedPosition } from '../views/view';
import { positionOf, type OpenGame } from './open';
import { movesAt } from './positions';

const MAX_SLOTS = 40;
const MAX_IN_A_SLOT = 3;
const [MAX_NAMED, MAX_FRAMES, MAX_OPTIONS] = [30, 6, 10_000];

interface Option {
  label: string;
  grundy: number | null;
}

function mexBlock(mex: number, moves: Option[]): MexBlock {
  const options: string[][] = [];
  for (const { label, grundy } of moves) (options[grundy ?? 0] ??= []).push(label);
  const last = Math.min(Math.max(mex, options.length - 1), Math.max(mex + 4, MAX_SLOTS - 1));
  const slot = (value: number): MexBlock['slots'][0] => {
    const all = options.at(value) ?? [];
    return {
      value,
      options: all.slice(0, MAX_IN_A_SLOT),
      more: Math.max(0, all.length - MAX_IN_A_SLOT),
    };
  };
  const run = (from: number, to: number): MexBlock['slots'] =>
    Array.from({ length: to - from + 1 }, (_, i) => slot(from + i));
  const slots = last < MAX_SLOTS ? run(0, last) : [...run(0, 7), null, ...run(mex - 4, last)];
  if (last < options.length - 1) slots.push(null);
  return { kind: 'mex', name: 'The options, by value', mex, slots };
}

function mexExplanation(mex: number, moves: Option[]): Explanation {
  const title = 'The mex of the options';
  if (moves.length === 0)
    return {
      title,
      blocks: ['There are no options, so 0 is missing already. The value of an end is 0.'],
    };
  const met =
    mex === 0
      ? 'No option has the value 0'
      : mex === 1
        ? 'An option has the value 0, but none has 1'
        : `The options have ${mex === 2 ? 'the values 0 and 1' : `every value from 0 to ${formatCount(mex - 1)}`}, but not ${formatCount(mex)}`;
  const result =
    mex === 0
      ? 'The player to move loses.'
      : `It plays like a Nim heap of ${formatCount(mex)}, and a move to value 0 wins.`;
  return {
    title,
    blocks: [
      `A position’s Grundy value is the least whole number that none of its options has: their mex. ${met}, so the value here is ${formatCount(mex)}. ${result}`,
      mexBlock(mex, moves),
    ],
  };
}

/** Holds in any game, with values or without. */
function outcomeExplanation(
  { solution, overview }: OpenGame,
  spot: SolvedPosition,
  moves: MoveReport[],
): Explanation {
  const winning = moves.filter(({ result }) => result === 'win');
  const holding = moves.filter(({ result }) => result === 'draw');
  const { player } = spot;
  if (moves.length === 0)
    return {
      title: 'The end',
      blocks: [`${player} has no move. ${positionVerdict(spot, overview.sides, true)}.`],
    };
  const good = winning.length > 0 ? winning : holding;
  const all =
    moves.length === 1 ? 'The only move' : `Each of the ${formatCount(moves.length)} moves`;
  if (good.length === 0)
    return {
      title: 'No move wins',
      blocks: [`${all} leaves a position that the opponent wins, so ${player} loses.`],
    };
  const verb = winning.length > 0 ? 'win' : 'draw';
  const title = good.length === 1 ? `The move that ${verb}s` : `The moves that ${verb}`;
  const picture = solution.game.picture(positionOf(solution, spot.position), spot.side);
  const marks = good.map(({ gestures }) => gestures.at(0) ?? []);
  // Moves that are single places can share a picture. Any others would run together.
  const shared =
    picture.kind !== 'heaps' && picture.kind !== 'sum' && marks.every(({ length }) => length === 1);
  const frames =
    shared && good.length > 1
      ? [{ picture, caption: pluralise(good.length, 'move'), marked: marks.flat() }]
      : good
          .slice(0, MAX_FRAMES)
          .map(({ label }, i) => ({ picture, caption: capitalise(label), marked: marks[i] }));
  const result =
    winning.length > 0 ? 'a position that the opponent loses' : 'a draw, and no move wins';
  const which =
    moves.length === 1
      ? 'The only move leaves'
      : `Of ${formatCount(moves.length)} moves, ${good.length === 1 ? 'one leaves' : `${formatCount(good.length)} leave`}`;
  const table = {
    columns: ['Move', 'Leaves'],
    rows: good.slice(0, MAX_NAMED).map(({ label, to }) => [capitalise(label), to.position]),
  };
  const name = good.length > MAX_NAMED ? `The first ${MAX_NAMED}` : 'What each leaves';
  return {
    title,
    blocks: [
      `${which} ${result}${good.length === 1 ? `: ${good[0].to.position}` : ''}.`,
      { kind: 'frames', name: title, frames },
      ...(good.length > 1 ? [{ kind: 'table' as const, name, table, marked: [] }] : []),
    ],
  };
}

/** Why a position is won or lost: first as in any game, and then by the game's own theory. */
export function explain(open: OpenGame, { at, terms }: Params<'explain'>): Explanation[] {
  const { solution, overview } = open;
  const { game } = solution;
  const algebra = algebraFor(solution.progress);
  const position = positionOf(solution, at.position);
  const spot = solvedAt(solution, position, at.side);
  const moves = movesAt(solution, position, at.side);
  // A user's own game has no theory but what holds for all.
  const parts =
    game.expression && !game.explain && !isOwn(overview)
      ? partsOf(game.expression(position), algebra)
      : [];
  const theory = game.explain?.(position, algebra, terms) ?? [
    ...(parts.length === 1 ? partExplanations(parts[0], algebra, terms) : []),
    ...(parts.length > 1 && game.value ? formExplanations(parts, algebra).explanations : []),
    ...sumExplanations(parts, algebra),
  ];
  return [
    outcomeExplanation(open, spot, moves),
    ...(overview.noValues === null
      ? []
      : [{ title: 'No Grundy value', blocks: [overview.noValues] }]),
    ...(spot.grundy === null
      ? []
      : [
          mexExplanation(
            spot.grundy,
            moves.map(({ to }) => to),
          ),
        ]),
    ...theory,
  ];
}

function partExplanations(part: Summand, algebra: Algebra, terms: number | null): Explanation[] {
  return [
    ...pieceExplanations(part, algebra),
    ...(part.impartial ? [] : formExplanations([part], algebra).explanations),
    ...(part.explain?.(terms) ?? []),
  ];
}

export function explainPart(
  { expression, terms }: Params<'explainPart'>,
  algebra: Algebra,
): Explanation[] {
  return partsOf(expression, algebra).flatMap((part) => {
    const heap = part.impartial ? nimberOf(part.value()) : null;
    const moves = heap === null ? [] : part.moves(0, MAX_OPTIONS);
    const options = moves.map(({ to }) => ({ label: to.short(), grundy: nimberOf(to.value()) }));
    const mex = heap === null || moves.length > MAX_OPTIONS ? [] : [mexExplanation(heap, options)];
    return [...mex, ...partExplanations(part, algebra, terms)];
  });
}
