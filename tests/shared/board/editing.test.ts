import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readData } from '../../../shared/board/data';
import { carry, SAME_NAMES } from '../../../shared/board/editing/carry';
import {
  draftGeometry,
  isGridBoard,
  mended,
  Refusal,
  sitesAmong,
} from '../../../shared/board/editing/draft';
import {
  ownersOf,
  putPieces,
  withChosen,
  withoutChosen,
} from '../../../shared/board/editing/pieces';
import {
  addPoint,
  deleteLine,
  deletePoint,
  joinPoints,
  movePoint,
  renamePoint,
} from '../../../shared/board/editing/points';
import {
  changeGrid,
  changeRing,
  changeShape,
  cutCells,
  gridOfPoints,
  playOn,
  replaceBoard,
} from '../../../shared/board/editing/shapes';
import { geometryOfAnySize } from '../../../shared/board/geometry';
import { sitesCalled } from '../../../shared/board/names';
import { compileRules } from '../../../shared/board/rules';
import { randomBoardGames } from '../../support/random-boards';

const game = (board, A = [], B = [], ends = []) =>
  readData({
    board,
    sides: { A: { start: A }, B: { start: B } },
    moves: [{ kind: 'place' }],
    ends,
  });
const squares = (rows, columns, more = {}) => ({ shape: 'square', rows, columns, ...more });
const resized = (data, change) => changeGrid(data, data.board, { ...data.board, ...change });
const starts = ({ sides }) => [sides.A.start ?? [], sides.B.start ?? []];
const rowsOfThree = (data) =>
  compileRules({ ...data, ends: [{ kind: 'row', length: 3 }] }).sides[0].goals[0].groups.length;

function namesIn({ sides, moves, ends }) {
  const lists = [...moves, ...ends].flatMap(({ from, to, sites, groups }) => [
    from,
    to,
    sites,
    Array.isArray(groups) ? groups.flat() : [],
  ]);
  return [sides.A.start, sides.B.start, ...lists].flatMap((list) => list ?? []);
}

describe('a board that grows', () => {
  test('keeps each side at its edge, and full rows full', () => {
    const pawns = game(squares(3, 3), ['bottom'], ['r1c1', 'r1c2', 'r1c3']);
    const { data, lostPieces } = resized(pawns, { rows: 4, columns: 4 });
    expect(starts(data)).toEqual([
      ['r4c1', 'r4c2', 'r4c3', 'r4c4'],
      ['r1c1', 'r1c2', 'r1c3', 'r1c4'],
    ]);
    expect(lostPieces).toBe(0);
  });

  test('keeps a fox on a dark square, a row at a time', () => {
    let data = game(squares(4, 4, { darkOnly: true }), ['r4c1'], ['top']);
    for (const change of [{ rows: 5 }, { rows: 6 }, { columns: 5 }, { columns: 6 }])
      data = resized(data, change).data;
    expect(starts(data)).toEqual([['r6c1'], ['r1c2', 'r1c4', 'r1c6']]);
  });

  test('moves its cut corner and the sites that its ends name', () => {
    const ends = [{ kind: 'reach', sites: ['top', 'row3', 'r3c1'] }];
    const { data } = resized(game(squares(3, 3, { without: ['r3c3'] }), [], [], ends), { rows: 5 });
    expect(data.board.without).toEqual(['r5c3']);
    expect(data.ends[0].sites).toEqual(['top', 'row5', 'r5c1']);
  });

  test('round a ring, keeps the two halves apart', () => {
    const data = game({ shape: 'ring', points: 4 }, ['1', '2'], ['3', '4']);
    const grown = changeRing(data, data.board, { ...data.board, points: 6 }).data;
    expect(starts(grown)).toEqual([
      ['1', '2'],
      ['5', '6'],
    ]);
  });
});

