import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { USUAL_LOOK } from '../../../shared/document/look';
import { PLACES } from '../../../shared/document/places';
import { typesetFigure } from '../../../shared/document/typeset';
import { textWidth } from '../../../shared/figure/font';
import { labelsIn } from '../../../shared/figure/shapes';
import { GAMES } from '../../../shared/games';
import { graphService } from '../../../shared/graph/service';
import { chopsticks, ownLine } from '../../support/games';

const openGame = (game, rules = {}, preset = undefined) =>
  graphService.open({ game, preset, rules }, 2 ** 31, noProgress);

function strip(open, line, look = {}) {
  const request = {
    view: 'strip',
    look: { ...USUAL_LOOK, ...look },
    traps: [],
    steps: false,
    line,
  };
  return graphService.figures(open, request);
}

function refusalOf(attempt) {
  try {
    return attempt();
  } catch (error) {
    return error;
  }
}

const textsOf = (pages) =>
  pages.flatMap(({ shapes }) => Array.from(labelsIn(shapes), ({ content }) => content));
const wordsOf = (frames) => textsOf(typesetFigure(frames, { place: null }).pages).join(' ');

test.each(GAMES.map(({ listing }) => listing))(
  'a strip of $name has each move once, and fits its place at 8 pt',
  ({ name, presets }) => {
    // Sim's usual board has millions of positions.
    const open = openGame(name, {}, name === 'sim' ? 'five' : presets[0].name);
    const { pathway } = graphService.queries.line(open, {
      request: { kind: 'bestPlay' },
      index: 0,
    });
    const moves = pathway.positions.length - 1;
    for (const [place, lastMove] of [
      [PLACES.text, null],
      [PLACES.slide, null],
      [PLACES.half, 1],
    ]) {
      const { pages, labelPoints } = typesetFigure(strip(open, undefined, { lastMove }), {
        place,
        caption: '',
      });
      const numbers = textsOf(pages).flatMap((text) => /^(\d+)\. \w+$/.exec(text)?.[1] ?? []);
      expect(numbers.map(Number)).toEqual(
        Array.from({ length: lastMove ?? moves }, (_, index) => index + 1),
      );
      expect(labelPoints).toBeGreaterThan(7.99);
      for (const { width, height, pointsPerUnit } of pages) {
        expect(width * pointsPerUnit).toBeLessThan(place.width + 0.01);
        expect(height * pointsPerUnit).toBeLessThan(place.height + 0.01);
      }
    }
  },
);

test('a strip gives who wins only if asked, and shows where a mistake changes that', () => {
  const bricks = openGame('bricks', { heap: 4 });
  const line = { kind: 'moves', moves: ['take 2', '0'] };
  expect(wordsOf(strip(bricks, line))).not.toMatch(/wins/);
  expect(wordsOf(strip(bricks, line, { outcomes: true }))).toMatch(
    /A wins in 3 moves 1\. A take 2.*B wins in 1 move 2\. B take 2.*Game over: B wins/,
  );
});

test('with symmetry, the board stays as it was played', () => {
  const moves = ['mark row 1, column 3', 'mark row 3, column 2', 'mark row 2, column 1'];
  const frames = strip(
    openGame('in-a-row', { symmetry: true }),
    { kind: 'moves', moves },
    { positions: 'text' },
  );
  expect(wordsOf(frames).match(/[.XO]{3}\/[.XO]{3}\/[.XO]{3}/g)).toEqual([
    '.../.../...',
    '..X/.../...',
    '..X/.../.O.',
    '..X/X../.O.',
  ]);
});

test('a part of a line keeps its numbers, and a loop is pointed out', () => {
  const expanded = chopsticks('expanded');
  const [part] = strip(
    expanded,
    { kind: 'pathway', name: 'shortest' },
    { firstMove: 2, lastMove: 3 },
  );
  expect(part.title).toMatch(/the shortest game, moves 2 to 3$/);
  expect(wordsOf([part]).match(/\d\. [AB]\b/g)).toEqual(['2. B', '3. A']);
  expect(part.caption).not.toContain('brings back');
  expect(strip(expanded, { kind: 'pathway', name: 'longest' })[0].caption).toMatch(
    /Move \d+ brings back/,
  );
  expect(() => strip(expanded, { kind: 'pathway', name: 'shortest' }, { lastMove: 5 })).toThrow(
    'This line has 4 moves',
  );
});

test('a long line with no pictures runs over pages, and one past the limit is refused', () => {
  const open = ownLine(...Array.from({ length: 600 }, (_, index) => `stop ${index}`));
  expect(() => strip(open)).toThrow('a strip holds up to 500');
  const { pages } = typesetFigure(strip(open, undefined, { firstMove: 500 }), {
    place: PLACES.text,
  });
  expect(pages.length).toBeGreaterThan(1);
  expect(textsOf(pages).filter((text) => /^\d+\. [AB]$/.test(text))).toHaveLength(100);
});

test('the counts under a picture of hands are in the picture’s order, whoever is to move', () => {
  const base = chopsticks('base');
  const words = wordsOf(strip(base, undefined, { lastMove: 4, positions: 'both' }));
  expect(words.match(/A \d,\d · B \d,\d/g)).toEqual([
    'A 1,1 · B 1,1',
    'A 1,1 · B 2,1',
    'A 2,1 · B 2,1',
    'A 2,1 · B 3,1',
    'A 0,1 · B 3,1',
  ]);
  const look = { ...USUAL_LOOK, generations: 2 };
  const tree = wordsOf(graphService.figures(base, { view: 'tree', look, traps: [], steps: false }));
  expect(tree).toContain('A 1,1 · B 2,1');
  expect(tree).not.toContain('comes first');
});

test('a strip labels the places that its moves name', () => {
  const textsIn = (game) =>
    textsOf(
      typesetFigure(strip(openGame(game), undefined, { lastMove: 3 }), { place: PLACES.text })
        .pages,
    );
  expect(textsIn('kalah').filter((text) => text === 'hole 3').length).toBeGreaterThan(1);
  expect(
    textsIn('hare-and-hounds')
      .filter((text) => /^\d$/.test(text))
      .join(''),
  ).toBe('123123');
});

test('half the width takes a Board with its key, and offers what fits of a long strip', () => {
  const place = PLACES.half;
  const look = { ...USUAL_LOOK, isNarrow: true };
  const board = graphService.figures(openGame('in-a-row'), {
    view: 'board',
    look,
    traps: [],
    steps: false,
  });
  const [page] = typesetFigure(board, { place }).pages;
  for (const { content, size, bold } of labelsIn(page.shapes))
    expect(textWidth(content, size, bold)).toBeLessThan(page.width);

  const longest = (change) =>
    typesetFigure(
      strip(
        chopsticks('base'),
        { kind: 'pathway', name: 'longest' },
        { outcomes: true, ...change },
      ),
      { place },
    );
  const { reductions } = refusalOf(() => longest({}));
  expect(reductions.map(({ change }) => Object.keys(change))).toEqual([['outcomes'], ['lastMove']]);
  for (const { change } of reductions) expect(longest(change).pages).toHaveLength(1);
  expect(() => longest({ lastMove: reductions[1].change.lastMove + 1 })).toThrow('It would fit');
});

test('a strip of boards that are too large to draw has their texts', () => {
  const words = wordsOf(strip(openGame('wythoff', { heaps: '70,80' })));
  expect(words).toContain('70,80');
  expect(words).not.toContain('Too large');
});
