import { pluralise } from '../../core/text';
import { checkPageCount, describeStep, joinSentences, type Figure } from '../../document/figure';
import type { Look } from '../../document/look';
import { branchesOf, generationCount } from '../drawing/branches';
import { NO_HIGHLIGHTS, type Highlights } from '../drawing/highlights';
import { Labelling } from '../drawing/labelling';
import { Locator } from '../drawing/locate';
import type { Marks } from '../drawing/painter';
import type { View } from '../drawing/drawing';
import { marksUnder, viewFrames, type MarkedView, type ReplayStep } from './view-figure';

// All the steps of whatever replays in a view, as the frames of one figure.

export const REPLAY_NAMES = ['labelling', 'levels', 'trap'] as const;
export type ReplayName = (typeof REPLAY_NAMES)[number];

/** The replays that a view has, with the most usual first. */
export function replaysOf({ form }: View): ReplayName[] {
  const byForm: Record<View['form'], ReplayName[]> = {
    network: ['labelling'],
    table: ['labelling'],
    tree: ['levels', 'labelling'],
    figure: ['trap'],
    map: [],
  };
  return byForm[form];
}

const REGIONS_ONLY: Highlights = { ...NO_HIGHLIGHTS, regions: true };

function checkStepCount(count: number): void {
  checkPageCount(count, 'Export one step, or the steps of a smaller game.');
}

/** `classes` words the reasons in N and P. */
function labellingSteps(view: View, { features, colourBy }: Marks, classes: boolean): ReplayStep[] {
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

function levelSteps(view: View, marks: Marks): ReplayStep[] {
  const branches = branchesOf(view);
  const count = generationCount(view);
  checkStepCount(count);
  return Array.from({ length: count }, (_, last) => {
    const shown = branches.filter(({ depth }) => depth <= last);
    const added = shown.filter(({ depth }) => depth === last).length;
    return {
      marks,
      shown: new Set(shown.map(({ node }) => node.id)),
      words: `Generation ${last + 1} of ${count} has ${pluralise(added, 'node')}.`,
    };
  });
}

function trapSteps(view: View, marks: Marks): ReplayStep[] {
  const locator = new Locator(view);
  const { choices = [], punishment = [] } = view.story ?? {};
  const line = locator.pathTo(punishment.at(-1) ?? choices[0]);
  checkStepCount(line.length);
  const decision = line.findIndex(({ id }) => id === view.story?.decision);
  return line.map((node, step) => {
    const before = step > 0 ? line[step - 1] : undefined;
    const move = before && `${before.player}: ${locator.edge(before.id, node.id)?.label ?? ''}.`;
    const remarks = {
      [decision]: `This is the trap, with ${node.player} to move.`,
      [decision + 1]: 'That is the trap move.',
    };
    const walked = line.slice(0, step + 1);
    const reached = [...walked.map(({ id }) => id), ...(step >= decision ? choices : [])];
    return {
      marks: {
        ...marks,
        walked,
        cursor: step,
        chosen: node,
        chosenName: undefined,
        unlabelled: new Set(view.nodes.map(({ id }) => id).filter((id) => !reached.includes(id))),
      },
      words: describeStep(
        step + 1,
        line.length,
        joinSentences(move ?? `It begins at ${node.named}.`, remarks[step]),
      ),
    };
  });
}

export function replayFigures(
  name: ReplayName,
  source: MarkedView,
  look: Look,
  classes: boolean,
): Figure[] {
  return viewFrames(source, look, (view) => {
    if (name === 'labelling') return labellingSteps(view, source.marks, classes);
    return name === 'levels'
      ? levelSteps(view, marksUnder(look, view, source.marks))
      : trapSteps(view, source.marks);
  });
}
