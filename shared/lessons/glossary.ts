export interface GlossaryEntry {
  name: string;
  /** How it is spelled in a sentence, as a pattern. A word that is too common to link has none. */
  spelled?: string;
  meaning: string;
}

export const GLOSSARY: GlossaryEntry[] = [
  {
    name: 'Alpha-beta',
    spelled: 'alpha-beta',
    meaning:
      'Minimax that skips moves which cannot change the result. α is what MAX is already sure of, and β is what MIN can already hold MAX to.',
  },
  {
    name: 'Atomic weight',
    spelled: 'atomic weights?',
    meaning:
      'About how many ups a game is worth, where it is all small: either both players can move or neither can, at every position. With 2 or more, Left wins.',
  },
  {
    name: 'Backward induction',
    spelled: 'backward induction',
    meaning:
      'Solving a tree from its ends upward, with each player taking the move that pays them most. It needs perfect information.',
  },
  {
    name: 'Belief',
    spelled: 'beliefs?',
    meaning:
      'A player’s chances of being at each node of an information set, given that play has reached it.',
  },
  {
    name: 'Best play',
    spelled: 'best play',
    meaning:
      'Play in which the winner hurries, the loser delays, and nobody gives away a draw. In a game with scores, the margin comes first. “Wins in 7” counts the moves of both players; beside a move, it counts from after that move.',
  },
  {
    name: 'Best response',
    spelled: 'best (?:responses?|repl(?:y|ies))',
    meaning:
      'A strategy that pays its player most against what the others play. It is also called a best reply.',
  },
  {
    name: 'Birthday',
    spelled: 'birthdays?',
    meaning:
      'The day on which a value is first built. Zero is born on day 0, and each day brings the games whose options are already there.',
  },
  {
    name: 'Bound',
    meaning:
      'What is known of a node’s value after a cut: at least so much (≥) at a MAX node, or at most so much (≤) at a MIN node.',
  },
  {
    name: 'By choice',
    spelled: 'by choice',
    meaning: 'Of a win: it needs the right moves, and a wrong one can throw it away.',
  },
  { name: 'Certain', spelled: 'certain', meaning: 'Of a win: it comes whatever anyone plays.' },
  {
    name: 'Colon principle',
    spelled: 'colon principle',
    meaning:
      'In green Hackenbush, branches that meet at a vertex can be replaced by one stalk whose length is their nim-sum.',
  },
  {
    name: 'Continuum',
    spelled: 'continu(?:um|a)',
    meaning:
      'Infinitely many equilibria that run into one another, as when a player may mix in any proportion up to a limit.',
  },
  {
    name: 'Core',
    spelled: 'core',
    meaning:
      'The drawn positions of a game, which the Map shows as one region. Play leaves it only by a mistake.',
  },
  {
    name: 'Cut',
    spelled: 'pruning',
    meaning:
      'In alpha-beta: leaving a node’s other moves untried once α ≥ β. It is also called pruning. Some courses cut only when α > β.',
  },
  {
    name: 'Cycle',
    spelled: 'cycles?',
    meaning:
      'A line of play that comes back to a position that it has passed. Going round for ever is a draw.',
  },
  {
    name: 'Depth',
    spelled: 'depth(?! limit)',
    meaning:
      'Of a trap: how many moves the opponent’s win takes, after the trap move that loses most slowly.',
  },
  {
    name: 'Depth limit',
    spelled: 'depth limits?',
    meaning:
      'How many moves ahead a search looks. The nodes there count as leaves, and are valued by an evaluation.',
  },
  {
    name: 'Dominant strategy',
    spelled: 'dominant',
    meaning: 'One that pays more than each of a player’s others, whatever the opponents do.',
  },
  {
    name: 'Dominated',
    spelled: 'dominated',
    meaning:
      'Of a strategy: another, or a mix of others, pays more whatever the opponents do. It is weakly dominated if the other is never worse, and sometimes better.',
  },
  {
    name: 'Equilibrium',
    spelled: '(?:Nash )?equilibri(?:um|a)',
    meaning:
      'A Nash equilibrium is a strategy for each player, such that nobody gains by changing theirs alone. It is pure if nobody chooses at random. An extreme one is not a mixture of others in its continuum.',
  },
  {
    name: 'Equivalent',
    spelled: 'equivalent',
    meaning:
      'Two games are equivalent if either can stand for the other in any sum without changing who wins.',
  },
  { name: 'Escape', spelled: 'escapes', meaning: 'At a trap, a move that does not lose.' },
  {
    name: 'Evaluation',
    spelled: 'evaluations?',
    meaning:
      'A guess at what a position is worth to the player to move, made without looking ahead. A true win or loss outranks it.',
  },
  {
    name: 'Expectimax',
    spelled: 'expectimax',
    meaning:
      'Minimax in a tree with chance. A chance node is worth the average of its children, weighted by their probabilities.',
  },
  {
    name: 'Extreme equilibrium',
    spelled: 'extreme equilibri(?:um|a)',
    meaning:
      'An equilibrium that stands alone, or at a corner of a continuum. Every other is a mixture of these.',
  },
  {
    name: 'Fall chance',
    spelled: 'fall chances?',
    meaning:
      'The chance of a trap move by a model player who sees only a few moves ahead. They take the fastest win that they see, avoid the losses that they see, and otherwise choose evenly.',
  },
  {
    name: 'Generation',
    spelled: 'generations?',
    meaning: 'One level of the tree. The start is generation 1, so 5 moves span 6 generations.',
  },
  {
    name: 'Grundy value',
    spelled: 'Grundy values?',
    meaning:
      'In an impartial game, the mex of a position’s options’ values. A position of value 3 plays like a Nim heap of 3, written *3.',
  },
  {
    name: 'Impartial',
    spelled: 'impartial',
    meaning: 'Of a game: both players have the same moves from every position.',
  },
  {
    name: 'Information set',
    spelled: 'information sets?',
    meaning: 'Nodes of a tree that their player cannot tell apart, and so must treat alike.',
  },
  {
    name: 'Leaf',
    spelled: 'leaf',
    meaning:
      'A node whose value a search reads and does not work out: an end, or a node at the depth limit.',
  },
  {
    name: 'Lure chance',
    spelled: 'lure chances?',
    meaning:
      'The best chance of making that model player fall at one trap within a set number of moves from the start, without ever worsening your own outcome.',
  },
  {
    name: 'Margin',
    spelled: 'margins?',
    meaning:
      'In a game with scores: the final lead of the player to move, when both play for as many points as they can. Play that never ends counts as level.',
  },
  {
    name: 'Mean',
    spelled: 'mean values?',
    meaning: 'What a game is worth for each copy, when very many copies are played together.',
  },
  {
    name: 'Mex',
    spelled: 'mex',
    meaning: 'The least whole number, from 0 up, that is missing from a set.',
  },
  {
    name: 'Minimax',
    spelled: 'minimax',
    meaning:
      'A search that gives a MAX node the greatest of its children’s values, and a MIN node the least. It enters every node.',
  },
  {
    name: 'Misère',
    spelled: 'misère',
    meaning:
      'Play in which the usual loser wins. The usual way, where whoever cannot move loses, is normal play.',
  },
  {
    name: 'Mixed strategy',
    spelled: 'mixed strateg(?:y|ies)',
    meaning: 'A way of playing that leaves some choices to chance, with set probabilities.',
  },
  {
    name: 'Monte Carlo tree search',
    spelled: 'Monte Carlo(?: tree search)?|MCTS',
    meaning:
      'A search by rounds of four phases: select by mean + c √(ln N / n), expand one node, play on at random, and back the result up. A move has n visits, and its parent N.',
  },
  {
    name: 'Move ordering',
    spelled: 'move ordering',
    meaning:
      'The order in which a search tries moves. It never changes the value, but alpha-beta cuts most off when good moves come first.',
  },
  {
    name: 'N and P positions',
    spelled: '[NP] positions?',
    meaning: 'A position is N if the next player to move wins it, and P if the previous one does.',
  },
  {
    name: 'Network',
    spelled: 'network',
    meaning: 'A game drawn with each position once, however many plays reach it.',
  },
  {
    name: 'Nim-sum',
    spelled: 'nim-sums?',
    meaning:
      'Numbers added in binary with no carrying. It gives the value of a sum of impartial games.',
  },
  {
    name: 'Nimber',
    spelled: 'nimbers?',
    meaning:
      'The value of a Nim heap: *3 for a heap of 3. A position of Grundy value 3 is worth that nimber.',
  },
  {
    name: 'Normal form',
    spelled: 'normal form',
    meaning:
      'A game as a table, or matrix, with the payoffs for every choice of one strategy by each player.',
  },
  { name: 'Option', spelled: 'options', meaning: 'A position that one move reaches.' },
  { name: 'Outcome', meaning: 'Win, loss or draw for the player to move, with best play.' },
  {
    name: 'Outcome class',
    spelled: 'outcome class(?:es)?',
    meaning:
      'Who wins a partizan game: L for Left and R for Right, whoever starts; N for the first player, and P for the second.',
  },
  {
    name: 'Partizan',
    spelled: 'partizan',
    meaning: 'Of a game: its two players, Left and Right, have different moves.',
  },
  {
    name: 'Pathway',
    spelled: 'pathways?',
    meaning:
      'A line from the start to an end. The shortest and the longest are found as if both players helped.',
  },
  { name: 'Payoff', spelled: 'payoffs?', meaning: 'What a player gets at an end of a tree.' },
  {
    name: 'Perfect recall',
    spelled: '(?:im)?perfect recall',
    meaning: 'No player ever forgets what they knew or did.',
  },
  {
    name: 'Plan',
    spelled: 'rule of thumb',
    meaning: 'A rule of thumb, made of preferences in order, which is tried against every reply.',
  },
  {
    name: 'Playout',
    spelled: 'playouts?',
    meaning: 'In Monte Carlo tree search: random moves from a node to the end of the game.',
  },
  {
    name: 'Position',
    meaning:
      'All that matters for the rest of a game. In Chopsticks the hands of the player to move come first: (4,1) (3,2), or 41|32 for short. After “!” are the hands that may not be transferred back to.',
  },
  {
    name: 'Punishment',
    spelled: 'punishment',
    meaning: 'Best play after the trap move that loses most slowly.',
  },
  {
    name: 'Reduced strategy',
    spelled: '(?:reduced|full) strateg(?:y|ies)',
    meaning:
      'A full strategy picks a move at every one of a player’s information sets. A reduced one leaves out those that its own choices rule out.',
  },
  {
    name: 'Set-up',
    spelled: 'set-up',
    meaning: 'A shortest line from the start to a trap, on which nobody changes the outcome.',
  },
  {
    name: 'Simplicity',
    spelled: 'simplicity',
    meaning:
      'If a game’s options are numbers, with Left’s all below Right’s, it is the oldest number between them.',
  },
  { name: 'Slip', spelled: 'slip', meaning: 'A move that turns a win into a draw.' },
  {
    name: 'Sprague-Grundy theorem',
    spelled: 'Sprague-Grundy theorem',
    meaning: 'In normal play, every impartial game that must end is equivalent to one Nim heap.',
  },
  {
    name: 'Stop',
    spelled: '(?:left|right) stops?',
    meaning:
      'The number that a game comes to when one player starts, and both do their best until it is a number.',
  },
  {
    name: 'Strategy',
    spelled: 'strategy',
    meaning:
      'A move for one player at every turn that they may face. The Strategy view shows one that wins against every reply or, in a draw, never loses.',
  },
  {
    name: 'Study',
    meaning:
      'A file that holds the rules, the view, the line, your sums and your tree, and your bookmarks and notes.',
  },
  {
    name: 'Subgame',
    spelled: 'subgames?(?!-)',
    meaning:
      'A node with all that lies under it, provided that no information set reaches outside.',
  },
  {
    name: 'Subgame-perfect',
    spelled: 'subgame-perfect',
    meaning:
      'Of an equilibrium: it is one in every subgame too, even in those that play never reaches. So it rests on no empty threat.',
  },
  { name: 'Sum', meaning: 'Games played side by side, with each move made in any one of them.' },
  {
    name: 'Switch',
    meaning:
      'A game such as {4|1}, in which each player’s move is to a number, and Left’s is the greater.',
  },
  {
    name: 'Temperature',
    spelled: 'temperatures?',
    meaning:
      'How urgent a move is: the tax on moving at which nobody gains by it. A number’s is below 0.',
  },
  {
    name: 'Thermograph',
    spelled: 'thermographs?',
    meaning:
      'A game’s two stops, plotted against a tax on every move. They meet at its temperature, and go on upward as its mean.',
  },
  {
    name: 'Trap',
    spelled: 'traps?',
    meaning: 'A drawn or won position with a trap move, which lets the opponent force a win.',
  },
  {
    name: 'Value',
    spelled: '^Value',
    meaning:
      'In a partizan game: how many moves ahead Left is, such as 3/4, or else the simplest game of the same worth, such as {1|−1}.',
  },
  {
    name: 'Win region',
    spelled: 'win regions?',
    meaning: 'All the positions that one player wins.',
  },
  {
    name: 'Zero-sum',
    spelled: '(?:zero|constant)-sum',
    meaning:
      'Of a game: what one player gains, the other loses. Each can then make sure of one payoff, its minimax value. A constant sum comes to the same.',
  },
];

const LINKED = GLOSSARY.filter(({ spelled }) => spelled !== undefined);
const ANY_TERM = new RegExp(
  `\\b(?:${LINKED.map(({ spelled = '' }) => `(${spelled})`).join('|')})\\b`,
  'gi',
);

/** A text in runs, with the first mention of each term as a run of its own. */
export function markTerms(text: string): { text: string; term?: GlossaryEntry }[] {
  const runs: ReturnType<typeof markTerms> = [];
  let from = 0;
  for (const match of text.matchAll(ANY_TERM)) {
    const term = LINKED[match.indexOf(match[0], 1) - 1];
    if (runs.some((run) => run.term === term)) continue;
    runs.push({ text: text.slice(from, match.index) }, { text: match[0], term });
    from = match.index + match[0].length;
  }
  return [...runs, { text: text.slice(from) }];
}
