// A search as figures: one step, every step as a slide, and the tree before it is searched.
import { badInput } from '../../../core/errors';
import { checkPageCount, describeStep, type Figure } from '../../../document/figure';
import type { Look } from '../../../document/look';
import { PHASES } from '../../../search/monte-carlo-trace';
import { algorithmNames } from '../../../search/settings';
import type { Overlay, SearchStep, TreeDrawing } from '../../results';
import type { TreeFigureSubject, TreeViewDefinition } from '../definition';
import { sliceFigure, sliceFrames, type SliceFrame, type SliceSource } from '../tree/figure';

/** Monte Carlo's slides show so many rounds phase by phase. */
const ROUNDS_IN_PHASES = 4;

/** The phases of the first rounds, and then the ends of rounds 5, 10, 20, 50 and so on, and of the last. */
export function monteCarloSlides(rounds: number): number[] {
  const first = Math.min(rounds, ROUNDS_IN_PHASES);
  const steps = Array.from({ length: first * PHASES.length + 1 }, (_, step) => step);
  const later: number[] = [];
  for (let power = 1; power < rounds; power *= 10) later.push(power, 2 * power, 5 * power);
  const chosen = [...later.filter((round) => round < rounds), rounds];
  return [
    ...steps,
    ...chosen.filter((round) => round > first).map((round) => round * PHASES.length),
  ];
}

function searchOf({ screen }: TreeFigureSubject): SearchStep {
  if (screen?.overlay?.kind !== 'search') throw badInput('No search is open.');
  const { settings, folds, step } = screen.overlay;
  return { settings, folds, step };
}

async function sourceOf(
  subject: TreeFigureSubject,
  overlay: Overlay,
  { positions }: Look,
): Promise<SliceSource> {
  const { ask, direction, overview } = subject;
  const { folds } = searchOf(subject);
  const request = { folds, overlay, positions, answers: false, generations: null };
  return { ...(await ask('treeDrawing', request)), direction, title: overview.title, words: '' };
}

/** Every step has the same layout, so a frame only changes the marks. */
function frameOf({ slice }: TreeDrawing, words: string): SliceFrame {
  const nodes = new Map(slice.nodes.map((node) => [node.id, node]));
  return {
    words,
    mark(placed) {
      const { search, note, remarks, weight, lit } = nodes.get(placed.id) ?? placed;
      return { ...placed, search, note, remarks, weight, lit };
    },
  };
}

function titleOf(algorithm: string, tree: string): string {
  if (tree.toLowerCase().startsWith(algorithm.toLowerCase())) return tree;
  return tree === '' ? `${algorithm} search` : `${algorithm} search: ${tree}`;
}

async function stepFigures(
  subject: TreeFigureSubject,
  steps: number[],
  look: Look,
): Promise<Figure[]> {
  const search = searchOf(subject);
  const drawingAt = (step: number): Promise<SliceSource> =>
    sourceOf(subject, { kind: 'search', ...search, step }, look);
  const frames: SliceFrame[] = [];
  for (const wanted of steps) {
    const report = await subject.ask('treeSearchStep', { ...search, step: wanted });
    const { step, lastStep, sentence } = report;
    // Monte Carlo's sentences are numbered by round.
    const isNumbered = step > 0 && search.settings.algorithm !== 'mcts';
    const words = isNumbered ? describeStep(step, lastStep, sentence) : sentence;
    frames.push(frameOf(await drawingAt(step), words));
  }
  const { title, hasChance } = subject.overview;
  const algorithm = algorithmNames(hasChance)[search.settings.algorithm];
  const source = { ...(await drawingAt(0)), title: titleOf(algorithm, title) };
  return sliceFrames(source, frames).map((figure) => ({ ...figure, isNarrated: true }));
}

async function slides(subject: TreeFigureSubject, look: Look): Promise<Figure[]> {
  const search = searchOf(subject);
  const { algorithm, rounds } = search.settings;
  if (algorithm === 'mcts') return stepFigures(subject, monteCarloSlides(rounds), look);
  const { lastStep } = await subject.ask('treeSearchStep', search);
  checkPageCount(lastStep + 1, 'Export one step, or draw fewer generations.');
  const steps = Array.from({ length: lastStep + 1 }, (_, step) => step);
  return stepFigures(subject, steps, look);
}

export const search: TreeViewDefinition = {
  flags: ['positions', 'search'],
  figures: (subject) => [
    {
      id: 'view',
      label: 'This step of the search',
      suffix: 'search',
      draw: (look) => stepFigures(subject, [searchOf(subject).step], look),
    },
    {
      id: 'search steps',
      label: 'The search, step by step',
      suffix: 'search-steps',
      steps: true,
      slides: true,
      draw: (look) => slides(subject, look),
    },
    {
      id: 'unsearched',
      label: 'The tree, with no search on it',
      draw: async (look) => [sliceFigure(await sourceOf(subject, { kind: 'none' }, look))],
    },
  ],
};
