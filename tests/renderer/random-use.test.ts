// Seeded random sequences of what a user does, with replies that are slow and out of order.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasCode } from '../../renderer/core/connection.svelte';
import {
  findPosition,
  stepAside,
  stepOn,
  unfoldTo,
} from '../../renderer/workspaces/graph/state/navigation';
import StrategyUnfolding from '../../renderer/workspaces/graph/views/strategy/state.svelte';
import { pickTrap } from '../../renderer/workspaces/graph/views/trap/state.svelte';
import TreeUnfolding from '../../renderer/workspaces/graph/views/tree/state.svelte';
import { valueOfField } from '../../renderer/workspaces/strategic/state/tree-editor.svelte';
import { LESSONS } from '../../shared/lessons';
import { WORKSPACES } from '../../shared/study/views';
import { Machine, stopTheClock, takeAway, ticks, twoWayTree } from '../support/window';
import { GRAPH_VIEWS } from '../../shared/graph/views';
import { viewNames } from '../../shared/core/view-listing';

stopTheClock();

const oneOf = (items, n) => items[n % items.length];
const plain = (study) => JSON.parse(JSON.stringify(study.data));

const GAMES = [
  { game: 'chopsticks', preset: 'base', rules: {} },
  { game: 'chopsticks', rules: { fingers: 3, transfers: true } },
  { game: 'nim', rules: { heaps: '2,3' } },
  { game: 'nim', rules: { heaps: 'many' } },
  { game: 'cutcake', rules: { width: 2, height: 3 } },
];
const TYPED = ['1', '0', '1/2', '0.7', '0.3', '1/3', 'lots', '', 'Weak'];
const SUMS = ['nim(2,3)', 'hackenbush(LRL) + *2', 'nim(1', '', 'kayles(4) + 1/2'];
const TREE_CHANGES = [
  { kind: 'addMove' },
  { kind: 'addMove' },
  { kind: 'removeMove', place: 0 },
  { kind: 'player', player: -1 },
  { kind: 'player', player: 1 },
  { kind: 'addPlayer' },
  { kind: 'removePlayer', place: 0 },
];

/** The fields that the tree editor shows for a node. */
function fieldsOf({ set, players }) {
  const each = (field, count) => Array.from({ length: count }, (_, place) => ({ field, place }));
  const moves = set?.moves.length ?? 0;
  return [
    ...each('nameMove', moves),
    ...each('chances', set?.player === -1 ? moves : 0),
    ...each('payoffs', players.length),
    ...each('namePlayer', players.length),
    ...each('nameNode', 1),
    ...each('nameTree', 1),
  ];
}

/** Ways of looking about a game, none of which may change one that is being played. */
const BROWSING = {
  step: (explorer, n) => explorer.walk.stepTo(n % explorer.walk.line.length),
  back: (explorer) => explorer.walk.back(),
  forward: (explorer) => explorer.walk.forward(),
  stepOn,
  stepAside: (explorer) => stepAside(explorer, 1),
  unfoldTo: (explorer, n) => unfoldTo(explorer, explorer.stateOf(TreeUnfolding), 1 + (n % 3)),
  find: (explorer, n) =>
    findPosition(
      explorer,
      oneOf(explorer.pathways?.shortest?.positions ?? [explorer.overview.start], n).position,
    ),
  trap: (explorer) =>
    explorer.features?.traps.length && pickTrap(explorer, explorer.features.traps[0]),
};

