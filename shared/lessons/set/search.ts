import { Answers } from '../../core/reading';
import { searchSettingsSchema, type SearchSettings } from '../../search/settings';
import { efgOf, readSearchTree } from '../../strategic/formats/search-tree';
import type { TreeSource } from '../../strategic/model/source';
import { foldsFrom, tabFor } from '../../study/strategic-state';
import { builtIn, type Lesson, type StepSetting } from '../lesson';

/** A nested list as a tree, with MAX at the root. */
export function listTree(name: string, list: string): TreeSource {
  return { name, efg: efgOf(readSearchTree(list, name, new Answers())) };
}

const wide = listTree('Three by three', '[[5,8,6],[3,9,7],[10,2,4]]');
const deep = listTree('Three moves deep', '[[[2,6],[8,1]],[[4,3],[9,5]]]');
const ragged = listTree('An uneven tree', '[[[4,1],[7,2,9]],[[3,[6,0]],8],[5,[2,6]]]');
const nim = { ...builtIn('nim', { heaps: '2,4' }), searchFrom: '' };

const FINISHED = Number.MAX_SAFE_INTEGER;
const USUAL = searchSettingsSchema.parse({});

function searching(tree: TreeSource, settings: Partial<SearchSettings>, step = 0): StepSetting {
  const search = { ...USUAL, ...settings };
  const searchTab = tabFor(search);
  // A game branches too widely for more than its first moves to fit beside the lesson.
  const folds = { ...foldsFrom(0), levels: 'game' in tree ? 1 : null };
  return { tree, state: { searching: true, search, searchStep: step, searchTab, folds } };
}

export const search: Lesson = {
  name: 'search',
  title: 'Minimax and alpha-beta',
  about: 'How a program searches a tree, and how it is fooled.',
  cover: 'in-a-row',
  steps: [
    {
      title: 'Minimax',
      scene: searching(wide, { algorithm: 'minimax' }),
      text: [
        'Each leaf has one number. MAX wants it high, and MIN wants it low. Minimax goes down to the leaves from the left, and works back: a MAX node is worth the greatest of its children, and a MIN node the least.',
        'Step forward with the arrows under the tree. The search reads all {{plays}} leaves, and finds that the root is worth {{payoff A}}.',
      ],
    },
    {
      title: 'Work back yourself',
      scene: { tree: deep },
      text: ['Begin with the nodes just above the leaves, and mind whose turn it is at each.'],
      exercise: { kind: 'search', asks: 'values', settings: USUAL, root: 0 },
    },
    {
      title: 'Alpha-beta',
      scene: searching(wide, {}),
      text: [
        'Alpha-beta carries two numbers down the tree. α is what MAX is already sure of, and β is what MIN can already hold MAX to. Once α ≥ β at a node, best play need never come there, so its other moves are cut off.',
        'Step through it. It reads {{leavesRead given}} leaves of the {{plays}}, and finds the same value. A node with a cut has only a bound, written with ≤ or ≥.',
      ],
    },
    {
      title: 'Find the cuts',
      scene: { tree: deep },
      text: ['This is the tree that you valued. A cut may take a whole branch with it.'],
      exercise: { kind: 'search', asks: 'cuts', settings: USUAL, root: 0 },
    },
    {
      title: 'Follow α and β',
      scene: { tree: ragged },
      text: [
        'The root starts with α = −∞ and β = +∞. Each node begins with its parent’s pair as it then stands, and hands back only a value.',
      ],
      exercise: { kind: 'search', asks: 'window', settings: USUAL, root: 0, node: 12 },
    },
    {
      title: 'Order matters',
      scene: searching(wide, { order: 'best' }, FINISHED),
      text: [
        'The sooner a good move is found, the more it cuts off. With the best move first at every node, alpha-beta reads {{leavesRead best}} leaves here. With the worst first, it reads {{leavesRead worst}}. Change the order beside the tree, and compare.',
        'In a large tree, the best move ordering leaves about the square root of minimax’s work. So in the same time, a program can look twice as far ahead.',
      ],
    },
    {
      title: 'A search that is fooled',
      scene: searching(nim, { algorithm: 'minimax', depth: 1, evaluation: 'sum(p)' }, FINISHED),
      text: [
        'Most games are too large to search to the end. So a program stops at a depth limit, and guesses there with an evaluation. This is Nim, and the guess is that it is good to have many counters left when it is your turn.',
        'Looking one move ahead, the search picks “{{picked}}”, which loses. Looking to the end, it picks “{{picked unlimited}}”, which wins. Raise “Moves ahead”, beside the tree, until it is no longer fooled.',
      ],
    },
    {
      title: 'Monte Carlo',
      scene: searching(nim, { algorithm: 'mcts', rounds: 300 }),
      text: [
        'Monte Carlo tree search needs no evaluation. Each round selects a promising line, expands it by one node, makes a playout of random moves, and backs the result up. Step through a few rounds, and watch the visits and the means.',
        'A mean is MAX’s, from 0 to 1, so MAX selects a high one and MIN a low one. A bonus favours the moves that have been tried least.',
        'Its first choices are guesses. After {{rounds}}, it picks “{{picked}}”, which is the winning move.',
      ],
    },
  ],
};
