// The line that a note keeps. The rules or the start may have changed since it was walked.
import { unlessRefused } from '../core/errors';
import { positionOf } from './analysis/subgame';
import { solvedAlong } from './drawing/solved-position';
import type { Way } from './results';
import { successorsOf } from './solver/explore';
import type { Solution } from './solver/solve';
import type { PositionRef } from './drawing/drawing';
import { turnedBy } from './model/game';
import type { WalkedLine } from './schemas';

/** The parts on which to play a line's moves, so that the board is turned at every step as in that step's text. */
export function partsAlong(solution: Solution, line: PositionRef[]): string[][] {
  const { game } = solution;
  const { symmetries } = game;
  if (!symmetries) return [];
  let symmetry = symmetries.ofText(line[0].position);
  return line.slice(1).map(({ position: text }, step) => {
    const from = positionOf(solution, line[step].position);
    const to = positionOf(solution, text);
    const textUnder = (turn: number): string => turnedBy(game, turn).format(to);
    const wanted = textUnder(symmetries.ofText(text));
    const moves = turnedBy(game, symmetry).moves(from, line[step].side);
    const ways = moves.find((move) => move.to === to)?.ways ?? [];
    const way = ways.find((each) => textUnder(each.symmetry) === wanted) ?? ways.at(0);
    symmetry = way?.symmetry ?? 0;
    return way?.gestures.at(0) ?? [];
  });
}

/** Undefined unless each of its positions is a move after the last, in this game. */
export function readKeptLine(solution: Solution, kept: WalkedLine): Way | undefined {
  const texts = kept.positions;
  const positions = unlessRefused(() => texts.map((text) => positionOf(solution, text)));
  if (!positions) return undefined;
  const isPlayable = positions
    .slice(1)
    .every((to, step) => successorsOf(solution, positions[step]).includes(to));
  if (!isPlayable) return undefined;

  const line = solvedAlong(
    solution,
    positions,
    solution.game.turns?.side(positions[0]) ?? kept.side,
  );
  if (!solution.game.symmetries) return { line, before: 0 };
  // A line that was walked without symmetry has no parts, but its texts say how the board was turned.
  const asWalked = line.map(({ side }, step) => ({ position: texts[step], side }));
  const parts = kept.parts ?? partsAlong(solution, asWalked);
  return { line, before: 0, parts, firstText: texts[0] };
}
