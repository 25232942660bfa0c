import { NODE_FONT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { piecesOf, type Sizes } from './article';
import type { Block, Explanation, StepsBlock } from './blocks';
import { blockChart, stepBlock } from './explanation-charts';
import {
  chartFigure,
  describeStep,
  joinSentences,
  rulesOf,
  type Figure,
  type Subject,
} from './figure';
import { figureParts } from './pieces';

/** The width of the charts in an explanation. */
const WIDTH = 660;
const SIZES: Sizes = { body: NODE_FONT, subsection: NODE_FONT + 1.5, gap: 8 };

/** Explanations one under another. */
export function explanationFigure(
  title: string,
  explanations: Explanation[],
  subject: Subject,
): Figure {
  const blocks = explanations.flatMap((each): Block[] => [
    { kind: 'subsection', text: each.title },
    ...each.blocks,
  ]);
  return {
    title: joinSentences(`${subject.title}.`, title),
    caption: rulesOf(subject),
    legend: [],
    layOut(room) {
      const width = Math.min(room?.width ?? WIDTH, 1.1 * WIDTH);
      const pieces = blocks.flatMap((block) => piecesOf(block, width, SIZES));
      return figureParts(pieces, room);
    },
  };
}

/** One frame for each step of a block. */
export function stepFigures(block: StepsBlock, subject: Subject): Figure[] {
  return block.steps.map(({ words }, step) => ({
    ...chartFigure(blockChart(stepBlock(block, step), LIGHT), subject),
    step: describeStep(step + 1, block.steps.length, words),
  }));
}
