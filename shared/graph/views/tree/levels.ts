import { pluralise } from '../../../core/text';
import { branchesOf, generationCount } from '../../drawing/branches';
import type { Drawing } from '../../drawing/drawing';
import type { Marks } from '../../drawing/painter';
import { checkStepCount, type ReplayDefinition, type ReplayStep } from '../../drawing/replay';

function levelSteps(view: Drawing, marks: Marks): ReplayStep[] {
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

export const LEVELS: ReplayDefinition = {
  name: 'levels',
  label: 'The generations, one by one',
  neutral: true,
  steps: levelSteps,
};
