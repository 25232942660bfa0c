import { formatCount, formatHugeCount, formatList, pluralise } from '../core/text';
import { reportOf, sectionBlock, type Article } from '../document/article';
import type { Block, Caption, TableBlock } from '../document/blocks';
import { joinSentences } from '../document/figure';
import { captionFor, referring } from '../document/outline';
import type { TableData } from '../document/table';
import type { TreeFacts, TreeOverview } from './results';
import { envelopeFigure } from './views/envelope/chart';
import { curvesFigure } from './views/replies/chart';
import { generationCount } from './views/tree/slice';
import { sliceFigure } from './views/tree/figure';
import { equilibriaTable, normalFormTable, strategyCountTable } from './views/tables';

// Writes up a tree with chance. The facts come from the worker, and only their wording is here.

const TREE_SECTIONS = {
  rules: 'The rules',
  verdict: 'The verdict',
  counts: 'The counts',
  solution: 'The solution',
  equilibria: 'The equilibria',
  outcomes: 'The outcomes and their chances',
  matrix: 'The normal form, if it is small',
  appendix: 'The whole tree',
};

/** A matrix has no one solution to follow, and no tree worth counting. */
const MATRIX_SECTIONS = {
  rules: 'The rules',
  matrix: 'The matrix',
  verdict: 'The verdict',
  equilibria: 'The equilibria',
  working: 'The working',
};

type TreeSection = keyof typeof TREE_SECTIONS | keyof typeof MATRIX_SECTIONS;

export const TREE_SECTION_NAMES = Object.keys({ ...TREE_SECTIONS, ...MATRIX_SECTIONS });

/** The label of each section that suits a game, in order. */
export function treeSections({ matrix }: TreeOverview): Record<string, string> {
  return matrix ? MATRIX_SECTIONS : TREE_SECTIONS;
}

function table(data: TableData, caption: Caption): TableBlock {
  return { kind: 'table', table: data, caption };
}

function describePlayers(overview: TreeOverview): string {
  const { players, matrix, perfectInformation, perfectRecall } = overview;
  if (players.length === 0) return 'There are no players.';
  const who = `The ${players.length > 1 ? 'players are' : 'player is'} ${formatList(players)}.`;
  if (matrix) return `${who} Each chooses one strategy, without seeing what else is chosen.`;
  if (perfectInformation) return `${who} Nothing is hidden: information is perfect.`;
  return `${who} Some information is hidden, and recall is ${perfectRecall ? 'perfect' : 'imperfect'}.`;
}

function rulesBlocks({ overview, rules }: TreeFacts): Block[] {
  const stated = rules === '' ? [] : [rules];
  return [sectionBlock('The rules'), ...stated, describePlayers(overview)];
}

function verdictBlocks({ solution }: TreeFacts): Block[] {
  return [
    sectionBlock('The verdict'),
    joinSentences(solution.verdict, ...(solution.solved ? [] : solution.paragraphs)),
  ];
}

function countBlocks({ overview }: TreeFacts): Block[] {
  const { nodes, leaves, depth, players, reducedStrategies } = overview;
  const size = `The tree has ${pluralise(nodes, 'node')} and ${pluralise(leaves, 'end')}, and its longest play has ${pluralise(depth, 'move')}.`;
  if (players.length === 0) return [sectionBlock('The counts'), size];
  const terms = joinSentences(
    'A full strategy picks a move at each of a player’s information sets.',
    reducedStrategies
      ? 'A reduced one picks only where its own choices can lead.'
      : 'Recall is imperfect, so reduced strategies are not counted.',
  );
  const counts = strategyCountTable(overview, formatHugeCount);
  const caption = captionFor('Table', 'The players’ strategies');
  return [
    sectionBlock('The counts'),
    size,
    referring`${terms} ${caption} has the counts.`,
    table(counts, caption),
  ];
}

function solutionBlocks({ solution }: TreeFacts): Block[] {
  const heading = sectionBlock('The solution');
  const about = joinSentences(...solution.paragraphs);
  if (solution.table.rows.length === 0) return [heading, about];
  const caption = captionFor('Table', 'The solution');
  return [heading, referring`${about} ${caption} gives the play.`, table(solution.table, caption)];
}

function equilibriumBlocks({ overview, equilibria }: TreeFacts): Block[] {
  if (!equilibria) return [];
  const details = equilibria.first.flatMap((each, index): Block[] => {
    const play = captionFor('Table', `The play in equilibrium ${index + 1}`);
    return [
      { kind: 'subsection', text: `Equilibrium ${index + 1}` },
      referring`${each.threat?.words ?? 'It is subgame-perfect.'} ${play} gives the play.`,
      table(each.table, play),
    ];
  });
  const caption = captionFor('Table', 'The equilibria');
  return [
    sectionBlock('The equilibria'),
    referring`${joinSentences(equilibria.verdict, equilibria.extent)} See ${caption}.`,
    table(equilibriaTable(equilibria, overview), caption),
    ...details,
  ];
}

