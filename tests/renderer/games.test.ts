import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MemoryBudget } from '../../electron/worker/memory-budget';
import {
  findPosition,
  stepAside,
  unfoldTo,
} from '../../renderer/workspaces/graph/state/navigation';
import { nameOfRules } from '../../renderer/workspaces/graph/state/rules-name';
import { LIMITS } from '../../shared/core/limits';
import StrategyUnfolding from '../../renderer/workspaces/graph/views/strategy/state.svelte';
import TrapChoice, { pickTrap } from '../../renderer/workspaces/graph/views/trap/state.svelte';
import TreeUnfolding from '../../renderer/workspaces/graph/views/tree/state.svelte';
import { takeAway, useWindow } from '../support/window';

const window = useWindow();
const named = (line) => line.map((position) => position.named);
const subject = () => window.study.games.noteSubject;

async function find(text) {
  await findPosition(window.explorer, text);
  await window.settle();
}

test('a game that made way for another comes back at the same place if that is given up', async () => {
  const total = vi.spyOn(MemoryBudget.prototype, 'total', 'get').mockReturnValue(50 * 2 ** 20);
  onTestFinished(() => total.mockRestore());
  const { games } = window.study;
  await games.open({ game: 'bricks', rules: { heap: 1_300_000 } });
  await find('1299990');
  const before = games.saved;

  // The solver runs in this thread, so the choice is given up at the moment that room is made for it.
  const makeWay = vi
    .spyOn(MemoryBudget.prototype, 'add')
    .mockImplementationOnce(() => games.abandon());
  onTestFinished(() => makeWay.mockRestore());
  await games.open({ game: 'bricks', rules: { heap: 1_300_001 } });
  const asked = window.explorer.session.call('valueAt', { position: '3' });
  await expect(asked).rejects.toThrow('to make room');
  expect(games.saved).toEqual(before);

  await games.solveAgain();
  await window.settle();
  expect(games.saved).toEqual(before);
  expect(window.explorer.walk.chosen.position).toBe('1299990');
});

describe('a game being played', () => {
  async function playOneMove() {
    const { explorer } = window;
    explorer.match.start(explorer.overview.start);
    await window.settle();
    explorer.makeMove(explorer.moves[0]);
    await window.settle();
    return explorer.match.record;
  }

  test('is untouched by Find, the arrows, unfolding and Back', async () => {
    const record = await playOneMove();
    const { explorer } = window;
    expect(record.positions).toHaveLength(3);
    const ways = [
      () => find('(4,1) (3,2)'),
      () => stepAside(explorer, 1),
      () => unfoldTo(explorer, explorer.stateOf(TreeUnfolding), 1),
      ...Array(5).fill(() => explorer.walk.back()),
    ];
    for (const browse of ways) {
      await browse();
      await window.settle();
      expect(explorer.match.record).toBe(record);
    }
    explorer.match.show();
    expect(named(explorer.walk.line)).toEqual(named(record.positions));
  });

  test('takes a slow reply while the user looks elsewhere, and leaves them there', async () => {
    const { explorer, machine } = window;
    machine.delay = (method) => (method === 'reply' ? 50 : 0);
    explorer.match.start(explorer.overview.start);
    explorer.makeMove(explorer.moves[0]);
    await find('A(4,1) B(3,2)');
    expect([explorer.match.record.positions.length, explorer.walk.chosen.named]).toEqual([
      3,
      'A(4,1) B(3,2)',
    ]);
  });

  test('stays when the open game is chosen again, and can be gone back to from another', async () => {
    const record = await playOneMove();
    const { games } = window.study;
    await games.open({ game: 'chopsticks', preset: 'expanded', rules: {} });
    expect(window.explorer.match.record).toBe(record);
    await games.open({ game: 'nim', rules: {} });
    window.app.environment.notices.current.action.run();
    await window.settle();
    expect(named(window.explorer.match.record.positions)).toEqual(named(record.positions));
  });

  test('is saved apart from the line being browsed', async () => {
    const record = await playOneMove();
    await find('A(4,1) B(3,2)');
    await window.reopen();
    expect(named(window.explorer.match.record.positions)).toEqual(named(record.positions));
    expect(window.explorer.walk.chosen.named).toBe('A(4,1) B(3,2)');
  });
});

