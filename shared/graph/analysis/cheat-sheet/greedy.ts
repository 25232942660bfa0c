import {
  endlessAmong,
  onwardFrom,
  turnsMet,
  type Arena,
  type Choices,
  type ArenaTurn,
} from './arena';

/** Any move will do for a draw. A win is sure to end if each move brings it nearer. */
function sureMoves({ goal }: Arena, turn: ArenaTurn): ArenaTurn[] {
  return goal === 'win'
    ? turn.moves.filter(({ distance }) => distance < turn.distance)
    : turn.moves;
}

/** The move that seems to leave least to remember. */
function easiest(
  moves: ArenaTurn[],
  risky: ReadonlySet<ArenaTurn>,
  met: ReadonlySet<ArenaTurn>,
): ArenaTurn {
  const unmet = (turn: ArenaTurn): boolean => risky.has(turn) && !met.has(turn);
  const burden = (turn: ArenaTurn): number =>
    unmet(turn) ? 1 + turn.moves.filter(unmet).length : 0;
  return moves.reduce((best, move) => (burden(move) < burden(best) ? move : best));
}

/** Adds a move wherever the habit can throw the goal away, and drops those that cannot arise. */
function withGapsFilled(
  arena: Arena,
  risky: ReadonlySet<ArenaTurn>,
  given: Choices,
): Map<ArenaTurn, ArenaTurn> {
  const choices = new Map<ArenaTurn, ArenaTurn>();
  const met = new Set([arena.turns[0]]);
  for (const turn of met) {
    const chosen = given.get(turn);
    if (chosen) choices.set(turn, chosen);
    else if (turn.habit === null) choices.set(turn, easiest(sureMoves(arena, turn), risky, met));
    for (const next of onwardFrom(turn, choices)) met.add(next);
  }
  return choices;
}

/** The turns at which a side that should win may put off the end, and so go round for ever. */
function dawdlingTurns(arena: Arena, choices: Choices): ArenaTurn[] {
  if (arena.goal === 'draw') return [];
  return [...endlessAmong(turnsMet(arena, choices), choices)].filter(
    (turn) => turn.own && onwardFrom(turn, choices).some((to) => to.distance >= turn.distance),
  );
}

/** A sheet that holds, found quickly. It keeps what it can of `draft`, which need not hold. */
export function completeSheet(
  arena: Arena,
  risky: ReadonlySet<ArenaTurn>,
  draft: Choices,
): Choices {
  let choices = withGapsFilled(arena, risky, draft);
  for (;;) {
    const dawdling = dawdlingTurns(arena, choices);
    if (dawdling.length === 0) return choices;
    // Mending those nearest the end often breaks the loops that the others were on.
    const nearestEnd = dawdling.sort((a, b) => a.distance - b.distance);
    const met = turnsMet(arena, choices);
    for (const turn of nearestEnd.slice(0, Math.ceil(dawdling.length / 8)))
      choices.set(turn, easiest(sureMoves(arena, turn), risky, met));
    choices = withGapsFilled(arena, risky, choices);
  }
}
