// A board game's data, read as directly as it can be. Slow and plain on purpose: it shares no code with the product.

const FLIP = { win: 'loss', loss: 'win', draw: 'draw' };
const OTHER = { A: 'B', B: 'A' };
const ARROWS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const sign = (value) => (Math.abs(value) < 1e-9 ? 0 : Math.sign(value));

// A shape has `points`; says whether two are `joined`, and whether they are `near`; and gives the point `beyond` two.

function gridShape({ shape, rows, columns, without = [], darkOnly }) {
  const slant = shape === 'hexagonal' ? 0.5 : 0;
  const points = upTo(rows * columns)
    .map((cell) => ({ row: Math.floor(cell / columns), column: cell % columns }))
    .map(({ row, column }) => ({
      name: `r${row + 1}c${column + 1}`,
      row,
      column,
      x: column + slant * row,
      y: row,
    }))
    .filter(
      ({ name, row, column }) => !without.includes(name) && !(darkOnly && (row + column) % 2 === 0),
    );
  const joined = (p, q) => p !== q && Math.abs(p.y - q.y) <= 1 && Math.abs(p.x - q.x) <= 1;
  return {
    points,
    joined,
    near: (p, q) => joined(p, q) && (slant > 0 || darkOnly || p.x === q.x || p.y === q.y),
    beyond: (p, q) => points.find(({ x, y }) => x === 2 * q.x - p.x && y === 2 * q.y - p.y),
  };
}

function ringShape({ points: count, centre, joinAll }) {
  const points = upTo(count).map((place) => {
    const angle = (2 * Math.PI * (place + 0.5)) / count;
    return { name: `${place + 1}`, place, x: Math.sin(angle), y: -Math.cos(angle) };
  });
  const middle = { name: 'centre', x: 0, y: 0 };
  const turn = (p, q) => (q.place - p.place + count) % count;
  function way(p, q) {
    if (p === middle || q === middle) return q === middle ? 'inward' : 'outward';
    return { 1: 'clockwise', [count - 1]: 'anticlockwise' }[turn(p, q)];
  }
  const joined = (p, q) => p !== q && Boolean(joinAll || way(p, q));
  function beyond(p, q) {
    if (q === middle) return points[(p.place + count / 2) % count];
    if (p === middle) return undefined;
    if (way(p, q)) return points[(q.place + turn(p, q)) % count];
  }
  return { points: centre ? [...points, middle] : points, joined, near: joined, beyond, way };
}

/** Its lines must be straight. */
function drawnShape({ points, lines = [] }) {
  const follows = (p, q) =>
    lines.some((line) => ` ${line.join(' ')} `.includes(` ${p.name} ${q.name} `));
  const joined = (p, q) => follows(p, q) || follows(q, p);
  const isOnward = (p, q, r) =>
    (q.x - p.x) * (r.y - q.y) === (q.y - p.y) * (r.x - q.x) &&
    (q.x - p.x) * (r.x - q.x) + (q.y - p.y) * (r.y - q.y) > 0;
  const beyond = (p, q) => points.find((r) => joined(q, r) && isOnward(p, q, r));
  return { points, joined, near: joined, beyond };
}

const SHAPES = { square: gridShape, hexagonal: gridShape, ring: ringShape, points: drawnShape };

function advance(point, heading) {
  const [x, y] = ARROWS[heading];
  return x * (point.column ?? point.x) + y * (point.row ?? point.y);
}

function isIn(shape, point, region) {
  const heading = { top: 'up', bottom: 'down', left: 'left', right: 'right' }[region];
  if (heading)
    return shape.points.every(
      (other) => sign(advance(other, heading) - advance(point, heading)) <= 0,
    );
  if (region === 'ring') return point.place !== undefined;
  return ['all', `row${point.row + 1}`, `column${point.column + 1}`].includes(region);
}

/** The corners of every triangle or box, in order around it, and from each corner. */
function polygons({ points, near }, corners) {
  let paths = points.map((point) => [point]);
  for (let length = 1; length < corners; length++)
    paths = paths.flatMap((path) =>
      points
        .filter((next) => near(path.at(-1), next) && !path.includes(next))
        .map((next) => [...path, next]),
    );
  const isCrossed = ([p, q, r, s]) => corners === 4 && (near(p, r) || near(q, s));
  return paths.filter((path) => near(path[0], path.at(-1)) && !isCrossed(path));
}

