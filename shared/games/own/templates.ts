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

// The hands of the player to move, then the other's.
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

// The rules are for one heap, and a
// move leaves a list of heaps.
export const splits = true;

export const start = 10;

// Split it into two unequal heaps.
export function* moves(n) {
  for (let k = 1; 2 * k < n; k++)
    yield [k, n - k];
}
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
  {
    name: 'family',
    title: 'Take away, with options',
    about: 'Options make a form, and axes for a sweep.',
    rules: {
      source: `export const title = "Take away";

// These make the form below.
export const options =
  { heap: 20, most: 3 };

export const start = ({ heap }) => heap;

// Take from 1 up to the most allowed.
export function* moves(n, { most }) {
  for (let k = 1; k <= most && k <= n; k++)
    yield n - k;
}

export const picture = (n) =>
  ({ kind: "heaps", heaps: [n] });
`,
    },
  },
  {
    name: 'kayles',
    title: 'Kayles',
    about: 'Heaps that split, one by one, so that the Table can value large heaps.',
    rules: {
      source: `export const title = "Kayles, by heaps";

// The rules are for one heap, and a
// move may leave a list of heaps.
export const splits = true;

export const start = 8;

// Take 1 or 2, and leave the rest
// in one heap or in two.
export function* moves(n) {
  for (const rest of [n - 1, n - 2])
    for (let k = 0; 2 * k <= rest; k++)
      yield [k, rest - k];
}
`,
    },
  },
  {
    name: 'rare-chopsticks',
    title: 'Chopsticks, rarer rules',
    about: 'Transfers, with switches for meta, cherry bomb and self-adding.',
    rules: {
      source: `export const title =
  "Chopsticks, rarer rules";

export const options = {
  rollover: true,
  // Hands that total over 5 may drop
  // 5, and share out the rest.
  meta: true,
  // A hit that makes exactly 5 sets
  // the hitting hand back to 1.
  cherryBomb: false,
  // A turn may add 1 to a live hand.
  selfAdding: false,
};

// The hands of the player to move, then the other's.
export const start = [[1, 1], [1, 1]];

const pair = (a, b) =>
  [Math.max(a, b), Math.min(a, b)];

// The ways to hold a total on two
// live hands.
function* shares(total) {
  for (let a = 1; 2 * a <= total; a++)
    if (total - a < 5) yield [total - a, a];
}

// The sides swap with each turn.
export function* moves([mine, theirs], o) {
  if (!mine[0] || !theirs[0]) return;
  const add = (a, b) =>
    o.rollover || a + b < 5
      ? (a + b) % 5 : 0;

  for (const i of [0, 1]) {
    if (!mine[i]) continue;
    const other = mine[1 - i];
    for (const j of [0, 1]) {
      if (!theirs[j]) continue;
      const n = add(mine[i], theirs[j]);
      const bomb = o.cherryBomb &&
        mine[i] + theirs[j] === 5;
      yield [
        pair(n, theirs[1 - j]),
        bomb ? pair(1, other) : mine,
      ];
    }
    if (o.selfAdding)
      yield [
        theirs,
        pair(add(mine[i], 1), other),
      ];
  }

  // Transfers.
  const total = mine[0] + mine[1];
  for (const hands of shares(total))
    if (hands[0] !== mine[0])
      yield [theirs, hands];
  if (o.meta)
    for (const hands of shares(total - 5))
      yield [theirs, hands];
}

// Adding to your last hand can put
// you out, and then the player to move has won.
export const ending = ([mine]) =>
  mine[0] ? "win" : "loss";

export function moveLabel(from, to) {
  const [mine, theirs] = from;
  const [hit, kept] = to;
  const sum = ([a, b]) => a + b;
  if (String(hit) !== String(theirs))
    return \`hit, leaving (\${hit})\`;
  const lost = sum(mine) - sum(kept);
  if (lost === 0) return \`split to (\${kept})\`;
  return lost === 5
    ? \`meta split to (\${kept})\`
    : \`add 1, for (\${kept})\`;
}

export const label = ([mine, theirs]) =>
  \`(\${mine}) (\${theirs})\`;

export const picture = (hands) =>
  ({ kind: "hands", hands });
`,
    },
  },
  {
    name: 'snort',
    title: 'Snort, for Left and Right',
    about: 'Each player has moves of their own, so it has values and a temperature.',
    rules: {
      source: `export const title = "Snort on a line";

export const options = { squares: 4 };

// A dot is an empty square.
export const start = (o) =>
  ".".repeat(o.squares);

// Take any empty square that is not
// beside one of the other player's.
function* place(row, own, other) {
  for (let i = 0; i < row.length; i++) {
    const near = [row[i - 1], row[i + 1]];
    if (row[i] !== ".") continue;
    if (near.includes(other)) continue;
    yield row.slice(0, i) + own +
      row.slice(i + 1);
  }
}

export const leftMoves = (row) =>
  place(row, "x", "o");

export const rightMoves = (row) =>
  place(row, "o", "x");

export const picture = (row) =>
  ({ kind: "counters", rows: [row] });
`,
    },
  },
  {
    name: 'coins',
    title: 'A row of coins',
    about: 'A game with scores: it ends in a number, and every position has a margin.',
    rules: {
      source: `export const title = "A row of coins";

export const description =
  "Take the coin at either end.";

// The lead is the player to move's.
export const start = {
  coins: [18, 20, 15, 30, 10, 14],
  lead: 0,
};

// The lead changes sign with the turn.
export function* moves({ coins, lead }) {
  if (coins.length === 0) return;
  yield {
    coins: coins.slice(1),
    lead: -(lead + coins[0]),
  };
  yield {
    coins: coins.slice(0, -1),
    lead: -(lead + coins.at(-1)),
  };
}

// A number is the final lead.
export const ending = ({ lead }) => lead;

export const moveLabel = (from, to) =>
  \`take the \${-to.lead - from.lead}\`;

export const label = ({ coins, lead }) =>
  \`\${coins.join(" ")} (\${lead})\`;
`,
    },
  },
];
