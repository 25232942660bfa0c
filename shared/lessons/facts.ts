import { LIMITS } from '../core/limits';
import { compareText, formatCount, formatList, formatPercent, pluralise } from '../core/text';
import type { Inspection, LineReport, Summary, TrapTable } from '../graph/results';
import { moveVerdict } from '../graph/words/verdict';
import { refOf, type SolvedPosition } from '../graph/drawing/drawing';
import type { LineRequest } from '../protocol';
import { searchSettingsSchema } from '../search/settings';
import { typeset } from '../values/algebra/print';
import type { Heat } from '../values/results';
import { CLASS_WORDS } from '../values/views/sum-words';
import { shown, type Oracle } from './lesson';

type Fact = (solver: Oracle, argument: string) => Promise<string | number> | string | number;

const overview = ({ game }: Oracle): NonNullable<Oracle['game']>['overview'] =>
  shown(game).overview;
const summary = (solver: Oracle): Promise<Summary> => solver.ask('summary', {});

/** The position with this text, or with none the chosen one. */
function inspect(solver: Oracle, position: string): Promise<Inspection> {
  const { solved } = shown(solver.game);
  return solver.ask('inspect', { at: position ? { position, side: 0 } : refOf(solved) });
}

function line(solver: Oracle, kind: string): Promise<LineReport> {
  return solver.ask('line', { request: { kind } as LineRequest, index: 0 });
}

async function linePositions(solver: Oracle, kind: string): Promise<SolvedPosition[]> {
  if (kind !== 'plan') return shown((await line(solver, kind)).pathway).positions;
  const { plan } = shown(solver.game).setup;
  return (await solver.ask('plan', { plan: { ...plan, side: shown(plan.side) } })).positions;
}

async function trapRow(solver: Oracle, position: string): Promise<TrapTable['rows'][number]> {
  const { rows } = await solver.ask('trapTable', { model: shown(solver.game).setup.lure });
  return shown(rows.find(({ solved }) => solved.position === position));
}

async function heatOf(solver: Oracle, expression: string): Promise<Heat> {
  return (await solver.ask('temperature', { expression })).heat;
}

const bySide = (side: string): number => (side === 'A' ? 0 : 1);