/** Each is begun and not waited for, as a user does not wait. `n` chooses among its variants. */
const ACTIONS = {
  openGame: ({ games }, n) => games.open(oneOf(GAMES, n)),
  changeRules: ({ games }) =>
    games.open({
      ...games.formGame,
      rules: { ...games.formGame.rules, misere: !games.formGame.rules.misere },
    }),
  solveFromHere: ({ games: { explorer } }) => explorer.solveFrom(explorer.walk.chosen.named),
  browse: ({ games }, n) => oneOf(Object.values(BROWSING), n)(games.explorer, n >> 3),
  move: ({ games: { explorer } }, n) =>
    explorer.moves?.length && explorer.makeMove(oneOf(explorer.moves, n)),
  play({ games: { explorer, terms } }, n) {
    if (!explorer.match.active) terms.side = n % 2;
    explorer.match.start(explorer.walk.chosen);
  },
  takeBack: ({ games: { explorer } }, n) =>
    explorer.match[oneOf(['undo', 'redo', 'playOnFromChosen', 'show', 'stop'], n)](),
  root: ({ games: { explorer } }, n) =>
    oneOf([explorer.stateOf(TreeUnfolding), explorer.stateOf(StrategyUnfolding)], n).rootAt(
      explorer.walk.chosen,
    ),
  setView: (study, n) => study.showView(oneOf(viewNames(GRAPH_VIEWS), n)),
  ask: ({ games: { explorer } }, n) =>
    explorer.inquiry.take({
      text: oneOf(['win', 'loss iff moves = 0', 'mine[', ''], n),
      claim: null,
    }),
  note: ({ games }, n) => games.notebook.edit(games.noteSubject, { text: oneOf(TYPED, n) }),
  visitNote: ({ games }, n) =>
    games.notebook.notes.length && games.visit(oneOf(games.notebook.notes, n)),
  beginRules: ({ games }, n) => games.editor.begin(takeAway(3 + (n % 3))),
  typeRules: ({ games: { editor } }, n) =>
    editor.shown &&
    editor.type(oneOf([takeAway(n % 7), takeAway(4, 'Renamed'), 'export const start = ;'], n)),
  beginBoard: ({ games: { builder } }, n) => (n % 2 ? builder.beginBlank() : builder.beginCopy()),
  changeBoard: ({ games: { builder } }, n) =>
    builder.shown &&
    builder.change({
      ...builder.work.data,
      board: { shape: 'square', rows: 1 + (n % 2), columns: 3, playOn: 'points' },
      sides: { A: { start: [oneOf(['r1c1', 'r2c2', 'r9c9'], n >> 1)] }, B: {} },
    }),
  openOwn: (study, n) => study.own.all.length && study.openWork(oneOf(study.own.all, n)),
  removeOwn: (study, n) => study.own.all.length && study.removeWork(oneOf(study.own.all, n)),
  switchWorkspace: (study, n) => (study.workspace = oneOf(WORKSPACES, n)),

  typeSum: ({ sums }, n) => sums.set(oneOf(SUMS, n), true),
  addToSum: (study) =>
    study.games.explorer.hints?.expression &&
    study.addToSum(study.games.explorer.hints.expression, study.games.game),
  computerPlaysSum({ sums }, n) {
    sums.state.computer = n % 2;
    sums.play.playOn();
  },
  undoSum: ({ sums }, n) => (n % 2 ? sums.undo() : sums.redo()),
  draw: ({ sums }, n) => sums.drawing.write(oneOf(['LRL', 'GG', '0-1:L, 1-2:R', '0-'], n)),
  cut({ sums: { drawing } }, n) {
    if (!drawing.playing) drawing.tool = 'play';
    drawing.use(n % 2);
  },
  undoDrawing: ({ sums }) => sums.drawing.undo(),

  openTree: ({ trees }, n) =>
    trees.openGame(
      oneOf(
        [
          { game: 'dice', rules: { dice: 1, faces: 2 } },
          { game: 'nim', rules: { heaps: '1,2' } },
          { game: 'nim', rules: { heaps: '?' } },
        ],
        n,
      ),
    ),
  beginTree: ({ trees }) => trees.beginOwn(),
  chooseNode: ({ trees }, n) => (trees.state.chosen = n % (trees.overview?.nodes ?? 1)),
  typeInTree({ trees }, n) {
    if (!trees.shownNode) return;
    trees.editor.type(oneOf(fieldsOf(trees.shownNode.report), n), oneOf(TYPED, n >> 4));
    if (n % 3 > 0) void trees.editor.commit();
  },
  changeTree: ({ trees }, n) => trees.edits.change(oneOf(TREE_CHANGES, n)),
  undoTree: ({ trees }, n) => (n % 2 ? trees.edits.undo() : trees.edits.redo()),
};