describe('notes', () => {
  test('keep who is to move', async () => {
    for (const text of ['B(4,1) A(3,1)', 'A(4,1) B(3,1)']) {
      await find(text);
      window.study.games.notebook.edit(subject(), { text });
    }
    await window.reopen();
    const { games } = window.study;
    expect(games.notebook.notes).toHaveLength(2);
    for (const note of games.notebook.notes) {
      await games.visit(note);
      expect(window.explorer.walk.chosen.named).toBe(note.text);
    }
  });

  test.each([
    [{ game: 'chopsticks', preset: 'cutoff', rules: {} }, 'Chopsticks: Cutoff'],
    [{ game: 'chopsticks', rules: { fingers: 6 } }, 'Chopsticks: Base, with fingers 6'],
    [{ game: 'nim', rules: { heaps: '1,6', misere: true } }, 'Nim: heaps 1,6; misère'],
    [{ game: 'script', rules: { source: takeAway(3, 'Mine') } }, 'Mine'],
  ])('under %j are listed as %s', (choice, name) => {
    const { catalogue } = window.app.environment;
    expect(
      nameOfRules({ game: choice.game, rules: catalogue.fullRules(choice) }, catalogue, []),
    ).toBe(name);
  });

  test('stay with their own rules when two sets pass through the same text', async () => {
    const { editor, notebook } = window.study.games;
    for (const start of [5, 6]) {
      editor.begin(takeAway(start));
      await window.settle();
      notebook.edit(subject(), { text: String(start) });
    }
    for (const start of [5, 6]) {
      editor.type(takeAway(start));
      await window.settle();
    }
    expect(notebook.notes.map(({ text, rules }) => [text, rules.source])).toEqual([
      ['5', takeAway(5)],
      ['6', takeAway(6)],
    ]);
  });

  test('follow their rules through an edit, and no others', async () => {
    const { editor, notebook } = window.study.games;
    editor.begin(takeAway(5));
    await window.settle();
    notebook.edit(subject(), { text: 'five' });
    editor.type(takeAway(5) + '// more');
    await window.settle();
    expect(notebook.at(subject()).text).toBe('five');
    editor.begin(takeAway(5, 'Other'));
    await window.settle();
    expect(notebook.at(subject())).toBeUndefined();
    expect(window.study.own.all.map(({ name }) => name)).toEqual(['Take away', 'Other']);
  });
});

test('the Trap view shows the chosen trap with its mover, but stays on a picked one along its line', async () => {
  const { explorer } = window;
  await find('B(1,1) A(3,2)');
  expect(explorer.stateOf(TrapChoice).shown).toEqual({ position: '(1,1) (3,2)', side: 1 });
  await pickTrap(explorer, '(1,1) (3,2)');
  explorer.walk.stepTo(0);
  await window.settle();
  expect([explorer.hints.trapDepth, explorer.stateOf(TrapChoice).shown.position]).toEqual([
    25,
    '(1,1) (3,2)',
  ]);
  await find('(1,1) (1,1)');
  expect(explorer.stateOf(TrapChoice).shown.position).toBe('(1,1) (1,1)');
});

test('own rules keep their ending, and are solved before they are saved', async () => {
  const { games, own } = window.study;
  games.editor.begin(takeAway(5));
  await window.settle();
  await games.open({ ...games.game, rules: { ...games.game.rules, misere: true } });
  games.editor.begin(takeAway(6));
  await window.settle();
  await window.study.openWork(own.all[0]);
  await window.settle();
  games.editor.type(takeAway(7));
  await window.machine.saveAs(window.app, 'typed.plyscope');
  await window.settle();
  expect([games.game.rules, window.app.file.changed]).toEqual([
    { source: takeAway(7), misere: true, moveLimit: 0 },
    false,
  ]);
});

