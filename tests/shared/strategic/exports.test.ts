import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { treeJson } from '../../../electron/cli/tree-json';
import { decodeText } from '../../../electron/storage/text';
import { noProgress } from '../../../shared/core/progress';
import { GAMES, TREES } from '../../../shared/games';
import { graphService } from '../../../shared/graph/service';
import { writeEfg } from '../../../shared/strategic/formats/efg-writer';
import { strategicService } from '../../../shared/strategic/service';
import { gambitFaults } from '../../support/gambit';
import { graphviz, withoutGraphviz } from '../../support/graphviz';
import { builtIn, fromText } from '../../support/trees';

const MEMORY = 2 ** 31;
const exported = (open, request) => [...strategicService.write(open, request)].join('');
const efgOf = (open) => exported(open, { format: 'efg' });
const keptText = (open) => [...writeEfg(open.tree)].join('');
const warningsOf = (open) => strategicService.queries.treeExportWarnings(open, { format: 'efg' });
const solved = (choice) => graphService.open(choice, MEMORY, noProgress);

/** A game whose presets are all too large, or never end, is still checked in a small form. */
const SMALL_RULES = {
  chopsticks: [{ fingers: 3 }],
  chomp: [{ rows: 2, columns: 3 }],
  cutcake: [{ width: 2, height: 3 }],
  wythoff: [{ heaps: '2,3' }],
  sum: [{ parts: '±1 + ^* - 1/2' }, { parts: 'domineering(2,2) + cutcake(2,2) + chocolate(2,1)' }],
};

/** Null if play need not end, or the tree is too large. */
function treeOf(choice) {
  try {
    return strategicService.open(choice, MEMORY, noProgress);
  } catch (error) {
    if (/no finite tree|limited to|memory/.test(error.message)) return null;
    throw error;
  }
}