function outcomeBlocks({ overview, chances }: TreeFacts): Block[] {
  const { basis, expected, outcomes } = chances;
  const heading = sectionBlock('The outcomes and their chances');
  if (!outcomes || !expected)
    return [heading, 'These depend on what the players choose, and the game is not solved.'];
  const shares = overview.players.map((name, player) => `${name} gets ${expected[player]}`);
  const about = joinSentences(
    basis.trim(),
    shares.length > 0 && `On average, ${formatList(shares)}.`,
  );
  const caption = captionFor('Table', 'The outcomes');
  return [
    heading,
    referring`${caption} gives the chance of each outcome. ${about}`,
    table({ ...outcomes, numeric: [2, 3] }, caption),
  ];
}

function matrixBlocks({ overview, normalForm }: TreeFacts): Block[] {
  const { players, reducedStrategies, strategies } = overview;
  if (players.length === 0) return [];
  const form = reducedStrategies ? 'The reduced normal form' : 'The normal form';
  const name = overview.matrix ? 'The matrix' : form;
  if (!normalForm) {
    const size = (reducedStrategies ?? strategies)
      .map((count) => formatHugeCount(count))
      .join(' by ');
    // A section with nothing in it would only lengthen the contents.
    return [`${name} has ${size} strategies, and is too large to print.`];
  }
  const equilibria = normalForm.cells.filter(({ best }) => best.every(Boolean)).length;
  const about = joinSentences(
    players.length > 1 && `Payoffs are in the order ${players.join(', ')}.`,
    `It has ${equilibria === 0 ? 'no pure equilibrium' : pluralise(equilibria, 'pure equilibrium', 'pure equilibria')}.`,
  );
  const caption = captionFor('Table', name);
  const grid = table(normalFormTable(normalForm, overview, { answers: true }), caption);
  return [
    sectionBlock(name),
    referring`Each row of ${caption} is a strategy of ${players[0]}. ${about}`,
    { ...grid, isGrid: true },
  ];
}

function workingBlocks({ overview, dominance, replies }: TreeFacts): Block[] {
  if (!dominance) return [];
  const removals: Block[] = [
    sectionBlock('The working'),
    { kind: 'subsection', text: 'Dominated strategies' },
    ...dominance.steps.map(({ words }) => words),
    dominance.conclusion,
  ];
  if (!replies) return removals;
  const figure = replies.curves
    ? curvesFigure(replies, overview)
    : envelopeFigure(replies, overview);
  const caption = captionFor('Figure', figure.title.replace(`${overview.title}. `, ''));
  return [
    ...removals,
    { kind: 'subsection', text: 'Best replies' },
    referring`${caption} shows the best replies to each mixture.`,
    { kind: 'figure', figure: { ...figure, title: '' }, caption },
  ];
}

function appendixBlocks({ overview, appendix: slice }: TreeFacts): Block[] {
  const figure = sliceFigure({ slice, overflows: false, direction: 'auto', title: '', words: '' });
  if (slice.nodes.length === overview.nodes)
    return [
      sectionBlock(`Appendix: the whole tree, of ${pluralise(overview.nodes, 'node')}`),
      { kind: 'figure', figure, caption: captionFor('Figure', 'The whole tree') },
    ];
  return [
    sectionBlock(`Appendix: the first ${pluralise(generationCount(slice), 'generation')}`),
    `With ${formatCount(overview.nodes)} nodes, the whole tree is too large to print here.`,
    { kind: 'figure', figure, caption: captionFor('Figure', 'The top of the tree') },
  ];
}

export function treeArticle(facts: TreeFacts, sections: readonly string[]): Article {
  const writers: Record<TreeSection, (facts: TreeFacts) => Block[]> = {
    rules: rulesBlocks,
    verdict: verdictBlocks,
    counts: countBlocks,
    // Why there is none is said once, and with the verdict if that is there.
    solution: facts.solution.solved || !sections.includes('verdict') ? solutionBlocks : () => [],
    equilibria: equilibriumBlocks,
    outcomes: outcomeBlocks,
    matrix: matrixBlocks,
    working: workingBlocks,
    appendix: appendixBlocks,
  };
  const suitable = Object.keys(treeSections(facts.overview)) as TreeSection[];
  const wanted = suitable.filter((name) => sections.includes(name));
  const blocks = wanted.flatMap((name) => writers[name](facts));
  return reportOf(facts.overview.title, blocks);
}
