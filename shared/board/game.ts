import type { Progress } from '../core/progress';
import type { Estimate } from '../graph/model/definition';
import { recode, type Game } from '../graph/model/game';
import type { BoardPosition, BoardRules } from './compiled';
import { leadOf } from './judge';
import { estimateOf, numberingOf } from './numbering/choice';
import { Listing, type Search } from './numbering/listing';
import { NO_NUMBER, type Numbering } from './numbering/numbering';
import { plainBoardGame, type Presentation } from './plain';
import { Referee, STATE_SIZE } from './referee';
import { SymmetryGroup } from './symmetry/group';
import { mergedBySymmetry, type PiecesLens } from './symmetry/merged';
import { symmetriesOf } from './symmetry/relations';
import { PositionText } from './text';

export interface BoardOptions extends Pick<Search, 'order'> {
  /** A position to start from, or its text. */
  from?: string | BoardPosition;
  /** Whether positions that a symmetry turns into each other count as one. */
  symmetry?: boolean;
}

export interface BoardGame extends Game {
  /** With symmetry, the representative. */
  positionAt(position: number): BoardPosition;
  /** A position that has no number below `size` gets one past it, and so counts as never reached. */
  numberOf(position: BoardPosition): number;
}

interface BoardSearch extends Search {
  group?: SymmetryGroup;
}

const PIECES: PiecesLens<BoardPosition> = {
  piecesOf: ({ pieces }) => pieces,
  withPieces: (position, pieces) => ({ ...position, pieces }),
};

export function searchOf(rules: BoardRules, options: BoardOptions): BoardSearch {
  const { from = rules.start, symmetry, order } = options;
  const referee = new Referee(rules);
  const start = referee.stateOf(
    typeof from === 'string' ? new PositionText(rules).parse(from) : from,
  );
  if (!symmetry) return { referee, start, order };
  const group = new SymmetryGroup(symmetriesOf(rules), [start[0], start[1]]);
  return { referee, start, order, group, canonicalise: group.canonicalise };
}

/** It takes some hundredths of a second, and a second or two near the limit. */
export function estimateBoardGame(rules: BoardRules, options: BoardOptions = {}): Estimate {
  return estimateOf(searchOf(rules, options));
}

/** Keeps the first of equal numbers, and gives how many are left. */
function dropRepeats(numbers: Uint32Array, count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    let earlier = 0;
    while (earlier < kept && numbers[earlier] !== numbers[index]) earlier++;
    if (earlier === kept) numbers[kept++] = numbers[index];
  }
  return kept;
}

/** A search's game, on a given numbering of its positions. */
export function numberedGame(
  { referee, start, canonicalise, group }: BoardSearch,
  numbering: Numbering,
  presentation: Presentation,
): BoardGame {
  const { found, judge, stages } = referee;
  const { size, shortcuts } = numbering;
  const mayRepeat = referee.mayRepeat || canonicalise !== undefined;
  const state = new Int32Array(STATE_SIZE);
  const strays = new Listing(stages.all);

  function load(position: number): void {
    if (position < size) numbering.load(position, state);
    else strays.load(position - size, state);
  }

  function positionAt(position: number): BoardPosition {
    load(position);
    return referee.positionAt(state, 0);
  }

  function numberOf(position: BoardPosition): number {
    const given = referee.stateOf(position);
    canonicalise?.(given, 0);
    const [a, b, stage] = given;
    const number = numbering.numberOf(a, b, stage);
    return number === NO_NUMBER ? size + strays.add(a, b, stage) : number;
  }

  /** Writes the distinct numbers of the states that the referee has found. */
  function numberFound(count: number, out: Uint32Array): number {
    let written = 0;
    for (let at = 0; at < STATE_SIZE * count; at += STATE_SIZE) {
      if (canonicalise !== undefined) canonicalise(found, at);
      const number = numbering.numberOf(found[at], found[at + 1], found[at + 2]);
      if (number !== NO_NUMBER) out[written++] = number;
    }
    return mayRepeat ? dropRepeats(out, written) : written;
  }

  const plain = { ...plainBoardGame(referee, presentation), start: referee.positionAt(start, 0) };
  const described = recode(
    group ? mergedBySymmetry(plain, group, PIECES) : plain,
    numberOf,
    positionAt,
  );
  return {
    ...described,
    first: plain.start.mover,
    size,
    bufferSize: found.length / STATE_SIZE,
    positionAt,
    numberOf,
    // The solver asks these of every position, so they make no plain one.
    turns: described.turns && {
      ...described.turns,
      side: (position) =>
        position < size ? numbering.moverAt(position) : strays.moverAt(position - size),
    },
    finalLead:
      described.finalLead &&
      ((position) => {
        load(position);
        return leadOf(stages.all[state[2]]);
      }),
    ending(position) {
      load(position);
      return judge.ending(state[0], state[1], stages.all[state[2]]);
    },
    successors(position, out) {
      if (shortcuts && position < size) return shortcuts.successors(position, out);
      load(position);
      return numberFound(referee.forward(state[0], state[1], state[2]), out);
    },
    predecessors(position, out) {
      if (shortcuts && position < size) return shortcuts.predecessors(position, out);
      load(position);
      return numberFound(referee.backward(state[0], state[1], state[2]), out);
    },
  };
}

export function buildBoardGame(
  rules: BoardRules,
  presentation: Presentation,
  options: BoardOptions,
  progress: Progress,
): BoardGame {
  const search = searchOf(rules, options);
  return numberedGame(search, numberingOf(search, progress), presentation);
}