describe('Gambit’s rules', () => {
  test.each([...GAMES, ...TREES].map(({ listing }) => [listing.name, listing]))(
    'every tree of %s keeps them',
    (game, { presets, asTree }) => {
      const choices = [
        ...presets.map(({ name }) => ({ game, preset: name, rules: {} })),
        ...(asTree ? [{ game, rules: asTree }] : []),
        ...(SMALL_RULES[game] ?? []).map((rules) => ({ game, rules, symmetry: false })),
      ];
      let checked = 0;
      for (const choice of choices) {
        const open = treeOf(choice);
        if (!open) continue;
        const text = efgOf(open);
        expect(gambitFaults(text).slice(0, 3), JSON.stringify(choice)).toEqual([]);
        expect(text.match(/\P{ASCII}/u)?.[0], JSON.stringify(choice)).toBeUndefined();
        checked++;
      }
      expect(checked).toBeGreaterThan(0);
    },
  );

  test('a solved game that is written as a tree keeps them, and its value', () => {
    const open = solved({ game: 'nim', rules: { heaps: '1,2' } });
    const text = [...graphService.write(open, { format: 'efg' })].join('');
    expect(gambitFaults(text)).toEqual([]);
    expect(text).toContain('p "1,0 #2" 2 2 "" { "1->0" } 0');
    expect(treeJson(fromText(text))).toEqual(treeJson(builtIn('nim', { heaps: '1,2' })));
  });

  test('a large tree’s nodes have no names, unless the user gave them', () => {
    const namesIn = (text) => new Set(text.match(/(?<=^[pt] )"[^"]*"/gm));
    const rules = { heaps: '2,3,4' };
    const large = builtIn('nim', rules);
    expect(large.overview.nodes).toBeGreaterThan(1000);
    expect(namesIn(efgOf(large))).toEqual(new Set(['""']));
    const ofGraph = graphService.write(solved({ game: 'nim', rules }), { format: 'efg' });
    expect(namesIn([...ofGraph].join(''))).toEqual(new Set(['""']));
    expect(namesIn(efgOf(fromText(keptText(large)))).size).toBe(large.overview.nodes);
  });

  test('an edited copy of a built-in tree keeps them, and the user’s text', () => {
    const edit = (open, name) =>
      strategicService.queries.treeEdit(open, { node: 0, edit: { kind: 'nameNode', name } }).efg;
    for (const open of [builtIn('poker'), builtIn('nim', { heaps: '2,2' })]) {
      expect(gambitFaults(edit(open, 'start'))).toEqual([]);
      expect(edit(fromText(edit(open, 'Zoë – 1')), 'Zoë – 2')).toContain('"Zoë – 2"');
    }
  });

  test('a user’s text is converted in the file alone, and reported', () => {
    const open = fromText(`EFG 2 R "Café" { "Søren" "李" }
      p "x" 1 1 "s" { "a" "b" } 0
      p "x" 1 2 "s" { "½" } 0 t "x #2" 0
      p "" 2 1 "s" { "c" } 0 t "" 0`);
    expect(keptText(open)).toContain('"Café" { "Søren" "李" }');
    expect(
      warningsOf(open).map(({ message }) => message.replace(/Gambit refuses |, so .* file/g, '')),
    ).toEqual([
      'labels that are not plain ASCII (a letter with no Latin form becomes its number in Unicode): “Café”, “Søren”, “李” and 1 more.',
      'nodes that share a name: “x”.',
      'information sets of one player that share a name: “s”.',
    ]);
    expect(efgOf(open)).toContain('"Cafe" { "Soren" "[U+674E]" }');
    expect(efgOf(open)).toContain('p "x #3" 1 2 "s #2" { "1/2" }');
  });

  test('whatever the labels, they are reported just when they break a rule, and convert', () => {
    const unit = fc.oneof(
      fc.constantFrom(...'eé #2\\"\u00a0´＼\u200b'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const labels = fc.array(fc.string({ unit, maxLength: 3 }), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(labels, (texts) => {
        const open = fromText('EFG 2 R "" { "" } p "" 1 1 "" { "" } 0 p "" 1 2 "" { "" } 0 t "" 0');
        const { tree } = open;
        tree.title = texts.pop();
        tree.players[0] = texts.pop();
        tree.sets[0].actions[0] = texts.pop();
        for (const named of [...tree.nodes, ...tree.sets]) named.name = texts.pop();
        expect(warningsOf(open).length > 0).toBe(gambitFaults(keptText(open)).length > 0);
        expect(gambitFaults(efgOf(open))).toEqual([]);
        expect(fromText(efgOf(open)).overview.nodes).toBe(3);
      }),
    );
  });

  const corpus = process.env.PLYSCOPE_EFG;
  test.runIf(corpus)('each of Gambit’s samples keeps them, or is reported and converts', () => {
    for (const file of fs.readdirSync(corpus).filter((name) => name.endsWith('.efg'))) {
      const open = fromText(decodeText(fs.readFileSync(path.join(corpus, file))));
      expect(warningsOf(open).length > 0, file).toBe(gambitFaults(keptText(open)).length > 0);
      expect(gambitFaults(efgOf(open)), file).toEqual([]);
    }
  });
});

test('a format gives the chances off the path too', () => {
  const open = fromText(`EFG 2 R "" { "A" "B" }
    p "" 1 1 "" { "out" "in" } 0 t "" 1 "" { 9, -9 }
    p "" 1 2 "" { "up" "down" } 0
    p "" 2 1 "" { "l" "r" } 0 t "" 2 "" { 1, -1 } t "" 3 "" { 0, 0 }
    p "" 2 1 0 t "" 3 t "" 2`);
  const rows = exported(open, { format: 'csv', table: 'moves' }).split(/\r?\n/);
  expect(rows).toEqual(
    expect.arrayContaining(['n0,n1,out,,1', "n2,n3,up,,'1/2", "n2,n6,down,,'1/2"]),
  );
  expect(exported(open, { format: 'dot' })).toMatch(/label="up.*1\/2/);
});

test('every GraphML key has a type', () => {
  const keys = exported(builtIn('dice'), { format: 'graphml' }).match(/<key [^>]*>/g);
  expect(keys.filter((key) => !key.includes('attr.type='))).toEqual([]);
});

describe('Graphviz', () => {
  const MISSING = 'Graphviz is not installed';

  test.for([
    ['base', false],
    ['expanded', true],
  ])('draws Chopsticks with the %s rules', ([preset, byForces], { skip }) => {
    skip(withoutGraphviz, MISSING);
    const open = solved({ game: 'chopsticks', preset, rules: {} });
    const dot = [...graphService.write(open, { format: 'dot' })].join('');
    const { status, stdout } = graphviz(dot);
    expect([status, dot.includes('layout="sfdp"')]).toEqual([0, byForces]);
    expect(stdout.match(/class="node"/g)).toHaveLength(open.overview.positions);
  });

  test('shows a label as it was typed, however long', ({ skip }) => {
    skip(withoutGraphviz, MISSING);
    const title = 'é'.repeat(9000);
    const open = fromText(
      `EFG 2 R "${title}" { "A" } p "" 1 1 "" { "R&D &lt; \\N \\"<b>" } 0 t "" 0`,
    );
    const { status, stdout } = graphviz(exported(open, { format: 'dot', answers: false }));
    expect(status).toBe(0);
    expect(stdout).toContain('>R&amp;D &amp;lt; \\N &quot;&lt;b&gt;<');
  });
});
