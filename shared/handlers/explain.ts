import type { Solution } from '../analysis/solve';
import type { Explanation, MexBlock } from '../model/explanation';
import { algebraFor } from '../model/values/algebra';
import { capitalised, counted, grouped, listed } from '../model/words';
import type { Params } from '../protocol';
import type { MoveReport } from '../results';
import { spotAt } from '../view/spots';
import type { Spot } from '../view/types';
import { positionOf, type OpenGame } from './open';
import { movesAt } from './positions';
import { partsOf, sumExplanations } from './sums';

const MOST_SLOTS = 40;
const MOST_IN_A_SLOT = 3;
const MOST_NAMED = 12;

function mexBlock(mex: number, moves: MoveReport[]): MexBlock {
  const options: string[][] = [];
  for (const { to } of moves) (options[to.grundy ?? 0] ??= []).push(to.label);
  const last = Math.min(Math.max(mex, options.length - 1), Math.max(mex + 4, MOST_SLOTS - 1));
  const slot = (value: number): MexBlock['slots'][0] => {
    const all = options.at(value) ?? [];
    return {
      value,
      options: all.slice(0, MOST_IN_A_SLOT),
      more: Math.max(0, all.length - MOST_IN_A_SLOT),
    };
  };
  const run = (from: number, to: number): MexBlock['slots'] =>
    Array.from({ length: to - from + 1 }, (_, i) => slot(from + i));
  const slots = last < MOST_SLOTS ? run(0, last) : [...run(0, 7), null, ...run(mex - 4, last)];
  if (last < options.length - 1) slots.push(null);
  return { kind: 'mex', name: 'The options, by value', mex, slots };
}

function mexExplanation(mex: number, moves: MoveReport[]): Explanation {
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
        : `The options have ${mex === 2 ? 'the values 0 and 1' : `every value from 0 to ${grouped(mex - 1)}`}, but not ${grouped(mex)}`;
  const result =
    mex === 0
      ? 'The player to move loses.'
      : `It plays like a Nim heap of ${grouped(mex)}, and a move to value 0 wins.`;
  return {
    title,
    blocks: [
      `A position’s Grundy value is the least whole number that none of its options has: their mex. ${met}, so the value here is ${grouped(mex)}. ${result}`,
      mexBlock(mex, moves),
    ],
  };
}

/** Holds in any game, with values or without. */
function outcomeExplanation(solution: Solution, spot: Spot, moves: MoveReport[]): Explanation {
  const winning = moves.filter(({ result }) => result === 'win');
  const holding = moves.filter(({ result }) => result === 'draw');
  const { player } = spot;
  if (moves.length === 0)
    return {
      title: 'The end',
      blocks: [`${player} has no move, so the rules decide the game here.`],
    };
  const good = winning.length > 0 ? winning : holding;
  const all = moves.length === 1 ? 'The only move' : `Each of the ${grouped(moves.length)} moves`;
  if (good.length === 0)
    return {
      title: 'No move wins',
      blocks: [`${all} leaves a position that the opponent wins, so ${player} loses.`],
    };
  const named = good.slice(0, MOST_NAMED).map(({ label, to }) => `${label} (to ${to.position})`);
  const more = good.length > MOST_NAMED ? [`${grouped(good.length - MOST_NAMED)} more`] : [];
  const verb = winning.length > 0 ? 'win' : 'draw';
  const title = good.length === 1 ? `The move that ${verb}s` : `The moves that ${verb}`;
  const frame = {
    picture: solution.game.picture(positionOf(solution, spot.position), spot.side),
    caption: good.length === 1 ? capitalised(good[0].label) : counted(good.length, 'move'),
    marked: good.flatMap(({ gestures }) => gestures.at(0) ?? []),
  };
  const why =
    winning.length > 0
      ? 'leaves a position that the opponent loses'
      : 'keeps the draw, and none wins';
  return {
    title,
    blocks: [
      `Of ${counted(moves.length, 'move')}, ${good.length === 1 ? 'one' : `each of ${grouped(good.length)}`} ${why}: ${listed([...named, ...more])}.`,
      { kind: 'frames', name: title, frames: [frame] },
    ],
  };
}

/** Why a position is won or lost: first as in any game, and then by the game's own theory. */
export function explain(
  { solution, overview }: OpenGame,
  { at, terms }: Params<'explain'>,
): Explanation[] {
  const { game } = solution;
  const algebra = algebraFor(solution.pulse);
  const position = positionOf(solution, at.position);
  const spot = spotAt(solution, position, at.side);
  const moves = movesAt(solution, position, at.side);
  const theory = game.explain
    ? game.explain(position, algebra, terms)
    : sumExplanations(game.expression ? partsOf(game.expression(position), algebra) : [], algebra);
  return [
    outcomeExplanation(solution, spot, moves),
    spot.grundy === null
      ? { title: 'No Grundy value', blocks: [overview.noValues ?? ''] }
      : mexExplanation(spot.grundy, moves),
    ...theory,
  ];
}
