import type { Exercise } from '../exercise/schema';
import { PARTIZAN_SIDES, type Outcome } from '../core/players';
import { formatList, pluralise } from '../core/text';
import { isBoard } from '../figure/node-picture';
import { moveTitle } from '../figure/pictures/move';
import type { Inspection, MoveReport } from '../graph/results';
import { byMargin, moveVerdictInFull } from '../graph/words/verdict';
import { refOf } from '../graph/drawing/drawing';
import { typeset } from '../values/algebra/print';
import type { Calculation, TemperatureReport } from '../values/results';
import { CLASS_WORDS } from '../values/views/sum-words';
import {
  credibleQuestion,
  dominatedQuestion,
  equilibriumQuestion,
  mixQuestion,
  payoffQuestion,
} from './equilibrium-questions';
import { markRight, markWrong, shown, type Mark, type Examiner, type Question } from './lesson';
import {
  countQuestion,
  exactNumber,
  isRounding,
  NOT_A_FRACTION,
  NOT_A_WHOLE_NUMBER,
  ROUNDED,
  wholeNumber,
} from './number-answers';
import { searchQuestion } from './search-questions';
import { explainedByParts, nimSumQuestion, sumMoveQuestion, sumReportOf } from './sum-questions';

const MAX_NAMED = 8;

const named = (move: MoveReport): string => `“${moveTitle(move)}”`;
const sentence = (move: MoveReport): string =>
  `${named(move)} ${moveVerdictInFull(move.result, move.to)}`;

const NOT_A_VALUE = markWrong(
  'That cannot be read as a value. Give a whole number, a fraction in halves, quarters or eighths and so on, a star, or options such as {1|0}.',
);

/** The moves that answer an exercise. At a drawn position, to find a move is to escape its trap. */
export function rightMoves(moves: MoveReport[], { kind }: Exercise): MoveReport[] {
  return moves.filter(({ result }) =>
    kind === 'escape' ? result !== 'loss' : result === moves[0].result,
  );
}

/** What holds of the position that a right move leaves, unless that ends the game. */
function whyRight({ result, to }: MoveReport, from: Inspection['solved']): string {
  const isWin = result === 'win';
  if (to.side === from.side)
    return `${to.player} moves ${to.player === from.player ? 'again' : 'next'}, and ${isWin ? 'still has a winning move' : 'need not lose'}`;
  return isWin ? `every move by ${to.player} loses` : `${to.player} cannot force a win`;
}

function moveQuestion(
  { solved, moves, picture }: Inspection,
  exercise: Exercise,
  solver: Examiner,
): Question {
  const [best] = moves;
  const right = rightMoves(moves, exercise);
  const valued = exercise.kind === 'move' && exercise.plain !== true;
  const goal =
    exercise.kind === 'move' && best.result === 'win'
      ? 'Find a winning move'
      : 'Escape this trap: find a move that does not lose';
  return {
    prompt: `${goal} for ${solved.player}.`,
    form: 'move',
    answer: best.to.position,
    rightAnswers: right.map((move) =>
      move.label.includes('leaving')
        ? moveTitle(move)
        : `${moveTitle(move)}, leaving ${move.to.position}`,
    ),
    async mark(answer) {
      const move = shown(moves.find(({ to }) => to.position === answer));
      const { to, result } = move;
      const value = valued ? (to.grundy ?? to.value) : undefined;
      const reply = (await solver.ask('inspect', { at: refOf(to), limit: 1 })).moves.at(0);
      // A board is known by its picture, and its text would only puzzle.
      const left = isBoard(picture) ? 'a position' : to.position;
      const leaves = `It leaves ${left}${value === undefined ? '' : `, of value ${value}`}`;
      const where =
        isBoard(picture) && value === undefined ? `${leaves} where` : `${leaves}, where`;
      const ends = isBoard(picture) ? 'The game is over' : `${leaves}, and the game is over`;
      if (!right.includes(move)) {
        const fault =
          result === 'draw' ? 'lets the win slip to a draw' : moveVerdictInFull(result, to);
        const after = reply ? `${where} ${to.player}’s best is ${named(reply)}` : ends;
        return markWrong(`${named(move)} ${fault}. ${after}.`);
      }
      const scoresAsWell = result === best.result && byMargin(to) === byMargin(best.to);
      const better = scoresAsWell ? 'Faster' : 'Better';
      const faster = move.quality === 'best' ? '' : ` ${better} still, ${sentence(best)}.`;
      const why = whyRight(move, solved);
      return markRight(`${sentence(move)}. ${reply ? `${where} ${why}` : ends}.${faster}`);
    },
  };
}

/** A wrong choice among so few is not told the right one. */
function markChoice(answer: string, right: string, reason: string, hint: string): Mark {
  return answer === right ? markRight(reason) : markWrong(hint);
}