/** These wait for the window, and check something. */
const CHECKS = {
  async importFile(user, n) {
    const files = [
      ['tree.efg', twoWayTree('File', n % 3)],
      ['rules.js', takeAway(5)],
      ['graph.csv', `from,to\na,b\nb,c${n % 2}\n`],
    ];
    const before = user.study.own.all
      .filter(({ kind }) => kind !== 'rules' && kind !== 'board')
      .map(({ id }) => id);
    await user.machine.open(user.app, ...oneOf(files, n));
    expect(user.study.own.all.map(({ id }) => id)).toEqual(expect.arrayContaining(before));
  },

  async saveAndOpen(user) {
    await user.rest();
    const before = user.study;
    await user.machine.saveAs(user.app, 'mine.plyscope');
    const saved = plain(before);
    await user.machine.open(user.app, 'mine.plyscope');
    await user.rest();
    expect(user.study).not.toBe(before);
    expect(plain(user.study)).toEqual(saved);
    expect(user.app.file.changed).toBe(false);
  },

  async restart(user) {
    await user.rest();
    const before = [plain(user.study), user.app.file.changed, user.app.learning.learnt];
    user.app = await user.machine.restart(user.app);
    await user.rest();
    expect([plain(user.study), user.app.file.changed, user.app.learning.learnt]).toEqual(before);
  },

  async learn(user, n) {
    await user.rest();
    const { learning } = user.app;
    const snapshot = () => [
      plain(user.study),
      user.study.games.explorer.session,
      user.study.trees.edits.canUndo,
      user.study.sums.canUndo,
    ];
    const before = snapshot();
    const lesson = oneOf(LESSONS, n);
    if (n % 4 === 0) learning.open('practice');
    else learning.goTo(lesson, (n >> 3) % lesson.steps.length);
    await user.machine.settle();
    const { shown } = user.app;
    expect(shown).not.toBe(user.study);
    const meddling = shown.games.explorer ? ['move', 'note', 'play', 'setView'] : [];
    for (const name of [...meddling, 'typeSum', 'draw', 'changeTree'])
      await ACTIONS[name](shown, n);
    user.app.showWorkspace(before[0].workspace);
    await user.rest();
    expect(snapshot()).toEqual(before);
    expect(before[1].closed).toBe(false);
  },

  async browseDuringPlay(user, n) {
    await user.rest();
    const { explorer } = user.study.games;
    const { record } = explorer.match;
    await ACTIONS.browse(user.study, n);
    await user.rest();
    expect(explorer.match.record).toBe(record);
  },

  async fields(user) {
    await user.rest();
    const { games, trees } = user.study;
    if (games.refusal === null) expect(games.formGame.rules).toEqual(games.explorer.overview.rules);
    if (games.editor.shown && !games.editor.fault)
      expect(games.explorer.overview.rules.source).toBe(games.editor.text);
    if (games.builder.shown && !games.builder.fault) expect(games.builder.solved).toBe(true);
    if (trees.formSource && trees.refusal === null)
      expect(trees.formSource.rules).toEqual(trees.overview.rules);

    // The tree that the study holds is read anew, so that it is that which the fields must agree with.
    const source = trees.ownTree ?? trees.saved.source;
    await user.machine.host.call('openTree', { session: 'check', source });
    const { value: node } = await user.machine.host.call('treeNode', {
      session: 'check',
      revision: 0,
      node: trees.state.chosen,
    });
    await user.machine.host.call('close', { session: 'check' });
    for (const field of fieldsOf(node)) {
      if (trees.editor.errorOf(field) === undefined)
        expect(trees.editor.textOf(field)).toBe(valueOfField(node, field));
    }
    expect(trees.editor.refused).toHaveLength(trees.state.drafts.length);
  },
};

class User {
  machine = new Machine();

  get study() {
    return this.app.file.study;
  }

  /** Leaves the field being typed in, and waits. */
  async rest() {
    await this.study.trees.start();
    await this.study.settled();
    await this.machine.settle();
  }
}

async function use(steps, delays) {
  const user = new User();
  const { machine } = user;
  const failures = [];
  let replies = 0;
  try {
    user.app = await machine.openWindow();
    await user.study.games.open(GAMES[0]);
    await user.study.trees.beginOwn();
    machine.delay = () => oneOf(delays, replies++);
    for (const [name, n, wait] of [...steps, ['fields', 0, 0], ['saveAndOpen', 0, 0]]) {
      if (name in CHECKS) await CHECKS[name](user, n);
      else
        Promise.resolve(ACTIONS[name](user.study, n)).catch(
          (error) => hasCode(error, 'closed', 'bad-input') || failures.push(error),
        );
      await ticks(wait);
      expect(user.app.environment.notices.current?.text ?? '').not.toMatch(
        /went wrong|Bad request/,
      );
    }
    await machine.closeWindow(user.app);
    expect(failures).toEqual([]);
    // The host keeps one new thread and two emptied ones.
    const alive = machine.threads.filter(({ ended }) => !ended);
    expect(alive.length).toBeLessThanOrEqual(3);
    expect(alive.filter(({ holdsWork }) => holdsWork)).toEqual([]);
  } finally {
    await machine.dispose();
  }
}

const TREE_ACTIONS = [
  'typeInTree',
  'typeInTree',
  'typeInTree',
  'changeTree',
  'chooseNode',
  'undoTree',
  'openTree',
  'beginTree',
  'openOwn',
  'removeOwn',
  'fields',
  'restart',
  'importFile',
];
const PLAY_ACTIONS = [
  'play',
  'move',
  'move',
  'browse',
  'takeBack',
  'root',
  'note',
  'beginRules',
  'typeRules',
  'visitNote',
  'browseDuringPlay',
  'restart',
];

test.each([
  ['anything', [...Object.keys(ACTIONS), ...Object.keys(CHECKS)]],
  ['editing trees', TREE_ACTIONS],
  ['playing and writing rules', PLAY_ACTIONS],
])(
  'whatever is done in %s, nothing is lost and no field lies',
  async (_, names) => {
    const step = fc.tuple(fc.constantFrom(...names), fc.nat(1000), fc.constantFrom(0, 1, 4, 30));
    const steps = fc.array(step, { minLength: 1, maxLength: 40, size: 'max' });
    const delays = fc.array(fc.constantFrom(0, 1, 3, 12), { minLength: 1, maxLength: 7 });
    const numRuns = Number(process.env.PLYSCOPE_RUNS ?? 15);
    await fc.assert(fc.asyncProperty(steps, delays, use), { numRuns });
  },
  600_000,
);
