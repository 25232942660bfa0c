import type { Exercise } from '../exercise/schema';
import { formatList } from '../core/text';
import { cellOf, strategiesIn } from '../strategic/model/matrix';
import type { NormalFormReport, TreeOverview } from '../strategic/results';
import { isAboutEquilibria } from '../strategic/views/tables';
import { markRight, markWrong, shown, type Mark, type Examiner, type Question } from './lesson';
import { exactNumber, isRounding, NOT_A_FRACTION, ROUNDED } from './number-answers';

const NONE = 'none';
/** A larger matrix has too many cells to offer as choices. */
const MAX_CHOICES = 100;
const MAX_CREDIBLE_NODES = 40;
const MAX_CREDIBLE_ASKED = 6;
const MAX_PLAYS_TOLD = 12;

function normalForm(solver: Examiner): Promise<NormalFormReport> {
  return solver.ask('treeNormalForm', { reduced: true });
}

/** The cells that a player could bring about from this one, by each of their strategies. */
function cellsOpenTo(
  player: number,
  cell: number,
  form: NormalFormReport,
): NormalFormReport['cells'] {
  const counts = form.strategies.map(({ length }) => length);
  const played = strategiesIn(cell, counts);
  return form.strategies[player].map(
    (_, own) => form.cells[cellOf(played.with(player, own), counts)],
  );
}

/** Says who would leave a cell, and for what; or at an equilibrium, what each could get by switching. */
function markCell(cell: number, form: NormalFormReport, players: string[]): Mark {
  const { cells, strategies } = form;
  const { best, payoffs } = cells[cell];
  const leaver = best.indexOf(false);
  if (leaver >= 0) {
    const open = cellsOpenTo(leaver, cell, form);
    const better = open.findIndex((each) => each.best[leaver]);
    return markWrong(
      `${players[leaver]} would switch to ${strategies[leaver][better].name}, for ${open[better].payoffs[leaver]} in place of ${payoffs[leaver]}.`,
    );
  }
  const sentences = players.map((name, player) => {
    const open = cellsOpenTo(player, cell, form);
    const played = open.indexOf(cells[cell]);
    const others = open.filter((_, own) => own !== played).map((each) => each.payoffs[player]);
    const instead =
      others.length > 0
        ? `, and by switching would get ${formatList([...new Set(others)], 'or')}`
        : '';
    return `With ${strategies[player][played].name}, ${name} gets ${payoffs[player]}${instead}.`;
  });
  return markRight(`${sentences.join(' ')} Nobody gains by switching alone.`);
}

export async function equilibriumQuestion(solver: Examiner): Promise<Question> {
  const { players } = shown(solver.tree);
  const form = await normalForm(solver);
  const counts = form.strategies.map(({ length }) => length);
  const nameOf = (cell: number): string =>
    formatList(strategiesIn(cell, counts).map((own, player) => form.strategies[player][own].name));
  const first = form.cells.findIndex(({ best }) => best.every(Boolean));
  const choices = Object.fromEntries(form.cells.map((_, cell) => [cell, nameOf(cell)]));
  return {
    prompt: 'Find a pure equilibrium.',
    guide: `${players[0]}’s strategy is named first.`,
    rightAnswers: form.cells.flatMap(({ best }, cell) => (best.every(Boolean) ? nameOf(cell) : [])),
    form: { choices: { ...choices, [NONE]: 'There is none' } },
    answer: first < 0 ? NONE : String(first),
    mark(answer) {
      if (answer !== NONE) return markCell(Number(answer), form, players);
      if (first < 0)
        return markRight('In every cell somebody gains by switching, so the players must mix.');
      return markWrong(
        'There is one. Look for a cell in which each payoff is its player’s best against the other’s strategy.',
      );
    },
  };
}

export async function dominatedQuestion(player: number, solver: Examiner): Promise<Question> {
  const name = shown(solver.tree).players[player];
  const own = (await normalForm(solver)).strategies[player];
  const first = own.findIndex(({ strictly }) => strictly);
  const choices = Object.fromEntries(own.map((strategy, index) => [index, strategy.name]));
  function mark(answer: string): Mark {
    if (answer === NONE)
      return first < 0
        ? markRight(`None of ${name}’s strategies pays more than another in every case.`)
        : markWrong(`One is. Compare ${name}’s payoffs alone, two strategies at a time.`);
    const { name: chosen, dominatedBy, strictly } = own[Number(answer)];
    if (strictly)
      return markRight(`${dominatedBy ?? ''} pays more than ${chosen}, whatever else is played.`);
    const reason =
      dominatedBy === null
        ? `No other strategy pays more than ${chosen} in every case.`
        : `${dominatedBy} is never worse than ${chosen}, but sometimes only ties. That is weak domination.`;
    return markWrong(reason);
  }
  return {
    prompt: `Which of ${name}’s strategies does another strictly dominate?`,
    form: { choices: { ...choices, [NONE]: 'None of them' } },
    rightAnswers: own.filter(({ strictly }) => strictly).map((strategy) => strategy.name),
    answer: first < 0 ? NONE : String(first),
    mark,
  };
}

