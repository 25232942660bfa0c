import { describe, expect, test } from 'vitest';
import { PATHWAY_KINDS } from '../../../shared/graph/analysis/pathways';
import { graphService } from '../../../shared/graph/service';
import { markedLines, NO_HIGHLIGHTS } from '../../../shared/graph/drawing/highlights';
import { Painter } from '../../../shared/graph/drawing/painter';
import { pathwayAbout, pathwayLength } from '../../../shared/graph/words/pathways';
import { viewFigure } from '../../../shared/graph/figures/view-figure';
import { chopsticks } from '../../support/games';
import { fromFile, opened } from '../../support/own';
import { naturalSvg } from '../../support/svg';
import { solveSubgame } from '../../../shared/graph/analysis/subgame';

const { queries } = graphService;
const names = (line) => line.map(({ named }) => named);
const write = (open, request) => [...graphService.write(open, request)].join('');
const fromMoves = (moves) => fromFile('game.csv', ['from,to', ...moves].join('\n'));
const chain = (prefix, length) =>
  Array.from({ length }, (_, step) => `${prefix}${step},${prefix}${step + 1}`);

describe('pages', () => {
  const bricks = opened({ game: 'bricks', rules: {}, from: '60' });

  test('a pathway’s first page is worded as the whole is', () => {
    for (const open of [bricks, chopsticks('expanded')]) {
      const whole = queries.pathways(open, {});
      const paged = queries.pathways(open, { limit: 2 });
      for (const name of PATHWAY_KINDS) {
        const { positions } = whole[name];
        expect(paged[name]).toMatchObject({
          positions: positions.slice(0, 2),
          length: positions.length,
          from: 0,
        });
        expect(pathwayLength(name, paged[name])).toBe(pathwayLength(name, whole[name]));
        expect(pathwayAbout(name, paged[name])).toBe(pathwayAbout(name, whole[name]));
      }
    }
  });

  test('a legend says how much of a line is marked', () => {
    const longest = (params) => markedLines(queries.pathways(bricks, params))[1].text;
    expect(longest({})).toBe('60 moves');
    expect(longest({ limit: 11 })).toBe('60 moves (the first 10 marked)');
  });

  test('a line’s pages join up, with the right movers', () => {
    const ask = (page) =>
      queries.line(bricks, { request: { kind: 'longest' }, index: 0, ...page }).pathway;
    const joined = [];
    for (let from = 0; from < 70; from += 7) joined.push(...ask({ from, limit: 7 }).positions);
    expect(joined).toHaveLength(61);
    expect(joined).toEqual(ask({}).positions);
    expect(ask({ from: 7, limit: 7 })).toMatchObject({ moves: 60, length: 61, from: 7 });
  });

  test('find gives the last page of the way', () => {
    const { line } = queries.find(bricks, { text: '3' });
    const page = queries.find(bricks, { text: '3', limit: 4 });
    expect(page).toEqual({ line: line.slice(-4), before: line.length - 4 });
  });

  test('a plan gives the first page of its line', () => {
    const plan = { preferences: [], side: 0, mutual: false };
    const { positions } = queries.plan(bricks, { plan });
    const page = queries.plan(bricks, { plan, limit: 3 });
    expect(page).toMatchObject({ positions: positions.slice(0, 3), length: positions.length });
  });

  test('a trap’s lines are cut at their far ends, in its report and in its figure', async () => {
    const open = await fromMoves([...chain('a', 300), 'a300,end', 'a300,b0', ...chain('b', 9)]);
    const trap = queries.trap(open, { position: 'a300', limit: 3 });
    expect(names(trap.setUp)).toEqual(['A: a298', 'B: a299', 'A: a300']);
    expect(names(trap.punishment)).toEqual(['B: b0', 'A: b1', 'B: b2']);
    expect(trap).toMatchObject({ before: 298, after: 7, trapMoveCount: 1, escapeCount: 1 });

    const figure = queries.view(open, { request: { kind: 'trap', position: 'a300' } });
    expect(figure.nodes[0].named).toBe('A: a100');
    expect(figure.note).toBe('Only the last 200 moves of the set-up are drawn.');
    expect(figure.captions.map(({ text }) => text)).toContain(
      'The set-up: 300 moves, with no mistake',
    );
  });

  test('histograms are merged into bins, and lose no position', async () => {
    const summary = queries.summary(await fromMoves(chain('a', 9)), { limit: 3 });
    const totals = (bins) => bins.map(({ win, loss, draw }) => win + loss + draw);
    expect(summary).toMatchObject({ generationsPerBin: 4, distancesPerBin: 4 });
    expect(totals(summary.byGeneration)).toEqual([4, 4, 2]);
    expect(totals(summary.byDistance)).toEqual([4, 4, 2]);
  });

  test('a bounded summary does not count a very deep tree', () => {
    const deep = opened({ game: 'bricks', rules: {}, from: '60000' });
    expect(queries.summary(deep, { limit: 100 }).tree).toBeNull();
    expect(queries.summary(bricks, { limit: 100 }).tree).not.toBeNull();
  });

  test('a position’s moves come in pages, best first', () => {
    const nim = opened({ game: 'nim', rules: {}, from: '30' });
    const at = nim.overview.start;
    const { moves } = queries.inspect(nim, { at });
    expect(queries.inspect(nim, { at, limit: 5 })).toMatchObject({
      moves: moves.slice(0, 5),
      moveCount: 30,
    });
    expect(moves.slice(5, 10)).toMatchObject(queries.moves(nim, { at, from: 5, limit: 5 }).moves);
  });
});

