/** Rules to start from. Their lines are short, to fit the editor. */
export const TEMPLATES = [
  {
    name: 'takeaway',
    title: 'Take 1, 2 or 3',
    about: 'The smallest rules: a start, and the moves from any position.',
    rules: {
      source: `export const title = "Take 1, 2 or 3";

// A position is any JSON value.
export const start = 21;

// The positions that one move reaches.
// Whoever has no move loses.
export const moves = (n) =>
  [n - 1, n - 2, n - 3]
    .filter((m) => m >= 0);
`,
    },
  },
  {
    name: 'own-hand',
    title: 'Chopsticks house rule',
    about: 'You may also hit your own other hand.',
    rules: {
      source: `export const title =
  "Chopsticks, hitting your own hand";

// The mover's hands, then the other's.
export const start = [[1, 1], [1, 1]];

const pair = (a, b) =>
  [Math.max(a, b), Math.min(a, b)];
const hit = (a, b) => (a + b) % 5;

export function* moves([mine, theirs]) {
  for (const i of [0, 1]) {
    if (mine[i] === 0) continue;
    for (const j of [0, 1]) {
      if (theirs[j] === 0) continue;
      const n = hit(mine[i], theirs[j]);
      // The sides swap with the turn.
      yield [pair(n, theirs[1 - j]), mine];
    }
    // The house rule.
    if (mine[1 - i] === 0) continue;
    const n = hit(mine[i], mine[1 - i]);
    yield [theirs, pair(n, mine[i])];
  }
}

export const label = ([mine, theirs]) =>
  \`(\${mine}) (\${theirs})\`;

export const picture = (hands) =>
  ({ kind: "hands", hands });
`,
    },
  },
  {
    name: 'grundy',
    title: 'Grundy’s game',
    about: 'Split one heap into two of different sizes.',
    rules: {
      source: `export const title = "Grundy’s game";

// The heaps, largest first.
export const start = [10];

// Split a heap into two unequal heaps.
export function* moves(heaps) {
  for (const [i, n] of heaps.entries()) {
    const rest =
      heaps.filter((_, j) => j !== i);
    for (let k = 1; 2 * k < n; k++)
      yield [...rest, k, n - k]
        .sort((a, b) => b - a);
  }
}

export const label = (heaps) =>
  heaps.join("+");

export const picture = (heaps) =>
  ({ kind: "heaps", heaps });
`,
    },
  },
  {
    name: 'dial',
    title: 'Round the dial',
    about: 'A game with cycles, where play need not end.',
    rules: {
      source: `export const title = "Round the dial";

// A hand on a dial of 0 to 15.
export const start = 1;

// Double its number, or add 6.
// Whoever turns it to 0 wins.
export const moves = (n) =>
  n === 0 ? []
    : [(2 * n) % 16, (n + 6) % 16];

export const moveLabel = (from, to) =>
  to === (from + 6) % 16
    ? "add 6" : "double";
`,
    },
  },
];
