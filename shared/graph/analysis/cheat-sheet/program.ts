import { IntegerProgram, type Term } from '../../../core/integer-program';
import type { Arena, Choices, ArenaTurn } from './arena';

function negated(terms: Term[]): Term[] {
  return terms.map(([variable, weight]) => [variable, -weight]);
}

/**
 * The search for a least sheet, as an integer program. Each risky turn has a variable that is 1 if
 * the turn can arise. Each move that might be remembered has a counted one.
 */
export class SheetProgram {
  readonly program = new IntegerProgram();
  private readonly met = new Map<ArenaTurn, number>();
  private readonly remembered = new Map<ArenaTurn, Map<ArenaTurn, number>>();

  constructor(arena: Arena, risky: ReadonlySet<ArenaTurn>) {
    const turns = arena.turns.filter((turn) => risky.has(turn));
    for (const turn of turns) this.met.set(turn, this.program.addVariable(false));
    for (const turn of turns.filter(({ own }) => own)) {
      // No move can be better to remember than one after which the habit is enough.
      const carefree = turn.moves.find((move) => !risky.has(move));
      const moves = carefree ? [carefree] : turn.moves;
      this.remembered.set(turn, new Map(moves.map((to) => [to, this.program.addVariable(true)])));
    }

    this.program.require(this.arises(arena.turns[0]), 1);
    for (const turn of turns) {
      if (turn.own) this.program.require(this.byHabit(turn), 0, turn.habit ? Infinity : 0);
      for (const to of turn.moves.filter((move) => risky.has(move))) {
        const played = this.plays(turn, to);
        if (played.length > 0) this.program.require([...this.arises(to), ...negated(played)], 0);
      }
    }
  }

  /** A win must end. So if any turn of a loop arises, the side must be sure to leave the loop somewhere. */
  forbidLoop(loop: readonly ArenaTurn[]): void {
    const inside = new Set(loop);
    const own = loop.filter((turn) => turn.own);
    const exits = own.flatMap((turn) => {
      const leaving = [...this.movesAt(turn)].filter(([to]) => !inside.has(to));
      const terms = leaving.map(([, variable]): Term => [variable, 1]);
      const habitLeaves = turn.habit?.every((to) => !inside.has(to)) ?? false;
      return habitLeaves ? [...terms, ...this.byHabit(turn)] : terms;
    });
    for (const turn of loop) this.program.require([...exits, ...negated(this.arises(turn))], 0);
  }

  choicesIn(values: Float64Array): Choices {
    const choices = new Map<ArenaTurn, ArenaTurn>();
    for (const [turn, moves] of this.remembered)
      for (const [to, variable] of moves) if (values[variable] > 0.5) choices.set(turn, to);
    return choices;
  }

  private movesAt(turn: ArenaTurn): ReadonlyMap<ArenaTurn, number> {
    return this.remembered.get(turn) ?? new Map<ArenaTurn, number>();
  }

  private arises(turn: ArenaTurn): Term[] {
    const variable = this.met.get(turn);
    return variable === undefined ? [] : [[variable, 1]];
  }

  /** 1 if the turn arises and is not on the sheet. */
  private byHabit(turn: ArenaTurn): Term[] {
    const onSheet = [...this.movesAt(turn).values()].map((variable): Term => [variable, -1]);
    return [...this.arises(turn), ...onSheet];
  }

  /** 1 if this move can be played. */
  private plays(turn: ArenaTurn, to: ArenaTurn): Term[] {
    const variable = this.movesAt(turn).get(to);
    const fromSheet: Term[] = variable === undefined ? [] : [[variable, 1]];
    return turn.habit?.includes(to) ? [...fromSheet, ...this.byHabit(turn)] : fromSheet;
  }
}
