import { describeStep, joinSentences, type Figure } from '../../../document/figure';
import type { DominanceReport, NormalFormReport, TreeOverview } from '../../results';
import { matrixFigure } from '../matrix/figure';
import type { MatrixMarks } from '../tables';

/** After so many strategies have been removed. */
export function dominanceMarks(
  { steps }: DominanceReport,
  { players }: TreeOverview,
  step: number,
): MatrixMarks {
  const taken = steps.slice(0, step);
  const last = taken.at(-1);
  return {
    answers: false,
    removed: players.map((_, player) =>
      taken.filter((each) => each.player === player).map(({ strategy }) => strategy),
    ),
    beating: players.map((_, player) => (last?.player === player ? last.by : [])),
  };
}

export function dominanceWords({ steps, conclusion }: DominanceReport, step: number): string {
  const opening =
    steps.length > 0 &&
    'Every strategy is still in play. Look for one that another, or a mix of others, always beats.';
  return joinSentences(
    step > 0 ? steps[step - 1].words : opening,
    step === steps.length && conclusion,
  );
}

export function dominanceFrames(
  form: NormalFormReport,
  overview: TreeOverview,
  report: DominanceReport,
): Figure[] {
  const last = report.steps.length;
  return Array.from({ length: last + 1 }, (_, step) => ({
    ...matrixFigure(form, overview, dominanceMarks(report, overview, step)),
    step: describeStep(step, last, dominanceWords(report, step)),
  }));
}
