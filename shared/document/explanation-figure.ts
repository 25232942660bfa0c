import type { Block, Explanation } from './explanation';
import { blockChart, stepBlock } from './explanation-charts';
import { composeFigure, rulesOf, type Figure, type Subject } from '../figure/figure';
import { Flow } from '../figure/flow';
import { element, roundCoordinate } from '../figure/markup';
import { NODE_FONT, rectBetween } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { drawTable } from './table-figure';

const WIDTH = 660;
const GAP = 8;

interface Piece {
  svg: string;
  width: number;
  height: number;
}

function flowPiece(fill: (flow: Flow) => void): Piece {
  const flow = new Flow(WIDTH, LIGHT);
  fill(flow);
  return { svg: flow.svg, width: WIDTH, height: flow.height };
}

function piecesOf(block: Block): Piece[] {
  if (typeof block === 'string')
    return [flowPiece((flow) => flow.paragraph(block, NODE_FONT, false))];
  if (block.kind === 'steps')
    return block.steps.flatMap(({ words }, step) =>
      [words, { ...stepBlock(block, step), large: false }].flatMap(piecesOf),
    );
  if (block.kind === 'table') {
    const marked = new Set(block.marked.map(String));
    const look = (...cell: number[]): { tone: 'second' } | undefined =>
      marked.has(String(cell)) ? { tone: 'second' } : undefined;
    return [drawTable({ heading: block.name, table: block.table, look })];
  }
  const { markup, width, height, key, title } = blockChart(block, LIGHT);
  const legend =
    key.length > 0 ? [flowPiece((flow) => flow.legendGroup({ title, entries: key }))] : [];
  return [{ svg: markup, width, height }, ...legend];
}

/** Explanations one under another, as a page. */
export function explanationFigure(
  title: string,
  explanations: Explanation[],
  subject: Subject,
): Figure {
  const pieces = explanations.flatMap((explanation) => [
    { svg: '', width: 0, height: 0 },
    flowPiece((flow) => flow.paragraph(explanation.title, NODE_FONT + 1.5, true)),
    ...explanation.blocks.flatMap(piecesOf),
  ]);
  let content = '';
  let top = 0;
  for (const { svg, height } of pieces) {
    content += element('g', { transform: `translate(0 ${roundCoordinate(top)})` }, svg);
    top += height + GAP;
  }
  return composeFigure({
    content,
    title: `${subject.title}. ${title}`,
    notes: [rulesOf(subject)],
    legend: [],
    crop: rectBetween(0, 0, Math.max(WIDTH, ...pieces.map(({ width }) => width)), top),
  });
}
