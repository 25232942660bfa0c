import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';

function json(...args) {
  const { status, stdout, stderr } = plyscope(...args, '--json');
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

test('games lists the presets and options', () => {
  expect(plyscope('games').stdout).toMatch(/chopsticks[^]*expanded-strict[^]*--ban-undo/);
  expect(json('games').games[0].presets).toHaveLength(15);
});

test('solve gives a margin, in a game with scores only', () => {
  const rules = ['--holes', '2', '--seeds', '4', '--empty-capture'];
  expect(json('solve', 'kalah', ...rules)).toMatchObject({ outcome: 'loss', margin: -12 });
  expect(plyscope('solve', 'kalah', ...rules).stdout).toContain('B, wins by 12 in');
  expect(json('solve', 'kalah').options.map(({ margin }) => margin)).toEqual([4, 0, 8]);
  expect(JSON.stringify(json('solve', 'nim'))).not.toContain('margin');
});

test('equilibria gives its fields, for a CSV matrix and a tree, and its figures are written', () => {
  const folder = temporaryFolder();
  const file = path.join(folder, 'pennies.csv');
  fs.writeFileSync(file, '2,-1\n-1,1\n');
  expect(json('equilibria', file)).toMatchObject({
    players: 2,
    complete: true,
    equilibria: [
      {
        payoffs: ['1/5', '-1/5'],
        mix: [
          ['2/5', '3/5'],
          ['2/5', '3/5'],
        ],
      },
    ],
  });
  expect(json('equilibria', file).matrix.payoffs.join(' ')).toBe('2,-2 -1,1 -1,1 1,-1');
  for (const command of [['equilibria'], ['tree', '--read', 'matrix']])
    expect(plyscope(...command, file).stdout).toMatch(
      /2 by 2:\n.*\n +1 +2, −2 +−1, 1\n +2 +−1, 1 +1, −1\n/,
    );
  expect(json('equilibria', 'entry-deterrence').equilibria[1]).toEqual({
    payoffs: ['0', '2'],
    subgamePerfect: false,
    behaviour: { '1:1': ['0', '1'], '2:1': ['0', '1'] },
  });
  const output = path.join(folder, 'envelope.svg');
  plyscope('export', file, '--view', 'envelope', '--format', 'svg', '--output', output);
  expect(fs.readFileSync(output, 'utf8')).toContain('>2/5<');
  fs.rmSync(folder, { recursive: true });
});

test('query, check and strategy give their fields', () => {
  expect(
    json(
      'query',
      'chopsticks',
      '--preset',
      'expanded',
      '--where',
      'draw and safe = 1',
      '--limit',
      '2',
    ),
  ).toEqual({
    count: 30,
    positions: ['(1,1) (1,1)', '(1,1) (3,0)'],
  });
  expect(json('check', 'nim', '--claim', 'loss iff sum(p) = 0')).toEqual({
    holds: false,
    checked: 48,
    failures: 6,
    counterexample: '1,1,0',
  });
  expect(plyscope('check', 'nim', '--claim', 'loss iff xor(p) = 0').stdout).toContain(
    'Holds for all 48 positions.',
  );
  const sheet = json('strategy', 'chopsticks');
  expect(sheet).toMatchObject({ side: 'B', sight: 2, goal: 'win', least: true });
  expect(sheet.remember).toHaveLength(6);
  expect(sheet.remember[0]).toEqual({
    position: '(2,1) (1,1)',
    move: 'hit 1 with 1',
    to: '(2,1) (2,1)',
  });
  expect(json('strategy', 'chopsticks', '--side', 'a')).toMatchObject({
    side: 'A',
    goal: null,
    remember: [],
  });
});

test('a fault in a condition is shown at its column', () => {
  expect(plyscope('query', 'chopsticks', '--where', 'draw and saef = 1')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Column 10: .*\n {2}draw and saef = 1\n {11}\^{4}\n$/),
  });
});

test('solve gives its fields', () => {
  expect(json('solve', 'chopsticks', '--preset', 'expanded')).toEqual({
    ...{ game: 'chopsticks', rules: expect.objectContaining({ overflow: 'rollover', wrap: true }) },
    ...{ start: '(1,1) (1,1)', outcome: 'draw', distance: null, cyclic: true, grundy: null },
    ...{ positions: 208, moves: 673, wins: 73, losses: 35, draws: 100 },
    options: [
      { move: 'hit 1 with 1', to: '(2,1) (1,1)', outcome: 'draw', distance: null },
      { move: 'transfer to (2,0)', to: '(1,1) (2,0)', outcome: 'win', distance: 25 },
    ],
  });
});

test('options override the preset, in either order, and --from moves the start', () => {
  expect(
    json('solve', 'chopsticks', '--no-wrap', '--preset', 'expanded', '--no-empty').positions,
  ).toBe(204);
  expect(json('solve', 'chopsticks', '--preset', 'expanded', '--ban-undo').positions).toBe(663);
  expect(json('solve', 'chopsticks', '--from', '0410')).toMatchObject({
    start: '(4,0) (1,0)',
    distance: 1,
    positions: 2,
  });
});

test('traps gives 20 by default and all for 0', () => {
  expect(json('traps', 'chopsticks').traps).toHaveLength(20);
  const { traps } = json('traps', 'chopsticks', '--preset', 'expanded', '--limit', '0');
  expect(traps).toHaveLength(139);
  expect(traps[0]).toEqual({
    ...{ position: '(1,1) (1,1)', outcome: 'draw', depth: 25, setUp: ['(1,1) (1,1)'] },
    ...{
      trapMoves: ['(1,1) (2,0)'],
      escapes: ['(2,1) (1,1)'],
      punishment: expect.arrayContaining(['(1,1) (2,0)']),
    },
  });
});

