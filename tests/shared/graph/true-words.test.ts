import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { compileCondition } from '../../../shared/conditions/compile';
import { parseCondition } from '../../../shared/conditions/parse';
import { parseOptions } from '../../../shared/core/options';
import { ownOptionsShape } from '../../../shared/graph/model/own-options';
import { noProgress } from '../../../shared/core/progress';
import { articleHtml } from '../../../shared/document/writers/html';
import { LIGHT } from '../../../shared/figure/palette';
import { trapIndex } from '../../../shared/graph/analysis/trap-index';
import { graphReport, REPORT_SECTION_NAMES, REPORT_SHEET } from '../../../shared/graph/report';
import { graphService } from '../../../shared/graph/service';
import { familyTable } from '../../../shared/graph/views/table/family';
import { Painter } from '../../../shared/graph/drawing/painter';
import { plainMarks } from '../../../shared/graph/figures/view-figure';
import { workOut } from '../../../shared/lessons/worked';
import { strategicService } from '../../../shared/strategic/service';
import { openTree } from '../../../shared/strategic/service/open';
import { solverFor } from '../../support/lessons';
import { fromFile, fromRules, opened } from '../../support/own';
import { featuresOf } from '../../../shared/graph/service/findings';
import { viewOf } from '../../../shared/graph/views';
import { WHOLE_NETWORK } from '../../../shared/graph/views/network';

const { queries } = graphService;
const expanded = opened({ game: 'chopsticks', preset: 'expanded', rules: {} });
const ticTacToe = opened({ game: 'in-a-row', rules: {} });

async function reportOf(open, sections, params = {}) {
  const sheet = sections.includes('sheet') ? await queries.cheatSheet(open, REPORT_SHEET) : null;
  return articleHtml(graphReport(queries.report(open, params), sections, { notes: [], sheet }));
}

describe('a name keeps its letter case', () => {
  // Every name begins with a small q, and there is a mistake to make at each of the winner's turns.
  const MOVES = `from,to,move\ns,a,qa\ns,x,qb\na,b,qc\nb,c,qd\nb,x,qe\nc,d,qf\nd,end,qg\nd,x,qh\nx,end,qi\n`;

  test('in a report, an explanation and the key to an exercise', async () => {
    const open = await fromFile('moves.csv', MOVES);
    const texts = [
      await reportOf(open, REPORT_SECTION_NAMES),
      JSON.stringify(queries.explain(open, { at: open.overview.start, terms: null })),
      JSON.stringify(await workOut({ kind: 'move' }, solverFor({}, open))),
    ];
    for (const text of texts) {
      expect(text).toMatch(/\bqa\b/);
      expect(text.match(/\bQ[a-i]\b/g)).toBeNull();
    }
  });

  test('while our own words begin with a capital', async () => {
    const open = await fromFile('moves.csv', 'from,to\ns,a\n');
    expect(await reportOf(open, ['verdict'])).toContain('Move to a');
  });

  test('in a tree', async () => {
    const efg = `EFG 2 R "pH" { "A" "B" }\n""\np "" 1 1 "iPad" { "x" "y" } 0
      t "" 1 "" { 1, 1 }\nt "" 2 "" { 0, 0 }\n`;
    const tree = { name: 'acid.efg', efg };
    const worked = await workOut({ kind: 'dominated', player: 0 }, solverFor({ tree }));
    expect([worked.rules.slice(0, 3), worked.answer]).toEqual(['pH.', 'y']);
    const open = openTree(tree, 2 ** 31, noProgress);
    expect(strategicService.queries.treePlay(open, { node: 0, player: 0, seed: 1 }).sees).toBe(
      'iPad',
    );
  });

  test('in a choice and in a condition, which still forgive a case that is in no doubt', () => {
    const schema = z.object(ownOptionsShape({ piece: ['b', 'B', 'rook'] }));
    const chosen = ['b', 'B', 'ROOK'].map((piece) => parseOptions(schema, { piece }).piece);
    expect(chosen).toEqual(['b', 'B', 'rook']);

    const number = (value) => ({ type: 'number', read: () => value, about: '' });
    const vocabulary = { words: { n: number(1), N: number(2), heap: number(3) }, subjects: [0] };
    const text = 'n = 1 and N = 2 and HEAP = 3';
    expect(compileCondition(text, parseCondition(text), vocabulary).test(0)).toBe(true);
  });

  test('in the options and the table of the user’s rules', async () => {
    const { overview } = await fromRules(`export const options = { n: 1, N: 2, mostTaken: 3 };
      export const start = ({ n, N, mostTaken }) => n + N + mostTaken;
      export const moves = (heap) => (heap > 0 ? [heap - 1] : []);`);
    expect(overview.options.slice(0, 3).map(({ label }) => label)).toEqual([
      'n',
      'N',
      'Most taken',
    ]);
    const family = { axes: ['x', 'X'], form: 'object' };
    expect(familyTable({ family, last: 0, outcomes: [] }).columns).toEqual(['x', 'X', 'Outcome']);
  });
});

