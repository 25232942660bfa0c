import { describeStep, joinSentences } from '../../../document/figure';
import { Locator } from '../../drawing/locate';
import type { Marks } from '../../drawing/painter';
import { checkStepCount, type ReplayDefinition, type ReplayStep } from '../../drawing/replay';
import type { TrapView } from './place';

function trapSteps(view: TrapView, marks: Marks): ReplayStep[] {
  const locator = new Locator(view);
  const { choices, punishment } = view.story;
  const line = locator.pathTo(punishment.at(-1) ?? choices[0]);
  checkStepCount(line.length);
  const decision = line.findIndex(({ id }) => id === view.story.decision);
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

export const TRAP_REPLAY: ReplayDefinition = {
  name: 'trap',
  label: 'Every step of the trap',
  steps: trapSteps,
};
