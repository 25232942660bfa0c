// Drawing a line into pixels costs far more than finding where it goes, and in a dense network
// thousands cover the same pixels. As parts of one path they are drawn over those pixels only once.
import type { Path, Shape } from './shapes';

/** Fewer lines than this are quick anyway, and keep the darker shade where two cross. */
const MIN_JOINED = 1500;

function isPlainLine(shape: Shape): shape is Path {
  return shape.kind === 'path' && !shape.closed && shape.fill === undefined && !shape.dash?.length;
}

function haveOnePen(a: Path, b: Path): boolean {
  const isSameStroke = a.stroke === b.stroke && a.strokeWidth === b.strokeWidth;
  return isSameStroke && a.opacity === b.opacity && a.roundEnds === b.roundEnds;
}

/** The same shapes, with each long run of lines in one pen as a single path. */
export function withLinesJoined(shapes: readonly Shape[]): Shape[] {
  const result: Shape[] = [];
  let run: Path[] = [];
  function endRun(): void {
    if (run.length < MIN_JOINED) result.push(...run);
    else result.push({ ...run[0], steps: run.flatMap(({ steps }) => steps) });
    run = [];
  }
  for (const shape of shapes) {
    if (run.length > 0 && !(isPlainLine(shape) && haveOnePen(shape, run[0]))) endRun();
    if (isPlainLine(shape)) run.push(shape);
    else if (shape.kind === 'group')
      result.push({ ...shape, shapes: withLinesJoined(shape.shapes) });
    else result.push(shape);
  }
  endRun();
  return result;
}
