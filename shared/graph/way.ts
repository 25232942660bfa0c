import type { PositionRef } from './drawing/drawing';
import type { Way } from './results';

/** A way's positions, each with the parts that are played there. */
export function stepsAlong({
  line,
  parts,
  firstText,
}: Way): (PositionRef & { parts?: string[] })[] {
  return line.map(({ position, side }, step) => ({
    position: step === 0 ? (firstText ?? position) : position,
    side,
    parts: parts?.at(step),
  }));
}
