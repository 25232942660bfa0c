// Where the positions of a user's rules have gone, now that the rules have been edited.
import { parse as parseJson } from 'jsonc-parser';
import { unlessRefused } from '../../core/errors';
import { isReached } from '../solver/explore';
import type { Solution } from '../solver/solve';
import type { GraphParams } from './methods';

/** A position as it was known. */
type Sought = GraphParams<'relocate'>['positions'][number];

/** What a position is called now. */
export interface Relocated {
  position: string;
  /** With its mover. Absent if that is as it was. */
  named?: string;
  key?: string;
}

/** The kind of value that some JSON is, and for an object, the names of its fields. */
function shapeOf(key: string): string {
  const shape = (value: unknown): unknown => {
    if (Array.isArray(value)) return [];
    return typeof value === 'object' && value !== null ? Object.keys(value) : typeof value;
  };
  return JSON.stringify(shape(parseJson(key)));
}

function relocateOne(solution: Solution, { position: text, key, side }: Sought): Relocated {
  const { game } = solution;
  const reached = (position: number | undefined): position is number =>
    position !== undefined && isReached(solution, position);
  const at = (position: number): Relocated => ({
    position: game.format(position),
    named: game.format(position, side),
    key: game.keys?.of(position),
  });

  const byKey = key === undefined ? undefined : game.keys?.find(key, side ?? game.first);
  if (reached(byKey)) return at(byKey);
  const byText = unlessRefused(() => game.parse(text))?.position;
  if (!reached(byText)) return { position: text, key };
  // The rules may hold their positions in a new form, and still call them the same.
  const found = at(byText);
  if (key === undefined || shapeOf(key) !== shapeOf(found.key ?? key)) return found;
  // Its text has passed to another position, so it is told apart as shared labels are.
  const apart = `${text} ‹${key}›`;
  return { position: apart, named: apart, key };
}

/** A position is known first by its JSON, which no label changes, and then by its text. */
export function relocate(solution: Solution, positions: Sought[]): Relocated[] {
  return positions.map((sought) => relocateOne(solution, sought));
}
