// Every game and command, by the processor time of the whole process.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { pickFrom, shuffled } from '../../shared/core/random';
import { GAMES } from '../../shared/games';
import { GRAPH_VIEWS } from '../../shared/graph/views';
import { MAX_QUESTIONS } from '../../shared/study/exercise-sets';
import { formatStudy } from '../../shared/study/file';
import { newStudyData } from '../../shared/study/schema';
import { EVERY_KIND, setOf } from '../support/exercise-sets';
import { ROOT, temporaryFolder } from '../support/files';
import { SEED, argumentsOf, nameOf, randomFor } from './ranking/sizes';
import { smallAndLarge, sumPair, treePairs } from './ranking/sizes';
import { Ranking } from './ranking/table';

const PROGRAM = path.join(ROOT, 'dist/node/cli.cjs');
const PROCESSOR_TIME = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error('processor time ' + (user + system) / 1000);
});`;
const MOST_SECONDS = 60;
const SMALLEST = ['nim', '--heaps', '2,3'];

const FIGURES = Object.keys(GRAPH_VIEWS).filter(
  // A cheat sheet searches for as long as it is allowed, and `strategy` times that.
  (view) => GRAPH_VIEWS[view].figure && view !== 'sheet',
);

/** By kind: the moves of the smaller game, and the commands. Each is tried on a game of its own. */
const COMMANDS = {
  analysis: [
    50_000,
    ['traps', 'pathways', 'query --where safe=1', 'check --claim win', 'search --depth 2 --errors'],
  ],
  'data file': [
    5000,
    [
      ...['graphml', 'dot', 'csv', 'csv --table moves', 'html'].map(
        (format) => `export --output out --format ${format}`,
      ),
    ],
  ],
  figure: [
    300,
    [
      ...[...FIGURES, 'position', 'strip'].map(
        (view) =>
          `export --output out --format svg --view ${view}${view === 'tree' ? ' --generations 3' : ''}`,
      ),
      ...['pdf', 'png', 'tikz'].map((format) => `export --output out --format ${format}`),
    ],
  ],
  report: [
    300,
    [
      ...['pdf', 'docx', 'tex', 'html'].map((format) => `report --output out.${format}`),
      'strategy --seconds 1',
    ],
  ],
};

const TREE_COMMANDS = ['tree', 'export --output out --format pdf'];

const heapRules = (heap) => `export const start = ${heap};
export const moves = (n) => [n - 1, n - 3, n - 4].filter((m) => m >= 0);`;

test('the ranking on the command line', () => {
  test.setTimeout(0);
  const folder = temporaryFolder();
  const ranking = new Ranking();
  fs.writeFileSync(path.join(folder, 'time.cjs'), PROCESSOR_TIME);

  function run(command, subject) {
    const [name, ...flags] = command.split(' ');
    const args = ['--require', './time.cjs', PROGRAM, name, ...subject, ...flags];
    const limits = { timeout: 1000 * MOST_SECONDS, killSignal: 'SIGKILL', maxBuffer: 2 ** 28 };
    const ran = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', ...limits });
    if (ran.error) return { refusal: `stopped after ${MOST_SECONDS} s` };
    if (ran.status === 2) return { refusal: /plyscope: (.*)/.exec(ran.stderr)?.[1] ?? ran.stderr };
    if (ran.status !== 0) throw new Error(`${command} ${subject.join(' ')}: ${ran.stderr}`);
    return { milliseconds: Number(/processor time (\S+)/.exec(ran.stderr)[1]), output: ran.stdout };
  }

  const startUp = Math.min(...[1, 2, 3].map(() => run('solve', SMALLEST).milliseconds));

  const floorOf = (command, smallest) => run(command, smallest).milliseconds ?? startUp;

  /** Times a command on each subject, less `floor`. `units` may be a function of the output. Says whether any was timed. */
  function time(kind, command, floor, subjects) {
    const rows = ranking.rows.length;
    for (const { args, name, units } of subjects) {
      const { milliseconds, output, refusal } = run(command, args);
      const row = `${command.replace(' --output', '').replace(' out --format', '')}: ${name}`;
      if (refusal) ranking.skip(row, refusal);
      else ranking.add(kind, row, milliseconds - floor, units.call ? units(output) : units);
    }
    return ranking.rows.length > rows;
  }
  const subjectOf = (choice, units = choice.moves) => ({
    args: argumentsOf(choice),
    name: nameOf(choice),
    units,
  });
  const sized = (game, moves, draw) =>
    smallAndLarge(game, moves, draw).map((choice) => subjectOf(choice));

  /** How much a command has just drawn, going by the same figure as SVG. A picture in a node is many shapes. */
  function shapesIn(command, subject) {
    const asSvg = command.replace(/--format \w+/, '--format svg');
    if (asSvg !== command) run(asSvg, subject);
    return fs.readFileSync(path.join(folder, 'out'), 'utf8').match(/<\w/g).length;
  }

  const games = GAMES.map(({ listing }) => listing.name);
  for (const game of games) time('solve, a move', 'solve', startUp, sized(game, 100_000));

  for (const [kind, [moves, commands]] of Object.entries(COMMANDS)) {
    const drawn = shuffled(games, randomFor(kind));
    for (const [i, command] of commands.entries()) {
      const floor = floorOf(command, SMALLEST);
      // Some views are only of some games, so there are two more to fall back on.
      for (const game of [drawn[i], 'wythoff', 'chopsticks']) {
        const subjects = sized(game, moves, kind);
        if (kind === 'figure')
          for (const each of subjects) each.units = () => shapesIn(command, each.args);
        if (time(`${kind}, a ${kind === 'figure' ? 'shape' : 'move'}`, command, floor, subjects))
          break;
      }
    }
  }

  const nodesIn = (output) => JSON.parse(output).nodes;
  const searched = shuffled(['in-a-row', 'chomp', 'domineering', 'hex'], randomFor('search'));
  for (const [i, algorithm] of ['minimax', 'alpha-beta', 'mcts --rounds 20000'].entries()) {
    const choices = smallAndLarge(searched[i], 1000, 'search');
    // Minimax and alpha-beta count a tree's nodes, but work each position out once.
    // A node of Monte Carlo stands for a whole game played out.
    const isSampled = algorithm.startsWith('mcts');
    const subjects = choices.map((choice) => subjectOf(choice, isSampled ? nodesIn : choice.moves));
    const kind = isSampled ? 'Monte Carlo, a node' : 'search, a move';
    const command = `search --json --algorithm ${algorithm}`;
    time(kind, command, floorOf(command, SMALLEST), subjects);
  }

  const trees = treePairs()
    .flat()
    .map((tree) => subjectOf(tree, nodesIn(run('tree --json', argumentsOf(tree)).output)));
  for (const command of TREE_COMMANDS)
    time('tree, a node', command, floorOf(command, ['centipede']), trees);

  // Each equilibrium is worked out and checked over the whole tree.
  const checked = trees.map((tree) => ({
    ...tree,
    units: (output) => tree.units * JSON.parse(output).equilibria.length,
  }));
  time('tree, a node', 'equilibria --json', floorOf('equilibria', ['centipede']), checked);

  function setFile(name, rows) {
    const file = `${name}.plyscope`;
    fs.writeFileSync(path.join(folder, file), formatStudy(newStudyData({ sets: [setOf(rows)] })));
    return [file];
  }
  const exercises = 'exercises --output out.html';
  const exercisesFloor = floorOf(exercises, setFile('least', EVERY_KIND.slice(2, 3)));
  const asked = randomFor('exercises');
  const sets = [MAX_QUESTIONS / 10, MAX_QUESTIONS].map((count) => {
    const rows = Array.from({ length: count }, () => pickFrom(EVERY_KIND, asked));
    return { args: setFile(`mixed-${count}`, rows), name: `${count} questions`, units: count };
  });
  time('exercises, a question', exercises, exercisesFloor, sets);
  const outcomes = smallAndLarge(pickFrom(games, asked), 50_000, 'exercises').map((choice) => {
    const { game, rules, start } = choice;
    const row = [{ game: { game, rules }, at: start }, { kind: 'outcome' }];
    return { ...subjectOf(choice), args: setFile(`${choice.moves}`, [row]) };
  });
  time('analysis, a move', exercises, exercisesFloor, outcomes);

  const sums = sumPair().map(({ expression, parts }) => ({
    args: [expression],
    name: `${parts} parts`,
    units: parts,
  }));
  time('value, a part', 'value', startUp, sums);

  const heap = 700 + Math.floor(300 * randomFor('own')());
  const [smallest, ...own] = [5, heap, 10 * heap].map((size) => {
    const name = `heap-${size}.js`;
    fs.writeFileSync(path.join(folder, name), heapRules(size));
    return { args: [name], name, units: 3 * size, size };
  });
  time('own rules, a move', 'solve', floorOf('solve', smallest.args), own);
  const families = own.map((each) => ({ ...each, args: [each.name, '--up-to', `${each.size}`] }));
  time('own rules, a move', 'family', floorOf('family', smallest.args), families);

  fs.rmSync(folder, { recursive: true });
  ranking.print(`The command line, with seed ${SEED}. Starting takes ${Math.round(startUp)} ms.`);
});