function outcomeQuestion({ solved, moves }: Inspection, hasDraws: boolean): Question {
  const [best] = moves;
  const { player } = solved;
  const decided = { win: `${player} wins`, loss: `${player} loses` };
  const hint = `Go through ${player}’s moves, and ask what the opponent can do after each.`;
  const worst = moves[moves.length - 1];
  const reasons: Record<Outcome, string> = {
    win: `One winning move is enough, and ${player} has one: ${sentence(best)}.`,
    loss: `Every move that ${player} has leaves the opponent a win. Even the best, ${sentence(best)}.`,
    draw: `No move wins for ${player}, but ${sentence(best)}${worst.result === 'loss' ? `, while ${sentence(worst)}` : ''}.`,
  };
  return {
    prompt: `${player} is to move. How does it end with best play?`,
    form: { choices: hasDraws ? { ...decided, draw: 'It is a draw' } : decided },
    answer: best.result,
    mark: (answer) => markChoice(answer, best.result, reasons[best.result], hint),
  };
}

function grundyQuestion({ moves }: Inspection, grundy: number): Question {
  const values = [...new Set(moves.map(({ to }) => to.grundy ?? 0))].sort((a, b) => a - b);
  const few = values.length > MAX_NAMED ? [...values.slice(0, MAX_NAMED), 'more'] : values;
  const options = `The options have the ${values.length === 1 ? 'value' : 'values'} ${formatList(few.map(String))}`;
  return {
    prompt: 'What is this worth? Give its Grundy value.',
    form: { hint: 'A whole number' },
    answer: String(grundy),
    mark(answer) {
      const guess = wholeNumber(answer);
      if (guess === null) return NOT_A_WHOLE_NUMBER;
      if (guess === BigInt(grundy))
        return markRight(`${options}. The least that is missing is ${grundy}.`);
      const option = moves.find(({ to }) => String(to.grundy) === String(guess));
      const reason = option
        ? `${named(option)} leaves ${option.to.position}, which is worth ${guess}, and a position never has the value of one of its options.`
        : `To be worth ${guess}, it would need an option of every smaller value. ${options}.`;
      return markWrong(reason);
    },
  };
}

function valueQuestion({ text, form, value }: Calculation, solver: Examiner): Question {
  const reasons = {
    equal: `With its options’ values it is ${form}, which is ${value.shown}.`,
    greater: 'That is too high. Subtract your answer from the game, and Right wins whoever starts.',
    less: 'That is too low. Subtract your answer from the game, and Left wins whoever starts.',
    confused:
      'Subtract your answer from the game, and whoever starts wins. Were they equal, whoever starts would lose.',
  };
  return {
    prompt: 'What is this worth to Left?',
    form: { hint: 'Such as 2, -3/4, * or {1|0}' },
    answer: value.shown,
    async mark(answer) {
      if (isRounding(answer, value.shown)) return ROUNDED;
      const about = { typed: answer, expression: text, games: solver.sum?.games };
      const relation = await solver.ask('compareTyped', about);
      if (relation === null) return NOT_A_VALUE;
      return { right: relation === 'equal', reason: reasons[relation] };
    },
  };
}

/** Where both players have the same moves, it matters only who starts. */
function starterQuestion({ value }: Calculation): Question {
  const isWon = value.outcome === 'N';
  const reason = isWon
    ? `Its Grundy value is ${value.heap ?? 0}, so the first player can move to a position of value 0.`
    : 'Its Grundy value is 0. Every move changes that, and the second player can always change it back.';
  const hint = 'Find its Grundy value, and see whether that is 0.';
  return {
    prompt: 'Who wins this with best play?',
    form: { choices: { N: CLASS_WORDS.N, P: CLASS_WORDS.P } },
    answer: value.outcome,
    mark: (answer) => markChoice(answer, value.outcome, reason, hint),
  };
}

function classQuestion({ value }: Calculation): Question {
  const starting = (outcome: string): boolean[] => ['LN'.includes(outcome), 'RN'.includes(outcome)];
  const facts = starting(value.outcome).map(
    (wins, side) =>
      `${PARTIZAN_SIDES[side]}, moving first, ${wins ? 'has a winning move' : 'has no winning move'}.`,
  );
  return {
    prompt: 'Which outcome class is this in?',
    form: {
      choices: Object.fromEntries(
        Object.entries(CLASS_WORDS).map(([name, words]) => [name, `${name}: ${words}`]),
      ),
    },
    answer: value.outcome,
    mark(answer) {
      const mistaken = starting(answer).findIndex(
        (wins, side) => wins !== starting(value.outcome)[side],
      );
      return mistaken < 0 ? markRight(facts.join(' ')) : markWrong(facts[mistaken]);
    },
  };
}

function temperatureQuestion({ value, heat }: TemperatureReport): Question {
  const { leftStop, rightStop, temperature } = heat;
  const stops = typeset(`It is worth ${value}, so play stops at ${leftStop} or at ${rightStop}.`);
  return {
    prompt: 'What is this game’s temperature?',
    form: { hint: 'Such as 2 or 3/4' },
    answer: temperature,
    mark(answer) {
      const guess = exactNumber(answer);
      if (guess === null) return NOT_A_FRACTION;
      if (isRounding(answer, temperature)) return ROUNDED;
      const order = guess.compare(temperature);
      if (order === 0 && temperature.startsWith('-'))
        return markRight(`It is the number ${value}, where nobody wants to move.`);
      if (order === 0)
        return markRight(`${stops} A tax of ${temperature} on each move makes those meet.`);
      const fault = order > 0 ? 'high' : 'low';
      return markWrong(
        `That is too ${fault}. Find where play stops when Left starts and when Right does, and the least tax on moving that makes those meet.`,
      );
    },
  };
}