/** Where pieces stand: like a shape, with `sites`, the sites that a name stands for, and those around a polygon. */
export function naiveBoard(board) {
  const shape = SHAPES[board.shape](board);
  const { points, near } = shape;
  const called = (sites, name, pointsOf) => {
    const own = sites.filter((site) => site.name === name);
    return own.length > 0
      ? own
      : sites.filter((site) => pointsOf(site).some((point) => isIn(shape, point, name)));
  };
  if (board.playOn !== 'lines')
    return {
      ...shape,
      sites: points,
      named: (name) => called(points, name, (site) => [site]),
      around: (corners) => polygons(shape, corners),
    };
  const sites = points.flatMap((p, index) =>
    points
      .slice(index + 1)
      .filter((q) => near(p, q))
      .map((q) => ({
        name: `${p.name}-${q.name}`,
        ends: [p, q],
        x: (p.x + q.x) / 2,
        y: (p.y + q.y) / 2,
      })),
  );
  const touch = (s, t) => s !== t && s.ends.some((end) => t.ends.includes(end));
  return {
    sites,
    joined: touch,
    near: touch,
    beyond: () => undefined,
    named: (name) => called(sites, name, (site) => site.ends),
    around: (corners) =>
      polygons(shape, corners).map((path) =>
        sites.filter(({ ends }) => ends.every((end) => path.includes(end))),
      ),
  };
}