test('what has no place is counted, and a group goes whole', () => {
  const groups = [
    ['r1c1', 'r2c2'],
    ['r1c1', 'r3c3'],
  ];
  const edit = resized(game(squares(3, 3), ['r2c1'], ['r3c1'], [{ kind: 'group', groups }]), {
    rows: 2,
  });
  expect(edit).toMatchObject({ lostPieces: 1, lostLists: 1 });
  expect(starts(edit.data)).toEqual([[], ['r2c1']]);
  expect(edit.data.ends[0].groups).toEqual([['r1c1', 'r2c3']]);
});

test('pieces keep their places from shape to shape', () => {
  let data = game(squares(3, 3), ['r2c2'], ['r1c1']);
  data = changeShape(data, 'ring').data;
  expect(data.board).toMatchObject({ points: 8, centre: true });
  expect(starts(data)[0]).toEqual(['centre']);
  data = changeShape(changeShape(data, 'points').data, 'square').data;
  expect(starts(data)).toEqual([['r2c2'], [expect.stringMatching(/^r[12]c[12]$/)]]);
});

test('hexagons as points keep the slanting edges that must be joined', () => {
  const ends = [{ kind: 'join', from: ['left'], to: ['bottom'] }];
  const { data } = changeShape(
    game({ shape: 'hexagonal', rows: 2, columns: 2 }, [], [], ends),
    'points',
  );
  expect(data.ends[0]).toMatchObject({ from: ['r1c1', 'r2c1'], to: ['bottom'] });
});

describe('points and lines', () => {
  const nine = game(gridOfPoints(3, false), ['1'], [], [{ kind: 'reach', sites: ['9'] }]);

  test('a line takes in the points between its ends, and a point the line under it', () => {
    const { data } = joinPoints(nine, nine.board, '1', '9');
    expect(data.board.lines.at(-1)).toEqual(['1', '5', '9']);
    expect([rowsOfThree(nine), rowsOfThree(data)]).toEqual([6, 7]);
    expect(() => joinPoints(data, data.board, '9', '5')).toThrow('joined already');
    expect(addPoint(nine, nine.board, { x: 0.5, y: 0 }).data.board.lines[0]).toEqual([
      '1',
      '10',
      '2',
      '3',
    ]);
  });

  test('no row goes round a corner that moving a point has made', () => {
    const { data } = movePoint(nine, nine.board, '2', { x: 1, y: -1 });
    expect(rowsOfThree(data)).toBe(5);
    expect(rowsOfThree(movePoint(data, data.board, '2', { x: 1, y: 0 }).data)).toBe(6);
  });

  test('deleting takes only the lines that touch', () => {
    expect(draftGeometry(deletePoint(nine, nine.board, '5').data.board).segments).toHaveLength(8);
    expect(draftGeometry(deleteLine(nine, nine.board, '5', '4').data.board).segments).toHaveLength(
      11,
    );
  });

  test('a point is renamed everywhere, also in the names of lines', () => {
    expect(renamePoint(nine, nine.board, '9', ' den ').data.ends[0].sites).toEqual(['den']);
    const lines = game({ ...gridOfPoints(2, false), playOn: 'lines' }, ['2-1']);
    expect(starts(renamePoint(lines, lines.board, '1', 'a').data)[0]).toEqual(['a-2']);
    for (const name of ['', '2', 'Top', 'a-b'])
      expect(() => renamePoint(nine, nine.board, '1', name)).toThrow(Refusal);
  });

  test('a board that makes no sense is mended, with every point', () => {
    const points = ['a', 'A', 'b'].map((name) => ({ name, x: 0, y: 0 }));
    const broken = game({ shape: 'points', points, lines: [['a', 'a', 'c', 'B']] }, ['b', 'c']);
    const { data } = carry(broken, mended(broken.board), SAME_NAMES);
    expect(compileRules(data).geometry.sites).toHaveLength(3);
    expect([data.board.lines, starts(data)[0]]).toEqual([[['a', 'b']], ['b']]);
  });
});

