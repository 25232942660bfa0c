// The steps of whatever replays in a drawing, as the frames of one figure.
import { checkPageCount, describeStep } from '../../document/figure';
import type { Drawing } from './drawing';
import { REGIONS_ONLY } from './highlights';
import { Labelling } from './labelling';
import { Locator } from './locate';
import type { Marks } from './painter';

/** One frame of a replay. */
export interface ReplayStep {
  marks: Marks;
  words?: string;
  /** The ids of the nodes that are drawn so far. All, if not given. */
  shown?: ReadonlySet<string>;
}

export interface ReplayDefinition {
  name: string;
  /** In the export dialog. */
  label: string;
  /** Whether its steps can be shown without the answers. */
  neutral?: boolean;
  /** `classes` words any reasons in N and P. */
  steps(view: Drawing, marks: Marks, classes: boolean): ReplayStep[];
}

export function checkStepCount(count: number): void {
  checkPageCount(count, 'Export one step, or the steps of a smaller game.');
}

function labellingSteps(
  view: Drawing,
  { features, colourBy }: Marks,
  classes: boolean,
): ReplayStep[] {
  const labelling = new Labelling(new Locator(view));
  checkStepCount(labelling.steps + 1);
  return Array.from({ length: labelling.steps + 1 }, (_, step) => ({
    marks: {
      features,
      colourBy,
      highlights: REGIONS_ONLY,
      walked: [],
      chosen: labelling.node(step),
      unlabelled: labelling.unlabelled(step),
    },
    words: describeStep(step, labelling.steps, labelling.reason(step, classes)),
  }));
}

export const LABELLING: ReplayDefinition = {
  name: 'labelling',
  label: 'Every step of the labelling',
  steps: labellingSteps,
};