/** A position is `{ cells, hands, scores, mover }`. A cell is A, B, S for a shared piece, or a dot. */
export function naiveBoardGame(data) {
  const { moves, ends = [], shared = false, first = 'A' } = data;
  const board = naiveBoard(data.board);
  const { sites } = board;
  const about = (side) => data.sides?.[side] ?? {};
  const forward = (side) => about(side).forward ?? (side === 'A' ? 'up' : 'down');
  const mark = (side) => (shared ? 'S' : side);
  const rulesOf = (list, side) => list.filter((rule) => (rule.side ?? side) === side);
  const named = (names) => names.flatMap(board.named);
  const at = (cells, site) => cells[sites.indexOf(site)];
  const piecesOf = (cells, side) => sites.filter((site) => at(cells, site) === mark(side));
  const farEdge = (side) =>
    board.named({ up: 'top', down: 'bottom' }[forward(side)] ?? forward(side));
  const isKin = (cell, kin, side) =>
    cell !== '.' && (kin === 'any' || (cell === mark(side)) === (kin === 'friend'));

  function runs(p, q, word, side) {
    const way = board.way?.(p, q);
    if (word === 'any' || way) return word === 'any' || word === way;
    const [x, y] = [q.x - p.x, q.y - p.y].map(sign);
    const [forwardX, forwardY] = ARROWS[forward(side)];
    const ahead = x * forwardX + y * forwardY;
    const isDiagonal = x !== 0 && y !== 0;
    const compass = [['up', '', 'down'][y + 1], ['left', '', 'right'][x + 1]]
      .filter(Boolean)
      .join('-');
    const relative =
      ['backward', 'sideways', 'forward'][ahead + 1] + (isDiagonal ? '-diagonal' : '');
    return [compass, relative, isDiagonal ? 'diagonal' : 'straight'].includes(word);
  }

  /** Each is the sites that lie straight on from one site, without it. */
  function raysFrom(site, directions, side) {
    const firsts = sites.filter((next) =>
      directions
        ? board.joined(site, next) && directions.some((word) => runs(site, next, word, side))
        : board.near(site, next),
    );
    return firsts.map((next) => {
      const path = [site];
      for (
        let onward = next;
        onward && !path.includes(onward);
        onward = board.beyond(...path.slice(-2))
      )
        path.push(onward);
      return path.slice(1);
    });
  }

  function groupsOf(end, side) {
    if (end.kind === 'group' && Array.isArray(end.groups)) return end.groups.map(named);
    if (end.kind === 'group') return board.around(end.groups === 'boxes' ? 4 : 3);
    if (end.length === 1) return sites.map((site) => [site]);
    return sites
      .flatMap((site) =>
        raysFrom(site, end.directions ?? ['any'], side).map((ray) =>
          [site, ...ray].slice(0, end.length),
        ),
      )
      .filter((row) => row.length === end.length);
  }

  const knownGroups = new Map();
  function completed(cells, end, side) {
    const key = `${side}${ends.indexOf(end)}`;
    if (!knownGroups.has(key)) knownGroups.set(key, groupsOf(end, side));
    const whole = knownGroups
      .get(key)
      .filter((group) => group.every((site) => at(cells, site) === mark(side)));
    return new Set(whole.map((group) => sites.map((site) => Number(group.includes(site))).join('')))
      .size;
  }

  function meets({ cells, hands }, end, side) {
    const own = piecesOf(cells, side);
    if (end.kind === 'stuck' || end.result === 'score') return false;
    if (end.kind === 'out') return own.length + hands[side] <= (end.left ?? 0);
    if (end.kind === 'reach')
      return (end.sites ? named(end.sites) : farEdge(side)).some((site) => own.includes(site));
    if (end.kind === 'past') {
      const isAhead = (enemy, site) =>
        sign(advance(enemy, forward(side)) - advance(site, forward(side))) > 0;
      return own.some(
        (site) => !piecesOf(cells, OTHER[side]).some((enemy) => isAhead(enemy, site)),
      );
    }
    if (end.kind !== 'join') return completed(cells, end, side) > 0;
    const chain = new Set(named(end.from).filter((site) => own.includes(site)));
    for (const site of chain) for (const next of own) if (board.near(site, next)) chain.add(next);
    return named(end.to).some((site) => chain.has(site));
  }

  /** For the mover, if an end has been met. */
  function verdict(position) {
    for (const side of [OTHER[position.mover], position.mover]) {
      const end = rulesOf(ends, side).find((each) => meets(position, each, side));
      const result = end && (end.result ?? (end.kind === 'out' ? 'loss' : 'win'));
      if (result) return side === position.mover ? result : FLIP[result];
    }
  }

  /** Each is `{ from, to, taken }`, before the move's conditions are asked. */
  function tries(cells, move, side) {
    const isFree = (site) => site !== undefined && at(cells, site) === '.';
    const isEnemy = (site) => site !== undefined && isKin(at(cells, site), 'enemy', side);
    const freeRun = (ray) => ray.filter((_, index) => ray.slice(0, index + 1).every(isFree));
    if (move.kind === 'place') return sites.filter(isFree).map((to) => ({ to }));
    if (move.kind === 'drop') {
      const falls = sites.map((site) => [
        site,
        ...(raysFrom(site, move.directions ?? ['down'], side)[0] ?? []),
      ]);
      const whole = falls.filter(([top]) => !falls.some((fall) => fall[1] === top));
      return whole.flatMap((fall) => freeRun(fall).slice(-1)).map((to) => ({ to }));
    }
    const own = piecesOf(cells, side);
    if (move.kind === 'fly')
      return own.flatMap((from) => sites.filter(isFree).map((to) => ({ from, to })));
    if (move.kind === 'off')
      return own
        .filter((from) => move.from || farEdge(side).includes(from))
        .map((from) => ({ from }));
    return own.flatMap((from) =>
      raysFrom(from, move.directions, side).flatMap((ray) => {
        const [next, second] = ray;
        if (move.kind === 'step') return isFree(next) ? [{ from, to: next }] : [];
        if (move.kind === 'capture') return isEnemy(next) ? [{ from, to: next, taken: next }] : [];
        if (move.kind === 'jump') {
          if (!isFree(second) || !isKin(at(cells, next), move.over ?? 'enemy', side)) return [];
          return [{ from, to: second, taken: move.captures && isEnemy(next) ? next : undefined }];
        }
        const free = freeRun(ray);
        const stopper = ray[free.length];
        const captures =
          move.captures && isEnemy(stopper) ? [{ from, to: stopper, taken: stopper }] : [];
        return [
          ...(move.allTheWay ? free.slice(-1) : free).map((to) => ({ from, to })),
          ...captures,
        ];
      }),
    );
  }

  function isAllowed({ cells, hands, mover }, move, { from, to }) {
    const isBeside = (kin) =>
      sites.some((site) => board.near(from ?? to, site) && isKin(at(cells, site), kin, mover));
    if (!from && about(mover).hand !== undefined && hands[mover] === 0) return false;
    if (move.afterPlacing && hands[mover] > 0) return false;
    if (move.from && !named(move.from).includes(from)) return false;
    if (move.to && !named(move.to).includes(to)) return false;
    return (!move.beside || isBeside(move.beside)) && !(move.notBeside && isBeside(move.notBeside));
  }

  function after(position, { from, to, taken }) {
    const { mover } = position;
    const cells = sites.map((site) => {
      if (site === to) return mark(mover);
      return site === from || site === taken ? '.' : at(position.cells, site);
    });
    const next = {
      cells,
      hands: { ...position.hands },
      scores: { ...position.scores },
      mover: OTHER[mover],
    };
    if (!from && about(mover).hand !== undefined) next.hands[mover]--;
    for (const end of rulesOf(ends, mover).filter(({ result }) => result === 'score')) {
      const gain = completed(cells, end, mover) - completed(position.cells, end, mover);
      next.scores[mover] += gain;
      if (gain > 0 && end.again) next.mover = mover;
    }
    return next;
  }

  const hasScores = ends.some(({ result }) => result === 'score');
  const lead = ({ scores, mover }) => scores[mover] - scores[OTHER[mover]];
  const startsOn = (site) =>
    ['A', 'B'].find((side) => named(about(side).start ?? []).includes(site));
  return {
    sites: sites.map(({ name }) => name),
    hasScores,
    lead,
    start: {
      cells: sites.map((site) => (startsOn(site) ? mark(startsOn(site)) : '.')),
      hands: { A: about('A').hand ?? 0, B: about('B').hand ?? 0 },
      scores: { A: 0, B: 0 },
      mover: first,
    },
    /** Repeats are allowed. */
    next(position) {
      if (verdict(position)) return [];
      return rulesOf(moves, position.mover).flatMap((move) =>
        tries(position.cells, move, position.mover)
          .filter((tried) => isAllowed(position, move, tried))
          .map((tried) => after(position, tried)),
      );
    },
    ending(position) {
      if (hasScores) return ['loss', 'draw', 'win'][Math.sign(lead(position)) + 1];
      const stuck = rulesOf(ends, position.mover).find(({ kind }) => kind === 'stuck');
      return verdict(position) ?? stuck?.result ?? 'loss';
    },
  };
}