describe('a report', () => {
  test('has the Map of the traps that were picked, whether or not the game has cycles', async () => {
    const bricks = opened({ game: 'bricks', rules: { heap: 9 } });
    for (const [open, trap] of [
      [expanded, 'A(4,3) B(2,1)'],
      [bricks, 'A 5'],
    ]) {
      const opening = queries.report(open, { traps: [trap] }).openings[0].view;
      const ringed = opening.nodes.filter(({ id }) => opening.map?.traps.includes(id));
      expect(ringed.map(({ named }) => named)).toEqual([trap]);
    }
  });

  test('means only the drawn positions by “core”', async () => {
    expect(await reportOf(expanded, ['opening'])).toMatch(/The drawn core.*100 of 208/s);
    expect(await reportOf(expanded, ['counts'])).not.toMatch(/\bcore\b/i);
  });

  test('says so when its list of traps stops within a tie', async () => {
    expect(await reportOf(ticTacToe, ['traps'])).toContain('Others are as deep as the last');
    const few = opened({ game: 'bricks', rules: { heap: 40 } });
    expect(await reportOf(few, ['traps'])).not.toContain('Others are as deep');
  });
});

describe('the marked traps', () => {
  test('hold all four corners of tic-tac-toe', () => {
    const corners = ['X../.../...', '..X/.../...', '.../.../X..', '.../.../..X'];
    expect(featuresOf(ticTacToe).traps).toEqual(expect.arrayContaining(corners));
  });

  test('are deeper than every trap that is not marked', () => {
    const games = [expanded, ticTacToe, opened({ game: 'nim', rules: { heaps: '5,6,7' } })];
    const property = fc.property(fc.nat(2), fc.integer({ min: 1, max: 200 }), (game, count) => {
      const { solution } = games[game];
      const marked = new Set(queries.markedTraps(games[game], { count }).traps);
      const depths = (isMarked) =>
        [...solution.order.all]
          .filter((position) => marked.has(solution.game.format(position)) === isMarked)
          .map((position) => trapIndex(solution).depth(position) ?? -1);
      expect(marked.size).toBeGreaterThan(0);
      expect(Math.min(...depths(true))).toBeGreaterThan(Math.max(...depths(false)));
    });
    fc.assert(property, { numRuns: 30 });
  });

  test('are none where too many tie, though the Trap view still has one', async () => {
    const traps = Array.from({ length: 1200 }, (_, each) => `s,t${each}\nt${each},x\nt${each},end`);
    const open = await fromFile('wide.csv', `from,to\n${traps.join('\n')}\nx,end\n`);
    expect(featuresOf(open)).toMatchObject({ traps: [], trapCount: 1200, deepestTrap: 't0' });
  });
});

test('a bookmark stars only its own mover’s node, where A is told from B', () => {
  const position = '(1,1) (3,2)';
  function stars(seated, side) {
    const painter = new Painter(viewOf(expanded.solution, { ...WHOLE_NETWORK, seated }));
    const marks = plainMarks(featuresOf(expanded));
    const boxes = (noted) => painter.paint({ ...marks, noted }, LIGHT).boxes.length;
    return boxes([{ position, side }]) - boxes([]);
  }
  expect([stars(true, 0), stars(true, 1), stars(true, undefined)]).toEqual([1, 1, 2]);
  expect([stars(false, 0), stars(false, 1)]).toEqual([1, 1]);
});

test.each([
  ['sum', { parts: 'nim(1,2) + bricks(4)' }, 'A'],
  ['sum', { parts: 'hackenbush(LR) + nim(2)' }, 'Right'],
  ['hackenbush', { picture: 'GGG' }, 'A'],
  ['hackenbush', { picture: 'GGL' }, 'Right'],
  ['hackenbush', { picture: 'GGG', moveLimit: 2 }, 'A'],
  ['hackenbush', { picture: 'GGL', moveLimit: 2 }, 'Right'],
])('the rules of %s %j name only those who play it', (game, rules, starter) => {
  const choice = { game, rules: { ...rules, first: 'right' } };
  const { overview } = opened(choice);
  expect(overview.start.player).toBe(starter);
  for (const words of [overview.words, openTree(choice, 2 ** 31, noProgress).overview.words]) {
    if (starter === 'A') expect(words).not.toMatch(/Left|Right/);
    else expect(words).toContain('Right starts');
  }
});
