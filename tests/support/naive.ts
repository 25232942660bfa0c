// Slow and plain on purpose: these share no code with the product.

const FLIP = { win: 'loss', loss: 'win', draw: 'draw' };

/** Every position that the start reaches, with its successors, from the game's described moves. */
export function naiveGraph(game) {
  const graph = new Map([[game.start, []]]);
  for (const [position, next] of graph) {
    next.push(...game.moves(position, 0).map((move) => move.to));
    for (const to of next) if (!graph.has(to)) graph.set(to, []);
  }
  return graph;
}

export function forMover(game, from, to, outcome) {
  return game.turns && game.turns.side(from) === game.turns.side(to) ? outcome : FLIP[outcome];
}

/** Round n settles the positions at distance n, by looking at every position again. */
export function naiveSolve(game) {
  const graph = naiveGraph(game);
  const known = new Map();
  for (const [position, next] of graph) {
    const outcome = next.length === 0 ? game.ending(position) : 'draw';
    if (outcome !== 'draw') known.set(position, { outcome, distance: 0 });
  }
  for (let distance = 1, found = [0]; found.length > 0; distance++) {
    found = [];
    for (const [position, next] of graph) {
      if (known.has(position) || next.length === 0) continue;
      const results = next.map((to) =>
        forMover(game, position, to, known.get(to)?.outcome ?? 'draw'),
      );
      if (results.includes('win')) found.push([position, 'win']);
      else if (results.every((result) => result === 'loss')) found.push([position, 'loss']);
    }
    for (const [position, outcome] of found) known.set(position, { outcome, distance });
  }
  const value = (position) => known.get(position) ?? { outcome: 'draw', distance: null };
  if (!game.finalLead) return { graph, value };
  // With scores, best play keeps the margin before it hurries.
  const scored = naiveMargins(game);
  return {
    graph,
    value: (position) => ({ ...value(position), distance: scored(position).distance }),
  };
}

/**
 * Round n finds each position's value if play is called a draw after n moves. Cut off ever later,
 * that settles on the margin. The length is the round in which it comes, by moves that keep it.
 */
export function naiveMargins(game) {
  const graph = naiveGraph(game);
  const signed = (from, to, value) =>
    game.turns && game.turns.side(from) === game.turns.side(to) ? value : 0 - value;
  const atEnd = (position) => game.finalLead(position) + 0;

  let margins = new Map(
    [...graph].map(([position, next]) => [position, next.length === 0 ? atEnd(position) : 0]),
  );
  for (let changed = true; changed;) {
    const known = margins;
    margins = new Map(
      [...graph].map(([position, next]) => [
        position,
        next.length === 0
          ? atEnd(position)
          : Math.max(...next.map((to) => signed(position, to, known.get(to)))),
      ]),
    );
    changed = [...margins].some(([position, margin]) => margin !== known.get(position));
  }

  const keeping = (from) =>
    graph.get(from).filter((to) => signed(from, to, margins.get(to)) === margins.get(from));
  const lengths = new Map();
  for (let length = 0, found = [0]; found.length > 0; length++) {
    found = [...graph.keys()].filter((position) => {
      if (lengths.has(position) || margins.get(position) === 0) return false;
      const known = keeping(position).map((to) => lengths.has(to));
      return known.every(Boolean) || (margins.get(position) > 0 && known.some(Boolean));
    });
    for (const position of found) lengths.set(position, length);
  }
  return (position) => ({ margin: margins.get(position), distance: lengths.get(position) ?? null });
}

/** Every line from a position that stops at an end, or at its first repeat. */
export function everyLine(graph, from, before = []) {
  const line = [...before, from];
  if (before.includes(from) || graph.get(from).length === 0) return [line];
  return graph.get(from).flatMap((to) => everyLine(graph, to, line));
}

export function naivelyOut(rules, hands) {
  return hands.reduce((a, b) => a + b) <= (rules.suddenDeath ? 1 : 0);
}

/** The successors of a two-player Chopsticks position with no undo ban, as texts without letters. */
export function naiveChopsticks(rules, text, mover = 'A') {
  const [mine, theirs] = text.split(' ').map((hands) => hands.match(/\d+/g).map(Number));
  const show = (hands) => `(${[...hands].sort((a, b) => b - a).join(',')})`;
  const next = new Set();
  if (naivelyOut(rules, mine) || naivelyOut(rules, theirs)) return next;
  const hit = (sum) =>
    sum < rules.fingers ? sum : rules.overflow === 'rollover' ? sum - rules.fingers : 0;
  const mayTransfer = rules.transfers && [undefined, 'both', mover].includes(rules.mayTransfer);
  for (const [i, held] of mine.entries()) {
    for (const [j, target] of theirs.entries()) {
      if (held && (target || rules.hitOut))
        next.add(`${show(theirs.with(j, hit(held + target)))} ${show(mine)}`);
    }
    for (const [j, other] of mine.entries()) {
      if (i === j || !held || !other) continue;
      if (rules.selfHits) next.add(`${show(theirs)} ${show(mine.with(j, hit(held + other)))}`);
      if (rules.swaps && held !== other) next.add(`${show(theirs)} ${show(mine)}`);
    }
    for (const [j, other] of mayTransfer ? mine.entries() : []) {
      for (let k = 1; k <= held && i !== j; k++) {
        const after = mine.with(i, held - k).with(j, (other + k) % rules.fingers);
        const legal =
          (other > 0 || rules.revive) &&
          (other === 0 || !rules.reviveOnly) &&
          (rules.shares !== 'equal' || after[i] === after[j]) &&
          (rules.shares !== 'near' || Math.abs(after[i] - after[j]) <= 1) &&
          (other + k < rules.fingers || rules.wrap) &&
          ((after[i] > 0 && after[j] > 0) || rules.empty);
        if (legal && after.some(Boolean) && show(after) !== show(mine))
          next.add(`${show(theirs)} ${show(after)}`);
      }
    }
  }
  if (rules.passes) next.add(`${show(theirs)} ${show(mine)}`);
  return next;
}
