import { zoomed } from '../figure/graphics';
import { NODE_FONT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import type { TextStyle } from '../figure/shapes';
import type { Block, Explanation, StepsBlock } from './explanation';
import { blockChart, stepBlock, type ChartBlock } from './explanation-charts';
import {
  chartFigure,
  describeStep,
  joinSentences,
  rulesOf,
  type Figure,
  type Subject,
} from './figure';
import { figureParts, headingPieces, paragraphPieces, type Piece } from './pieces';
import { legendGraphic } from './prose';
import { tablePieces } from './table-figure';

/** The width of the charts in an explanation. */
const WIDTH = 660;
const GAP = 8;
const BODY: TextStyle = { size: NODE_FONT, colour: LIGHT.ink };
/** So many pictures stand in a row. */
const FRAMES_ACROSS = 2;

/** Many pictures come a row at a time, so that a page may end between rows. */
function rowsOf(block: ChartBlock): ChartBlock[] {
  if (block.kind !== 'frames') return [block];
  const rows: ChartBlock[] = [];
  for (let first = 0; first < block.frames.length; first += FRAMES_ACROSS)
    rows.push({ ...block, frames: block.frames.slice(first, first + FRAMES_ACROSS) });
  return rows;
}

function chartPieces(block: ChartBlock, width: number): Piece[] {
  const chart = blockChart(block, LIGHT);
  const drawing = { ...zoomed(chart, Math.min(1, width / chart.width)), gap: GAP };
  if (chart.key.length === 0) return [drawing];
  const legend = legendGraphic([{ title: chart.title, entries: chart.key }], width);
  return [{ ...drawing, keepWithNext: true }, legend];
}

function piecesOf(block: Block, width: number): Piece[] {
  if (typeof block === 'string') return paragraphPieces(block, width, BODY, GAP);
  if (block.kind === 'steps') {
    return block.steps.flatMap(({ words }, step) => [
      ...paragraphPieces(words, width, BODY, GAP).map((line) => ({ ...line, keepWithNext: true })),
      ...chartPieces({ ...stepBlock(block, step), large: false }, width),
    ]);
  }
  if (block.kind === 'table')
    return [
      ...headingPieces(block.name, width, NODE_FONT, GAP),
      ...tablePieces(block.table, width, 2),
    ];
  return rowsOf(block).flatMap((row) => chartPieces(row, width));
}

/** Explanations one under another. */
export function explanationFigure(
  title: string,
  explanations: Explanation[],
  subject: Subject,
): Figure {
  return {
    title: joinSentences(`${subject.title}.`, title),
    caption: rulesOf(subject),
    legend: [],
    layOut(room) {
      const width = Math.min(room?.width ?? WIDTH, 1.1 * WIDTH);
      const pieces = explanations.flatMap((explanation) => [
        ...headingPieces(explanation.title, width, NODE_FONT + 1.5, 2 * GAP),
        ...explanation.blocks.flatMap((block) => piecesOf(block, width)),
      ]);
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
