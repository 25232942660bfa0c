import fc from 'fast-check';
import { XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import { captionRect, contains, overlap } from '../../../shared/figure/metrics';
import { pathwaysOf } from '../../../shared/graph/service/findings';
import { trapList, trapReport } from '../../../shared/graph/service/traps';
import { DEFAULT_HIGHLIGHTS } from '../../../shared/graph/drawing/highlights';
import { viewFigure } from '../../../shared/graph/figures/view-figure';
import { anyGraph, chopsticks } from '../../support/games';
import { naturalSvg } from '../../support/svg';
import { positionOf } from '../../../shared/graph/analysis/subgame';
import { viewOf } from '../../../shared/graph/views';

const network = (solution, more = {}) =>
  viewOf(solution, { kind: 'network', seated: false, aspect: 1.4, ...more });

function tree(solution, more = {}) {
  const root = { position: solution.game.format(solution.game.start), side: solution.game.first };
  const folds = { opened: [], closed: [], reveal: [], cutRepeats: null, layout: 'right' };
  return viewOf(solution, { kind: 'tree', root, generations: 1000, ...folds, ...more });
}

function expectTidy(view) {
  const rects = [...view.nodes, ...view.captions.map(captionRect)];
  const clashes = rects.filter((a, i) => rects.some((b, j) => j < i && overlap(a, b)));
  expect(clashes).toEqual([]);
  expect(rects.filter((rect) => !contains(view.bounds, rect))).toEqual([]);
}

describe('the network', () => {
  test.each(['base', 'expanded', 'expanded-strict', 'rollover', 'cutoff', 'suicide'])(
    'of %s shows everything once, with nothing overlapping',
    (preset) => {
      const { solution, overview } = chopsticks(preset);
      for (const aspect of [0.8, 1.4, 2.4]) {
        const view = network(solution, { aspect });
        expect(new Set(view.nodes.map(({ position }) => position)).size).toBe(overview.positions);
        expect([view.nodes.length, view.edges.length]).toEqual([
          overview.positions,
          overview.moves,
        ]);
        expectTidy(view);
      }
      expectTidy(network(solution, { seated: true }));
    },
  );

  test('and the tree of any graph are tidy', () => {
    fc.assert(
      fc.property(anyGraph, (solution) => {
        expectTidy(network(solution));
        for (const layout of ['right', 'down', 'sheet'])
          expectTidy(tree(solution, { generations: 4, layout }));
      }),
    );
  });

  test('without cycles runs one way, across or down', () => {
    const view = network(chopsticks('base').solution, { seated: true });
    const at = new Map(view.nodes.map((node) => [node.id, node]));
    const runs = (axis) =>
      view.edges.every(({ from, to }) => at.get(from)[axis] < at.get(to)[axis]);
    expect(view.nodes).toHaveLength(165);
    expect(runs('x') || runs('y')).toBe(true);
  });

  test('of a large game is a slice around the chosen position, and says so', () => {
    const { solution } = chopsticks('expanded', { hands: 3, fingers: 9 });
    const view = network(solution, { centre: { position: '(8,4,1) (7,3,2)', side: 0 } });
    expect(view.nodes.length).toBeLessThan(200);
    expect(view.nodes.map(({ position }) => position)).toContain('(8,4,1) (7,3,2)');
    expect(view.note).toContain(`of ${solution.order.length.toLocaleString('en')} positions`);
    expectTidy(view);
  });

  test('with cycles opens on a slice only past 1,000 positions, and can still be seen whole', () => {
    const opened = (fingers, nearby) => {
      const { solution } = chopsticks('expanded', { fingers });
      const { slice, optional, nodes } = network(solution, { nearby });
      return { slice, optional, isWhole: nodes.length === solution.order.length };
    };
    expect(opened(7, null)).toEqual({ slice: false, optional: false, isWhole: true });
    expect(opened(7, true)).toEqual({ slice: true, optional: true, isWhole: false });
    expect(opened(8, null)).toEqual({ slice: true, optional: true, isWhole: false });
    expect(opened(8, false)).toEqual({ slice: false, optional: true, isWhole: true });
  });
});

describe('the tree', () => {
  const base = chopsticks('base').solution;

  test('of the base game has 749 nodes in its known generations', () => {
    const view = tree(base);
    const sizes = view.columnHeadings.items.map(
      ({ at }) => view.nodes.filter(({ x }) => x === at).length,
    );
    expect(sizes).toEqual([1, 1, 2, 8, 25, 60, 114, 166, 179, 121, 53, 17, 2]);
    expect(view.nodes).toHaveLength(749);
    expectTidy(view);
  });

  test('folds, unfolds and reveals a line', () => {
    expect(tree(base, { closed: ['t.0'] }).nodes).toHaveLength(2);
    expect(tree(base, { generations: 2, opened: ['t.0'] }).nodes).toHaveLength(4);
    const line = pathwaysOf(base).longest.positions.map(({ position }) => position);
    expect(tree(base, { generations: 1, reveal: [line] }).columnHeadings.items).toHaveLength(13);
  });

  test('of a cyclic game ends, with each repeat linked to its first appearance', () => {
    const view = tree(chopsticks('expanded').solution);
    const repeats = view.nodes.filter((node) => node.repeatOf);
    expect(view.note).toBeNull();
    expect(repeats.length).toBeGreaterThan(0);
    for (const node of repeats) {
      expect(view.nodes.find(({ id }) => id === node.repeatOf)).toMatchObject({
        named: node.named,
        branch: { open: true },
      });
    }
  });

  test('stops at its budget, and says so', () => {
    const view = tree(chopsticks('expanded').solution, { cutRepeats: false });
    expect(view.nodes.length).toBeLessThanOrEqual(2000);
    expect(view.note).toContain('Stopped at 2,000 nodes');
  });
});

test('a spreadsheet puts each first child on its parent’s row, with cell references', () => {
  const view = tree(chopsticks('base').solution, { layout: 'sheet' });
  expect(view.table.rows).toHaveLength(243);
  expect(view.nodes.slice(0, 3).map(({ cell }) => cell)).toEqual(['A1', 'B1', 'C1']);
  for (const { cell, named } of view.nodes)
    expect(view.table.rows[cell.slice(1) - 1][cell.charCodeAt(0) - 65]).toBe(named);
  const cyclic = tree(chopsticks('expanded').solution, { layout: 'sheet', generations: 6 });
  expect(cyclic.table.rows.flat()).toContain('A(1,1) B(1,1), see A1');
});

test('the table has the mover down the side and the opponent across', () => {
  const view = viewOf(chopsticks('expanded').solution, { kind: 'table' });
  const { columns, rows } = view.table;
  expect(rows.find(([mover]) => mover === '(1,1)')[columns.indexOf('(2,0)')]).toBe('W 25');
  expect(rows.flatMap((row) => row.slice(1)).filter(Boolean)).toHaveLength(208);
  expectTidy(view);
});

test.each(['base', 'expanded', 'suicide', 'expanded-strict'])(
  'every trap of %s has a tidy figure',
  (preset) => {
    const { solution } = chopsticks(preset);
    for (const { solved } of trapList(solution, 140).rows) {
      const { setUp, trapMoves, escapes, depth } = trapReport(
        solution,
        positionOf(solution, solved.position),
      );
      const view = viewOf(solution, { kind: 'trap', position: solved.position });
      expect(view.nodes).toHaveLength(
        Math.max(1, setUp.length) + Math.min(7, trapMoves.length + escapes.length) + depth,
      );
      expectTidy(view);
    }
  },
);

test('text in a figure stays text', () => {
  const view = network(chopsticks('base').solution);
  const marks = { highlights: DEFAULT_HIGHLIGHTS, features: null, walked: [], chosen: undefined };
  const subject = { title: '<b>&"\u0001', verdict: '', words: '</svg>', reading: '', from: null };
  const svg = naturalSvg(viewFigure({ view, marks, subject }));
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(svg).toContain('&lt;b&gt;&amp;&quot;\ufffd');
});
