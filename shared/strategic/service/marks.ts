import { isZero, ONE, showExact, total } from '../../core/fraction';
import { leavesOf, reachChances, type Behaviour } from '../analysis/payoffs';
import { behaviourOf } from '../analysis/play';
import type { Picks } from '../model/source';
import { CHANCE, type TreeNode } from '../model/tree';
import type { Overlay } from '../results';
import type { SliceNode } from '../views/tree/slice';
import { playFor } from './chances';
import { countingOf } from './counting';
import { equilibriumAt } from './equilibria';
import { nodeOf, solutionOf, type OpenTree } from './open';
import { posedTree } from './search-exercise';
import { markSearch } from './search-marks';
import { pickedPlay } from './strategies';
import { showWorth } from './textbook';

export const LONGEST_NUMBER = 12;

/** What an overlay adds to a drawing: something at each node, and notes on how to read it. */
export interface Marking {
  at: (node: TreeNode) => Partial<SliceNode>;
  notes: string[];
  /** The nodes to draw, in prefix order, if the overlay arranges them itself. */
  shown?: TreeNode[];
  /** For a figure: those notes, less any about marks that its nodes do not have. */
  notesOn?: (nodes: SliceNode[]) => string[];
}

const UNMARKED: Marking = { at: () => ({}), notes: [] };

/** The branch that leads to a node, as a player's behaviour takes it or leaves it. */
function branchMarks({ parent, action }: TreeNode, behaviour: Behaviour): Partial<SliceNode> {
  const above = parent?.set;
  const chance = above && above.player !== CHANCE ? behaviour(above, action) : null;
  if (!chance) return {};
  if (isZero(chance)) return { weight: 'faint' };
  if (chance.equals(ONE)) return { weight: 'strong' };
  return { weight: 'strong', chance: showExact(chance, LONGEST_NUMBER) };
}

function markEquilibrium(open: OpenTree, index: number): Marking {
  const equilibrium = equilibriumAt(open, index);
  if (!equilibrium) return UNMARKED;
  const { play, threat } = equilibrium;
  const notes = [`Heavy branches are equilibrium ${index + 1}, with their chances where it mixes.`];
  if (threat) notes.push('Ringed: the subgame where it fails, and the threat in it.');
  return {
    notes,
    at: (node) => ({
      ...branchMarks(node, behaviourOf(play)),
      lit: threat !== null && (node === threat.subgame || node.set === threat.set),
    }),
  };
}

function markSolution(open: OpenTree, answers: boolean): Marking {
  if (!answers) return UNMARKED;
  const solution = solutionOf(open);
  if (!solution.method || open.tree.players.length === 0) return UNMARKED;
  if (solution.method === 'equilibrium') return markEquilibrium(open, 0);
  const { behaviour, byNode } = solution;
  const more = byNode
    ? 'and beside each node is what it is worth'
    : 'with their chances where it mixes';
  return {
    notes: [`Heavy branches are best play, ${more}.`],
    notesOn(nodes) {
      const heavy = nodes.filter(({ weight }) => weight === 'strong');
      const hasValues = nodes.some(({ note }) => note !== '');
      if (heavy.length === 0) return hasValues ? ['Beside each node is what it is worth.'] : [];
      const hasMore = hasValues || heavy.some(({ chance }) => chance !== '');
      return [`Heavy branches are best play${hasMore ? `, ${more}` : ''}.`];
    },
    at(node) {
      const { id, set } = node;
      const marks = branchMarks(node, behaviour);
      if (set && byNode) marks.note = showWorth(open, byNode[id], LONGEST_NUMBER);
      return marks;
    },
  };
}

/** The branches that the picked strategies allow or, with none picked, the solution. */
function markPicks(open: OpenTree, picks: Picks, answers: boolean): Marking {
  const { behaviour, picked } = pickedPlay(open, picks);
  const count = picked.filter(Boolean).length;
  if (count === 0) return markSolution(open, answers);
  const reach = reachChances(open.tree, behaviour);
  return {
    notes: [`Heavy branches can arise under the picked ${count > 1 ? 'strategies' : 'strategy'}.`],
    at: ({ id }) => ({ weight: isZero(reach[id]) ? 'faint' : 'strong' }),
  };
}

/** Those branches, and the probability of each end. */
function markChances(open: OpenTree, picks: Picks, answers: boolean): Marking {
  const branches = markPicks(open, picks, answers);
  const reach = reachChances(open.tree, playFor(open, picks, answers).behaviour);
  const addsUp = total(leavesOf(open.tree).map(({ id }) => reach[id])).equals(ONE);
  const condition = addsUp ? '' : ', if the players steer toward it';
  const note = `After each end is its probability${condition}.`;
  return {
    notes: [...branches.notes, note],
    notesOn: (nodes) => [
      ...(branches.notesOn?.(nodes) ?? branches.notes),
      ...(nodes.some(({ player }) => player === null) ? [note] : []),
    ],
    at(node) {
      const marks = branches.at(node);
      if (node.set || isZero(reach[node.id])) return marks;
      return { ...marks, note: showExact(reach[node.id], LONGEST_NUMBER) };
    },
  };
}

function markCount(open: OpenTree, player: number, step: number): Marking {
  const counting = player < open.tree.players.length ? countingOf(open, player) : null;
  if (!counting) return UNMARKED;
  const name = open.overview.players[player];
  return {
    notes: [`Counting ${name}’s reduced strategies: + marks a sum, and × a product.`],
    at(node) {
      const count = counting.at(node);
      if (!count || count.step > step) return {};
      return {
        note: count.text,
        countedAt: count.step,
        lit: count.step === step && node.set !== null,
      };
    },
  };
}

/** A player in mid-game sees only their information set. At the end they see the whole play. */
function markPlay(reached: TreeNode): Marking {
  if (reached.set) {
    return {
      notes: ['You are at one of the ringed nodes.'],
      at: ({ set }) => ({ lit: set === reached.set }),
    };
  }
  const path = new Set<TreeNode>();
  for (let node: TreeNode | null = reached; node; node = node.parent) path.add(node);
  return {
    notes: ['The heavy line is how the game went.'],
    at: (node) => ({ weight: path.has(node) ? 'strong' : 'faint', lit: node === reached }),
  };
}

export function markOverlay(open: OpenTree, overlay: Overlay, answers: boolean): Marking {
  switch (overlay.kind) {
    case 'none':
      return markSolution(open, answers);
    case 'equilibrium':
      return answers ? markEquilibrium(open, overlay.index) : UNMARKED;
    case 'chance':
      return markChances(open, overlay.picks, answers);
    case 'strategies':
      return pickedPlay(open, overlay.picks).picked.every(Boolean)
        ? markChances(open, overlay.picks, answers)
        : markPicks(open, overlay.picks, answers);
    case 'count':
      return markCount(open, overlay.player, overlay.step);
    case 'search':
      return markSearch(open, overlay);
    case 'posed':
      return { ...posedTree(open, overlay), notes: [] };
    case 'play':
      return markPlay(nodeOf(open, overlay.node));
  }
}
