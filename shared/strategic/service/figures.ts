import { badInput } from '../../core/errors';
import type { Figure } from '../../document/figure';
import type { Look } from '../../document/look';
import type { SearchStep } from '../results';
import { TREE_FIGURE_VIEWS, type TreeFigureView } from '../views';
import type { Ask, TreeFigureSubject } from '../views/definition';
import { equilibriumReport } from './equilibria';
import type { OpenTree } from './open';

/** A figure of a whole tree, as the command line asks for one. */
export interface TreeFigureRequest {
  view: TreeFigureView;
  look: Look;
  /** Whether every step is wanted as a frame of its own. */
  steps: boolean;
  /** The index of one to mark. */
  equilibrium?: number;
  /** The search to draw. */
  search?: SearchStep;
}

function markedEquilibrium(open: OpenTree, index: number): TreeFigureSubject['marked'] {
  const report = equilibriumReport(open, { index, reduced: true });
  if (!report) throw badInput('There is no such equilibrium.');
  return { index, mix: report.mix };
}

export function treeFigures(
  open: OpenTree,
  ask: Ask,
  { view, look, steps, equilibrium, search }: TreeFigureRequest,
): Promise<Figure[]> {
  const { overview } = open;
  const definition = TREE_FIGURE_VIEWS[view];
  const marked = equilibrium === undefined ? undefined : markedEquilibrium(open, equilibrium);
  const screen: TreeFigureSubject['screen'] = search && {
    folds: search.folds,
    overlay: { kind: 'search', ...search },
    removals: 0,
  };
  const figures = definition.figures({
    overview,
    ask,
    direction: 'auto',
    reduced: true,
    marked,
    screen,
  });
  const figure = steps ? figures.find((each) => each.steps) : figures[0];
  if (!figure) throw badInput(`The ${view} has no steps.`);
  if (!look.answers && !definition.flags.includes('answers'))
    throw badInput('This view is made of answers, so they cannot be left out of it.');
  return figure.draw(look);
}