test('the Strategy view’s root is saved', async () => {
  await find('A(1,1) B(3,2)');
  window.explorer.stateOf(StrategyUnfolding).rootAt(window.explorer.walk.chosen);
  await window.reopen();
  expect(window.explorer.stateOf(StrategyUnfolding).root.named).toBe('A(1,1) B(3,2)');
});

test('a line of over 100,000 positions comes in a page, and is saved with its place', async () => {
  await window.study.games.open({ game: 'bricks', rules: { heap: 100_500, take: '1' } });
  await find('0');
  await window.reopen();
  const { line, cursor, before } = window.explorer.walk.place;
  expect([line.length, line[cursor].position, before + cursor]).toEqual([
    LIMITS.linePage,
    '0',
    100_500,
  ]);
});

test('a change made while a preset is still being solved is made to that preset', async () => {
  const { games } = window.study;
  void games.open({ game: 'chopsticks', preset: 'cutoff', rules: {} });
  await games.open({ game: 'chopsticks', rules: { ...games.formGame.rules, fingers: 4 } });
  expect(games.game.rules).toMatchObject({ fingers: 4, overflow: 'cutoff', transfers: true });
});

test('work done while another study is being opened is asked about again', async () => {
  const { app, machine, study } = window;
  machine.delay = () => 10;
  const creating = app.newStudy();
  await Promise.resolve();
  study.games.notebook.edit(subject(), { text: 'late' });
  await window.settle();
  app.file.decide('cancel');
  await creating;
  expect(window.study).toBe(study);
});

describe('a graph whose copy has left the profile', () => {
  const GRAPH = 'from,to\na,b\nb,c\nc,d\n';
  const copy = () => window.machine.file(`home/graphs/${window.study.games.game.rules.digest}`);
  const graphsIn = (name) =>
    Object.keys(JSON.parse(fs.readFileSync(window.machine.file(name), 'utf8')).graphs ?? {});

  test('is taken from the study’s own file as that is saved again', async () => {
    await window.machine.open(window.app, 'walk.csv', GRAPH);
    await window.machine.saveAs(window.app, 'walk.plyscope');
    fs.rmSync(copy());
    expect(await window.app.file.save(true)).toBe(true);
    expect(graphsIn('walk.plyscope')).toHaveLength(1);
  });

  test('stops a save with its name, until its file is opened again', async () => {
    const { app, machine } = window;
    await machine.open(app, 'walk.csv', GRAPH);
    fs.rmSync(copy());
    expect(fs.existsSync(await machine.saveAs(app, 'walk.plyscope'))).toBe(false);
    expect(app.environment.notices.current.text).toContain(
      'no longer has a copy of the graph walk.csv',
    );
    await machine.open(app, 'walk.csv');
    await machine.saveAs(app, 'walk.plyscope');
    expect(graphsIn('walk.plyscope')).toHaveLength(1);
  });

  test('is not solved from a truncated copy, and the rest of the study comes back', async () => {
    await window.machine.open(window.app, 'walk.csv', GRAPH);
    window.study.games.notebook.edit(subject(), { text: 'mine' });
    fs.writeFileSync(copy(), GRAPH.slice(0, -4));
    await window.restart();
    const { games } = window.study;
    expect([games.explorer, games.refusal.message]).toEqual([
      null,
      expect.stringContaining('walk.csv is no longer at hand'),
    ]);
    await window.machine.open(window.app, 'walk.csv');
    expect([window.explorer.overview.positions, games.notebook.at(subject()).text]).toEqual([
      4,
      'mine',
    ]);
  });
});