export async function mixQuestion(player: number, solver: Examiner): Promise<Question> {
  const { players } = shown(solver.tree);
  const [{ name }] = (await normalForm(solver)).strategies[player];
  const { curves } = await solver.ask('treeReplies', { reduced: true });
  const { turn, words } = shown(curves)[1 - player];
  const right = shown(turn).label;
  return {
    prompt: `In the mixed equilibrium, with what probability does ${players[player]} play ${name}?`,
    form: { hint: 'A fraction, such as 1/3' },
    answer: right,
    mark(answer) {
      const guess = exactNumber(answer);
      if (guess === null) return markWrong('The answer is a fraction or a decimal, from 0 to 1.');
      if (guess.toFraction() === right) return markRight(words);
      if (isRounding(answer, right)) return ROUNDED;
      const reason = `Against that, ${players[1 - player]} would prefer one strategy, and would not mix. Make ${players[1 - player]}’s two payoffs equal.`;
      return markWrong(reason);
    },
  };
}

export async function credibleQuestion(index: number, solver: Examiner): Promise<Question> {
  const { table, threat } = shown(await solver.ask('treeEquilibrium', { index, reduced: true }));
  const plays = table.rows.map(([where, play]) => `${where}: ${play}.`).join(' ');
  const right = threat ? 'no' : 'yes';
  const reason =
    threat?.words ??
    'In every subgame, reached or not, nobody gains by changing their play. A subgame cannot cut an information set, so the whole game may be the only one.';
  return {
    prompt: 'Is this equilibrium subgame-perfect?',
    guide: plays,
    form: { choices: { yes: 'Yes', no: 'No' } },
    answer: right,
    mark: (answer) => ({ right: answer === right, reason }),
  };
}

/** What the first player gets with best play. Null unless that is the same however ties are broken. */
export async function firstPayoff(solver: Examiner): Promise<string | null> {
  const { players, constantSum, perfectInformation, matrix } = shown(solver.tree);
  if (players.length === 2 && constantSum) return (await solver.ask('treeValue', {})).value;
  if (players.length === 0 || !perfectInformation || matrix) return null;
  const { rows, total, complete } = await solver.ask('treeEquilibria', {});
  const perfect = rows.filter(({ subgamePerfect }) => subgamePerfect);
  const paid = new Set(perfect.map(({ payoffs }) => payoffs[0]));
  const isUnique = complete && total === rows.length && paid.size === 1;
  return isUnique ? (exactNumber(perfect[0].payoffs[0])?.toFraction() ?? null) : null;
}

export async function payoffQuestion(solver: Examiner): Promise<Question> {
  const [player] = shown(solver.tree).players;
  const payoff = shown(await firstPayoff(solver));
  const { verdict, table } = await solver.ask('treeSolution', {});
  const plays = table.rows.slice(0, MAX_PLAYS_TOLD).map(([where, play]) => `${where}: ${play}.`);
  return {
    prompt: `What payoff can ${player} expect when everyone plays their best?`,
    form: { hint: 'Such as 2 or -1/3' },
    answer: payoff,
    mark(answer) {
      const order = exactNumber(answer)?.compare(payoff);
      if (order === undefined) return NOT_A_FRACTION;
      if (order === 0) return { ...markRight(verdict), details: plays };
      if (isRounding(answer, payoff)) return ROUNDED;
      const reason =
        order > 0
          ? `That is too high. Best play by the others holds ${player} to less.`
          : `That is too low. ${player} can do better.`;
      return markWrong(reason);
    },
  };
}

/** Whether the normal form is small enough to choose a cell from. */
export function hasFewCells({ players, reducedStrategies }: TreeOverview): boolean {
  const cells = reducedStrategies?.reduce((product, count) => product * Number(count), 1);
  return players.length > 1 && cells !== undefined && cells <= MAX_CHOICES;
}

/** All that can be asked about the open tree's equilibria. */
export async function equilibriumExercises(solver: Examiner): Promise<Exercise[]> {
  const tree = shown(solver.tree);
  const { players, matrix, nodes } = tree;
  if (!isAboutEquilibria(tree) || !tree.perfectRecall) return [];
  if (!matrix) {
    if (nodes > MAX_CREDIBLE_NODES) return [];
    const { rows } = await solver.ask('treeEquilibria', {});
    // Where the answer is always yes, once is enough.
    const asked = rows.every(({ subgamePerfect }) => subgamePerfect) ? 1 : MAX_CREDIBLE_ASKED;
    return rows.slice(0, asked).map((_, index) => ({ kind: 'credible', index }));
  }
  if (!hasFewCells(tree)) return [];
  const isTwoByTwo = tree.strategies.join() === '2,2';
  const curves = isTwoByTwo ? (await solver.ask('treeReplies', { reduced: true })).curves : null;
  const mixes = curves?.every(({ turn }) => turn !== null) ? players : [];
  return [
    { kind: 'equilibrium' },
    ...players.map((_, player): Exercise => ({ kind: 'dominated', player })),
    ...mixes.map((_, player): Exercise => ({ kind: 'mix', player })),
  ];
}