describe('who is to move', () => {
  const trapAtT = ['t,end', 't,p', 'p,end2'];

  test('a trap has the mover that is asked for, and a set-up that brings them there', async () => {
    // The start is drawn and so is t, which is reached in one move or in two.
    const open = await fromMoves(['s,t', 's,m', 'm,t', 't,loop', 'loop,loop', 't,p', 'p,end']);
    expect(names(queries.trap(open, { position: 't' }).setUp)).toEqual(['A: s', 'B: t']);
    const trap = queries.trap(open, { position: 't', side: 0 });
    expect(names(trap.setUp)).toEqual(['A: s', 'B: m', 'A: t']);
    expect(names(trap.punishment)).toEqual(['B: p', 'A: end']);

    const figure = queries.view(open, { request: { kind: 'trap', position: 't', side: 0 } });
    expect(figure.title).toBe('The trap at A: t, of depth 1.');
    expect(names(figure.nodes).slice(0, 3)).toEqual(names(trap.setUp));
    expect(figure.captions.map(({ text }) => text)).toContain('The decision: A to move');
  });

  test('a trap has no set-up if none brings that mover there', async () => {
    const open = await fromMoves(['s,t', ...trapAtT]);
    const trap = queries.trap(open, { position: 't', side: 0 });
    expect(trap).toMatchObject({ solved: { named: 'A: t' }, setUp: [] });
    const figure = queries.view(open, { request: { kind: 'trap', position: 't', side: 0 } });
    expect(figure.note).toBe('No set-up was found that arrives here with A to move.');
  });

  test('a network’s figure names the chosen position as the screen does', () => {
    const open = chopsticks('expanded');
    const found = queries.find(open, { text: 'A(1,1) B(3,2)' }).line.at(-1);
    const painter = new Painter(
      queries.view(open, { request: { kind: 'network', seated: false, aspect: 1 } }),
    );
    const [chosen] = painter.locator.trace([found]);
    const marks = {
      highlights: NO_HIGHLIGHTS,
      features: null,
      walked: [],
      chosen,
      chosenName: found.named,
    };
    expect(naturalSvg(viewFigure({ view: painter.view, marks, subject: open.overview }))).toContain(
      'the position A(1,1) B(3,2)',
    );
  });
});

describe('what lies under a position', () => {
  const nim = opened({ game: 'nim', rules: { heaps: '1,2,4' } });
  const at = { position: queries.find(nim, { text: '1,2,3' }).line.at(-1).position, side: 1 };

  test('is described as the game solved from there', () => {
    const { overview, features } = queries.subgame(nim, { at, traps: 2 });
    expect(overview.verdict).toBe('The second player, A, wins in 6 moves with best play.');
    expect(overview.from).toBe(overview.start.named);
    expect(overview.start.player).toBe('B');
    expect(overview.positions).toBeLessThan(nim.overview.positions);
    expect(features.pathways.longest).toMatchObject({ moves: 6, length: 7 });
    expect(features.traps.length).toBeGreaterThanOrEqual(2);
    expect(features.trapCount).toBeLessThan(queries.traps(nim, { limit: 1 }).total);
  });

  test.each(['graphml', 'dot', 'efg'])('says in %s where it starts', (format) => {
    expect(write(nim, { format, under: at })).toContain('Solved from B');
    expect(write(nim, { format })).not.toContain('Solved from');
  });

  test('is written from its own start, even when only the view names it', () => {
    const view = { kind: 'network', seated: false, aspect: 1.4, under: at };
    expect(write(nim, { format: 'graphml', view })).toContain('Solved from B');
  });

  test('unfolds with its own mover first', () => {
    expect(write(nim, { format: 'efg', under: at })).toMatch(/\n\np "[^"]*" 2 1 /);
  });

  test('is solved once for each mover in turn', () => {
    const solved = solveSubgame(nim.solution, at);
    expect(solveSubgame(nim.solution, { ...at })).toBe(solved);
    expect(solveSubgame(nim.solution, { ...at, side: 0 })).not.toBe(solved);
  });
});
