import { SIDES, type Side } from '../core/players';
import type { BoardPosition, BoardRules, SideRules } from './compiled';
import { readData } from './data';
import { geometryOf, type Geometry } from './geometry';
import { goalOf, groupsOf } from './goals';
import { isFor, SIDE_KEYS, sitesNamed, type Setting } from './names';
import { patternsOf } from './patterns';
import type { BoardGameData } from './schema';
import { checkData, checkStart, places } from './sense';

function sideRules(data: BoardGameData, geometry: Geometry, side: Side): SideRules {
  const at = (list: string, index: number): Setting => ({
    data,
    geometry,
    side,
    path: [list, index],
  });
  const rules: SideRules = {
    patterns: data.moves.flatMap((move, index) =>
      isFor(move, side) ? patternsOf(move, at('moves', index)) : [],
    ),
    goals: [],
    scoring: [],
    hasEndlessHand: places(data, side) && data.sides[SIDE_KEYS[side]].hand === undefined,
    stuck: 'loss',
  };
  data.ends.forEach((end, index) => {
    if (!isFor(end, side)) return;
    const setting = at('ends', index);
    if (end.kind === 'stuck') {
      rules.stuck = end.result;
    } else if (end.result !== 'score') {
      rules.goals.push(goalOf(end, { end: index, result: end.result }, setting));
    } else {
      const again = end.again ?? false;
      rules.scoring.push(...groupsOf(end, setting).map((group) => ({ group, again })));
    }
  });
  return rules;
}

function startOf(data: BoardGameData, geometry: Geometry): BoardPosition {
  const [a, b] = SIDE_KEYS.map((key) =>
    sitesNamed(geometry, data.sides[key].start ?? [], ['sides', key, 'start']),
  );
  return {
    pieces: data.shared ? [a | b, 0] : [a, b],
    hands: [data.sides.A.hand ?? 0, data.sides.B.hand ?? 0],
    scores: [0, 0],
    mover: data.first === 'A' ? 0 : 1,
  };
}

/** Reads a board game's data. Throws a `RulesFault` at the first thing that makes no sense. */
export function compileRules(input: unknown): BoardRules {
  const data = readData(input);
  const geometry = geometryOf(data.board);
  checkData(data);
  const start = startOf(data, geometry);
  const [a, b] = SIDES.map((side) => sideRules(data, geometry, side));
  const hasScores = a.scoring.length + b.scoring.length > 0;
  const rules: BoardRules = { data, geometry, sides: [a, b], start, hasScores };
  checkStart(rules);
  return rules;
}