/** Every number and verdict in a lesson is one of these, asked of the solver as the step is shown. */
const FACTS: Partial<Record<string, Fact>> = {
  positions: (solver) => overview(solver).positions,
  wins: (solver) => overview(solver).wins,
  losses: (solver) => overview(solver).losses,
  draws: (solver) => overview(solver).draws,
  winner(solver) {
    const { winner, side } = overview(solver).start;
    return winner === null ? 'nobody' : `the ${winner === side ? 'first' : 'second'} player`;
  },
  nodes: async (solver) =>
    solver.tree?.nodes ?? formatCount(shown((await summary(solver)).tree).nodes),
  plays: async (solver) =>
    solver.tree?.leaves ?? formatCount(shown((await summary(solver)).tree).plays),
  component: async (solver) => shown((await summary(solver)).component),
  traps: async (solver) => (await summary(solver)).traps,
  drawnTraps: async (solver) => (await summary(solver)).drawnTraps,
  certain: async (solver, side) => shown((await summary(solver)).regions).certain[bySide(side)],
  byChoice: async (solver, side) => shown((await summary(solver)).regions).byChoice[bySide(side)],

  // These take a kind of pathway, or “plan”.
  moves: async (solver, kind) => pluralise((await linePositions(solver, kind)).length - 1, 'move'),
  generations: async (solver, kind) =>
    pluralise((await linePositions(solver, kind)).length, 'generation'),
  ties: async (solver, kind) => pluralise(shown((await line(solver, kind)).ties), 'line'),
  async actions(solver, kind) {
    const solved = await linePositions(solver, kind);
    const positions = solved.map(({ position }) => position);
    const steps = await solver.ask('review', { line: { positions, side: solved[0].side } });
    return steps.flatMap(({ move }) => move?.action ?? []).join(', ');
  },

  // These take a position.
  position: (solver) => shown(solver.game).solved.position,
  distance: async (solver, at) =>
    pluralise(shown((await inspect(solver, at)).solved.distance), 'move'),
  grundy: async (solver, at) => shown((await inspect(solver, at)).solved.grundy),
  choices: async (solver, at) => pluralise((await inspect(solver, at)).moves.length, 'move'),
  options: async (solver, at) =>
    formatList(
      (await inspect(solver, at)).moves.map(({ to }) => String(to.grundy)).sort(compareText),
    ),
  async winning(solver, at) {
    const { moves } = await inspect(solver, at);
    return formatList(
      moves.flatMap(({ result, to }) => (result === 'win' ? `(${to.position})` : [])),
      'or',
    );
  },
  async worst(solver, at) {
    const move = shown((await inspect(solver, at)).moves.find(({ quality }) => quality === 'trap'));
    return `“${move.label}” ${moveVerdict(move.result, move.to)}`;
  },
  depth: async (solver, at) => shown((await inspect(solver, at)).trapDepth),
  fall: async (solver, at) => formatPercent((await trapRow(solver, at)).fall),
  lure: async (solver, at) => formatPercent((await trapRow(solver, at)).lure),
  sight: (solver) => pluralise(shown(solver.game).setup.lure.sight, 'move'),
  horizon: (solver) => pluralise(shown(solver.game).setup.lure.horizon, 'move'),
  async remembered(solver) {
    const { side, sight } = shown(solver.game).setup.sheet;
    const seconds = LIMITS.sheetSeconds;
    const { size } = await solver.ask('cheatSheet', { side, habit: { sight }, seconds, limit: 1 });
    return pluralise(size, 'position');
  },
  async strategyRows(solver) {
    const { rows } = await solver.ask('strategy', {
      root: refOf(overview(solver).start),
      inDraw: 0,
    });
    return pluralise(rows.length, 'position');
  },
  async deepestTraps(solver) {
    const { rows } = await solver.ask('traps', { limit: overview(solver).positions });
    return rows.filter(({ depth }) => depth === rows[0].depth).length;
  },

  /** The lost positions, smallest first, without those whose numbers run downward. */
  async lost(solver) {
    const request = { kind: 'network', seated: false, aspect: 1 } as const;
    const { nodes } = await solver.ask('view', { request });
    const lists = nodes.flatMap(({ outcome, position }) =>
      outcome === 'loss' ? [position.split(',').map(Number)] : [],
    );
    const rising = lists
      .filter(([first, second = first]) => first <= second)
      .sort((a, b) => a[0] - b[0]);
    return formatList(
      rising.map((list) => (list.length > 1 ? `(${list.join(',')})` : String(list))),
    );
  },
  async changed(solver) {
    const { game, rules } = overview(solver);
    const other = { game, rules: shown(shown(solver.game).setup.compareWith) };
    const { changed, matched } = await solver.ask('compare', { choices: [{ game, rules }, other] });
    return `${formatCount(changed)} of ${pluralise(matched, 'position')}`;
  },

  // These take an expression.
  worth: async (solver, expression) => (await solver.ask('calculate', { expression })).value.shown,
  heap: async (solver, expression) =>
    shown((await solver.ask('calculate', { expression })).value.heap),
  birthday: async (solver, expression) => (await solver.ask('calculate', { expression })).birthday,
  mean: async (solver, expression) => typeset((await heatOf(solver, expression)).mean),
  temperature: async (solver, expression) =>
    typeset((await heatOf(solver, expression)).temperature),
  async stops(solver, expression) {
    const { leftStop, rightStop } = await heatOf(solver, expression);
    return typeset(`${leftStop} and ${rightStop}`);
  },
  async class(solver, expression) {
    const { outcome } = (await solver.ask('calculate', { expression })).value;
    return `${outcome} (${CLASS_WORDS[outcome].replace(/^The/, 'the')})`;
  },

  // These are about a tree, and most take a player.
  sets: ({ tree }, side) => pluralise(shown(tree).informationSets[bySide(side)], 'information set'),
  full: ({ tree }, side) => formatCount(shown(tree).strategies[bySide(side)]),
  reduced: ({ tree }, side) => formatCount(shown(shown(tree).reducedStrategies)[bySide(side)]),
  payoff: async (solver, side) => (await solver.ask('treeSolution', {})).payoffs[bySide(side)],
  equilibria: async (solver) =>
    pluralise((await solver.ask('treeEquilibria', {})).total, 'equilibrium', 'equilibria'),
  /** Takes an equilibrium's number. */
  pays: async (solver, number) =>
    formatList((await solver.ask('treeEquilibria', {})).rows[Number(number) - 1].payoffs),
  removals: async (solver) => (await solver.ask('treeDominance', { reduced: true })).steps.length,
  /** Takes an outcome, as the Chance tab lists it. */
  async chance(solver, outcome) {
    const picks = { reduced: true, indices: [] };
    const { outcomes } = await solver.ask('treeChances', { picks, answers: true });
    return shown(shown(outcomes).rows.find(([name]) => name === outcome))[2];
  },

  // These are about the search that is shown.
  rounds: ({ search }) => pluralise(shown(search).settings.rounds, 'round'),
  /** Takes an order of the moves. */
  async leavesRead(solver, order) {
    const { settings, folds } = shown(solver.search);
    const reordered = searchSettingsSchema.parse({ ...settings, order });
    const record = await solver.ask('treeSearchRecord', { settings: reordered, folds });
    return shown(record).nodes.filter(({ isLeaf, isCut }) => isLeaf && !isCut).length;
  },
  /** The move that it ends by choosing. It may take “unlimited”, to lift its depth limit. */
  async picked(solver, limit) {
    const { settings, folds } = shown(solver.search);
    const depth = limit === 'unlimited' ? null : settings.depth;
    const search = { settings: { ...settings, depth }, folds, step: Number.MAX_SAFE_INTEGER };
    const { slice } = await solver.ask('treeDrawing', {
      folds,
      overlay: { kind: 'search', ...search },
      answers: true,
      generations: 2,
    });
    return shown(slice.nodes.find((node) => node.parent === 0 && node.search?.isChosen)).action;
  },
};

const PLACE = /\{\{(\w+) ?(.*?)\}\}(?!\})/g;

/** A lesson's text with its facts filled in. */
export async function filledIn(text: string, solver: Oracle): Promise<string> {
  const answers: string[] = [];
  for (const [, name, argument] of text.matchAll(PLACE)) {
    const answer = await shown(FACTS[name])(solver, argument);
    answers.push(typeof answer === 'number' ? formatCount(answer) : answer);
  }
  return text.replace(PLACE, () => answers.shift() ?? '');
}