function strategiesQuestion(
  { player, reduced }: Exercise & { kind: 'strategies' },
  { tree }: Examiner,
): Question {
  const { players, strategies, reducedStrategies, informationSets, leaves } = shown(tree);
  const counts = { full: strategies, reduced: reducedStrategies ?? [] };
  const sort = reduced ? 'reduced' : 'full';
  const name = players[player];
  const rule = reduced
    ? `Work up from the ends, which count 1. Add the choices at one of ${name}’s turns, and multiply across what ${name} cannot choose but can tell apart.`
    : `${name} has ${pluralise(informationSets[player], 'information set')} and picks a move at every one, so multiply their numbers of moves.`;
  return countQuestion(`How many ${sort} strategies has ${name}?`, counts[sort][player], rule, [
    ...Object.entries(counts).flatMap(([kind, all]) =>
      all.map((count, each): [string, string] => [count, `${players[each]}’s ${kind} strategies`]),
    ),
    [String(informationSets[player]), `${name}’s information sets`],
    [String(leaves), 'ends'],
  ]);
}

async function treeQuestion(exercise: Exercise, solver: Examiner): Promise<Question> {
  if (exercise.kind === 'search') return searchQuestion(exercise, solver);
  if (exercise.kind === 'strategies') return strategiesQuestion(exercise, solver);
  if (exercise.kind === 'dominated') return dominatedQuestion(exercise.player, solver);
  if (exercise.kind === 'mix') return mixQuestion(exercise.player, solver);
  if (exercise.kind === 'credible') return credibleQuestion(exercise.index, solver);
  return exercise.kind === 'value' ? payoffQuestion(solver) : equilibriumQuestion(solver);
}

/** A question that depends only on a game's value. */
async function expressionQuestion(
  { kind }: Exercise,
  expression: string,
  solver: Examiner,
): Promise<Question> {
  const about = { expression, games: solver.sum?.games };
  if (kind === 'temperature') return temperatureQuestion(await solver.ask('temperature', about));
  const calculation = await solver.ask('calculate', about);
  if (kind === 'value') return valueQuestion(calculation, solver);
  if (kind === 'class') return classQuestion(calculation);
  if (kind === 'outcome') return starterQuestion(calculation);
  const rule = `It is worth ${calculation.value.shown}. Count the steps to that from 0, going by whole numbers and then by midpoints.`;
  return countQuestion('On which day is this game’s value born?', calculation.birthday, rule);
}

async function sumQuestion(exercise: Exercise, solver: Examiner): Promise<Question> {
  const { expression, side } = shown(solver.sum);
  const report = await sumReportOf(solver);
  if (exercise.kind === 'move') return sumMoveQuestion(report, side);
  const isNimSum = exercise.kind === 'value' && report.impartial;
  const question = isNimSum
    ? nimSumQuestion(report)
    : await expressionQuestion(exercise, expression, solver);
  return explainedByParts(question, report);
}

async function positionQuestion(exercise: Exercise, solver: Examiner): Promise<Question> {
  const inspection = await solver.ask('inspect', { at: refOf(shown(solver.game).solved) });
  const { grundy, position } = inspection.solved;
  const { kind } = exercise;
  if (kind === 'move' || kind === 'escape') return moveQuestion(inspection, exercise, solver);
  if (kind === 'outcome') return outcomeQuestion(inspection, shown(solver.game).overview.draws > 0);
  if (kind === 'value' && grundy !== null) return grundyQuestion(inspection, grundy);
  // A position of the user's own game cannot be read apart from its rules, so its value stands in.
  const standsAlone = inspection.expression?.includes('own') === false;
  const expression = standsAlone
    ? inspection.expression
    : await solver.ask('valueAt', { position });
  return expressionQuestion(exercise, shown(expression), solver);
}

/** Asks the solver all that is needed to put an exercise and to mark it. */
export function questionOf(exercise: Exercise, solver: Examiner): Promise<Question> {
  if (solver.tree) return treeQuestion(exercise, solver);
  return solver.sum ? sumQuestion(exercise, solver) : positionQuestion(exercise, solver);
}

/** Every right answer, as a key gives it. */
export function describeAnswer({ form, answer, rightAnswers = [] }: Question): string {
  if (rightAnswers.length === 1) return rightAnswers[0];
  if (rightAnswers.length > 1) {
    const others = rightAnswers.length - MAX_NAMED;
    const rest = others > 0 ? [pluralise(others, 'other')] : [];
    return `Any one of these: ${[...rightAnswers.slice(0, MAX_NAMED), ...rest].join('; ')}`;
  }
  return typeof form === 'object' && 'choices' in form ? form.choices[answer] : typeset(answer);
}
