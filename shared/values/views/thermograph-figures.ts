import {
  chartFigure,
  describeStep,
  joinSentences,
  type Figure,
  type Subject,
} from '../../document/figure';
import { figureParts } from '../../document/pieces';
import type { Chart } from '../../figure/chart';
import { NODE_FONT } from '../../figure/metrics';
import { LIGHT, type Palette } from '../../figure/palette';
import { group, label } from '../../figure/shapes';
import { typeset } from '../algebra/print';
import type { Cooling, TemperatureReport } from '../results';
import { heatWords } from './heat-words';
import {
  LAST_STEP,
  spanOf,
  stepWords,
  thermographChart,
  type ThermographLook,
} from './thermograph-chart';

const WHOLE = { title: 'The thermograph', width: 430, height: 280 };
const PART = { width: 220, height: 190 };
const HEADING = 38;
const NATURAL_ACROSS = 3;

export function wholeChart(
  report: TemperatureReport,
  look: Pick<ThermographLook, 'step' | 'cooling'>,
  palette: Palette,
): Chart {
  return thermographChart(report.thermograph, { ...WHOLE, ...look }, palette);
}

/** All to one scale. */
export function partCharts({ parts }: TemperatureReport, palette: Palette): Chart[] {
  const span = Math.max(...parts.map(({ thermograph }) => spanOf(thermograph)));
  return parts.map(({ thermograph }, index) =>
    thermographChart(thermograph, { ...PART, title: `Part ${index + 1}`, span }, palette),
  );
}

export function coolingWords({ taxLabel, value, stops: [left, right] }: Cooling): string {
  const stops = left === right ? '' : `, which stops at ${left} or ${right}`;
  return `Cooled by ${taxLabel}, it is ${value}${stops}.`;
}

export function thermographFigure(
  report: TemperatureReport,
  subject: Subject,
  cooling?: Cooling,
): Figure {
  const words = joinSentences(heatWords(report.heat), cooling && coolingWords(cooling));
  return chartFigure(wholeChart(report, { cooling }, LIGHT), { ...subject, words });
}

export function thermographFrames(report: TemperatureReport, subject: Subject): Figure[] {
  return Array.from({ length: LAST_STEP + 1 }, (_, step) => ({
    ...chartFigure(wholeChart(report, { step }, LIGHT), { ...subject, words: '' }),
    step: describeStep(step + 1, LAST_STEP + 1, stepWords(report.thermograph, step)),
  }));
}

export function partsThermographs(report: TemperatureReport, { title }: Subject): Figure {
  const charts = partCharts(report, LIGHT);
  const cells = report.parts.map(({ text, heat, hottest }, index) => {
    const style = { size: NODE_FONT, colour: LIGHT.ink, bold: hottest };
    const finding = `temperature ${typeset(heat.temperature)}${hottest ? ', the hottest' : ''}`;
    return [
      label(PART.width / 2, 9, `${index + 1}. ${text.length > 26 ? '' : text}`, style),
      label(PART.width / 2, 26, finding, style),
      group(charts[index].shapes, { x: 0, y: HEADING }),
    ];
  });
  const key = (charts.find((chart) => chart.key.length > 1) ?? charts[0]).key;
  return {
    title: `${title}. The parts’ thermographs`,
    caption: report.advice.join(' '),
    legend: [{ title: 'Key', entries: key }],
    layOut(room) {
      const across = room ? Math.max(1, Math.floor(room.width / PART.width)) : NATURAL_ACROSS;
      const rows = Array.from({ length: Math.ceil(cells.length / across) }, (_, row) => {
        const own = cells.slice(row * across, (row + 1) * across);
        const shapes = own.map((cell, place) => group(cell, { x: place * PART.width, y: 0 }));
        return { width: own.length * PART.width, height: HEADING + PART.height, shapes, gap: 10 };
      });
      return figureParts(rows, room);
    },
  };
}