test('pathways ends an endless line at its repeat', () => {
  const { shortest, longest, longestForcedWin } = json(
    'pathways',
    'chopsticks',
    '--preset',
    'expanded',
  );
  expect([shortest.moves, longest.moves, longestForcedWin.moves]).toEqual([4, null, 25]);
  expect(longest.positions.slice(0, -1)).toContain(longest.positions.at(-1));
});

test('each command has a report for people', () => {
  expect(plyscope('solve', 'chopsticks').stdout).toContain('The second player, B, wins in 8 moves');
  expect(plyscope('traps', 'chopsticks').stdout).toContain('26 traps; 20 of the deepest');
  expect(plyscope('pathways', 'chopsticks').stdout).toContain('Shortest: 5 moves, 6 generations');
});

test.each([
  ['solve chess', 'There is no game “chess”'],
  ['solve chopsticks --preset big', 'no preset “big”. Use base'],
  ['solve chopsticks --fingers five', 'Fingers cannot be “five”'],
  ['solve chopsticks --fingrs 5', 'Did you mean --fingers?'],
  ['solve chopsticks --from 9999', 'not 9'],
  ['solve chopsticks --hands 9 --fingers 99', 'GiB of memory'],
  ['traps chopsticks --limit -1', 'a whole number'],
  ['export chopsticks --format gif --output x', 'graphml'],
  ['serve --port 99999', 'from 0 to 65535'],
  ['slove chopsticks', 'solve'],
  ['absent.plyscope', 'Cannot read absent.plyscope'],
  ['solve chopsticks --players 3 --seat D', 'no seat D'],
])('`%s` exits with 2 and names the cause', (line, cause) => {
  const { status, stdout, stderr } = plyscope(...line.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('an impartial game takes its own options, and has a Grundy value', () => {
  expect(json('solve', 'nim', '--heaps', '13,19,10')).toMatchObject({
    start: '19,13,10',
    outcome: 'win',
    grundy: 20,
  });
  expect(json('solve', 'nim', '--heaps', '1,2', '--no-symmetry', '--misere')).toMatchObject({
    start: '1,2',
    positions: 6,
    grundy: null,
  });
  expect(plyscope('solve', 'chomp', '--fingers', '3').stderr).toContain(
    'There is no option “fingers”',
  );
});

test('value takes partizan games, and they can be solved for either starter', () => {
  expect(json('value', '-1/2 + hackenbush(LRL)')).toMatchObject({
    value: '1/4',
    outcome: 'L',
    birthday: 3,
  });
  expect(json('value', '−↑').value).toBe('v');
  expect(plyscope('value', '{1/4|1}').stdout).toMatch(
    /= 1\/2[^]*Left’s best move[^]*In binary, 1\/2 is 0.1/,
  );
  expect(json('solve', 'hackenbush', '--picture', 'LRL', '--first', 'right')).toMatchObject({
    ...{ start: 'Right LRL', outcome: 'loss', grundy: null, value: '3/4' },
  });
  expect(json('solve', 'domineering', '--rows', '3', '--columns', '3').outcome).toBe('win');
  expect(plyscope('solve', 'hackenbush', '--picture', '0-1:L, 5-6:R').stderr).toMatch(
    'does not reach the ground',
  );
});

test('value takes games, nimbers and sums, and points at a fault', () => {
  expect(json('value', 'nim(13,19,10)')).toMatchObject({
    value: '*20',
    outcome: 'N',
    birthday: 20,
  });
  expect(json('value', '-kayles(10)', '+', '*2')).toMatchObject({
    value: '0',
    outcome: 'P',
    birthday: 0,
  });
  expect(plyscope('value', 'nim(13,19,10) + *0').stdout).toMatch(
    /heap of 20[^]*part 1 +take 12 from heap 2/,
  );
  expect(plyscope('value', '*2 + nim(x)')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/column 10.*\n {2}\*2 \+ nim\(x\)\n {11}\^\n$/),
  });
  expect(plyscope('value', '*2', '--jsno').status).toBe(2);
  expect(plyscope('solve', 'nim', '--heaps', '1000000,999999').stderr).toMatch(
    'plyscope value "nim(1000000,999999)"',
  );
});

test('tree counts and solves built-in trees, board games and files, and export writes them', () => {
  const poker = {
    ...{ players: 2, nodes: 55, leaves: 30, perfectRecall: true, informationSets: [6, 6] },
    ...{ strategies: ['64', '64'], reducedStrategies: ['27', '64'], value: '-1/18' },
  };
  expect(json('tree', 'poker', '--cards', '3')).toEqual(poker);
  expect(json('tree', 'dice', '--dice', '2', '--faces', '3')).toMatchObject({
    players: 0,
    leaves: 9,
    value: null,
  });
  expect(json('tree', 'octal', '--heap', '2', '--no-symmetry').leaves).toBe(3);
  const file = path.join(temporaryFolder(), 'poker.efg');
  expect(plyscope('export', 'poker', '--format', 'efg', '--output', file).status).toBe(0);
  expect(json('tree', file)).toEqual(poker);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('1/6', '1/5'));
  expect(plyscope('tree', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/poker.efg.*line 4, column 6.*31\/30/),
  });
  expect(plyscope('tree', 'chomp', '--rows', '4', '--columns', '7').status).toBe(2);
  expect(plyscope('solve', 'poker').stderr).toMatch('plyscope tree poker');
  fs.rmSync(path.dirname(file), { recursive: true });
});