test('choosing a region and letting go of one site leaves the rest', () => {
  const geometry = draftGeometry(game(squares(3, 3)).board);
  const chosen = withChosen(geometry, ['r1c1', 'r3c3'], 'top');
  expect(chosen).toEqual(['r3c3', 'top']);
  expect(withoutChosen(geometry, chosen, 'r1c2')).toEqual(['r3c3', 'r1c1', 'r1c3']);
});

/** One of the edits that suit the board, chosen by three numbers. */
function someEdit(data, [which, a, b]) {
  const { board } = data;
  const { points, sites, segments } = draftGeometry(board);
  const pick = (items, number) => items[number % items.length];
  const name = (number) => pick(points, number).name;
  const place = { x: (a % 9) / 2, y: (b % 9) / 2 };
  const edits = [
    () => changeShape(data, pick(['square', 'hexagonal', 'ring', 'points'], a)),
    () => playOn(data, pick(['points', 'points', 'lines'], a)),
    () => replaceBoard(data, { ...gridOfPoints(1 + (a % 3), b % 2 === 0), playOn: board.playOn }),
  ];
  if (sites.length > 0)
    edits.push(() => ({ data: putPieces(data, [a % sites.length], pick([0, 1, null], b)) }));
  if (isGridBoard(board))
    edits.push(
      () => resized(data, { rows: 1 + (a % 7), columns: 1 + (b % 7) }),
      () => resized(data, board.shape === 'square' ? { darkOnly: !board.darkOnly } : {}),
      () => cutCells(data, board, [`r${1 + (a % 3)}c${1 + (b % 3)}`], (a + b) % 4 > 0),
    );
  if (board.shape === 'ring')
    edits.push(() =>
      changeRing(data, board, {
        ...board,
        points: 3 + (a % 8),
        centre: b % 2 > 0,
        joinAll: b % 3 === 0,
      }),
    );
  if (board.shape === 'points') {
    edits.push(
      () => addPoint(data, board, place),
      () => joinPoints(data, board, name(a), name(b)),
      () => movePoint(data, board, name(a + b), place),
      () =>
        renamePoint(data, board, name(a), pick(['a', 'A', '1', 'row1', 'r1c1', 'ring', 'x y'], b)),
      () => deletePoint(data, board, name(a)),
    );
    if (segments.length > 0)
      edits.push(() => deleteLine(data, board, ...pick(segments, a).map(name)));
  }
  return pick(edits, which)();
}

test('any run of edits leaves data of the schema’s form, with no dangling name and no piece lost unsaid', () => {
  const runs = fc.array(fc.tuple(fc.nat(999), fc.nat(999), fc.nat(999)), {
    minLength: 10,
    maxLength: 25,
  });
  fc.assert(
    fc.property(randomBoardGames, runs, (input, run) => {
      let data = readData(input);
      for (const numbers of run) {
        const before = structuredClone(data);
        let edit;
        try {
          edit = someEdit(data, numbers);
        } catch (error) {
          if (error instanceof Refusal) continue;
          throw error;
        }
        expect(data).toEqual(before);
        data = edit.data;
        expect(readData(data)).toEqual(data);
        const geometry = geometryOfAnySize(data.board);
        expect(namesIn(data).filter((name) => !sitesCalled(geometry, name))).toEqual([]);
        const [a, b] = starts(data).map((start) => sitesAmong(geometry, start));
        expect(a.filter((site) => b.includes(site))).toEqual([]);
        expect(a.length + b.length + (edit.lostPieces ?? 1)).toBeGreaterThanOrEqual(
          ownersOf(before).size,
        );
      }
    }),
  );
});

test('renaming a point changes nothing in the compiled rules', () => {
  fc.assert(
    fc.property(randomBoardGames, fc.nat(), (input, which) => {
      const { data } = changeShape(readData(input), 'points');
      let rules;
      try {
        rules = compileRules(data);
      } catch {
        fc.pre(false);
      }
      const { name } = data.board.points[which % data.board.points.length];
      const renamed = compileRules(renamePoint(data, data.board, name, 'home').data);
      expect([renamed.sides, renamed.start]).toEqual([rules.sides, rules.start]);
    }),
  );
});
