// A program that holds one column as decimals writes 2.0 there, and 2 in the other.

import { quote } from '../../core/errors';
import type { WarningList } from '../../core/warning-list';
import type { GraphBuilder } from '../model/move-graph';
import { eachBodyRow, type MoveTable } from './move-table';

/** A leading zero makes a name a string of digits, such as 007. */
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]\d\d?)?$/i;
const SPARE_DIGITS = /\.\d*0(?!\d)|\de[+-]\d/i;

/** Whether every position is a number, and some number may be spelt in two ways. */
export function hasNumberNames(table: MoveTable): boolean {
  if (!SPARE_DIGITS.test(table.text)) return false;
  const { from, to } = table.columns;
  const fits = (name = ''): boolean => name === '' || NUMBER.test(name);
  let allFit = true;
  eachBodyRow(table, ({ cells }, stop) => {
    allFit = fits(cells[from]) && fits(cells[to]);
    if (!allFit) stop();
  });
  return allFit;
}

function plainSpelling(name: string): string {
  if (/e/i.test(name)) return String(Number(name));
  return name.includes('.') ? name.replace(/\.?0+$/, '') : name;
}

/** The same text for all the spellings of a number. Any other name is left as it is. */
export function commonSpelling(name: string): string {
  return NUMBER.test(name) ? plainSpelling(name) : name;
}

/** 1.10 may be the tenth part of 1, and 1.000 may be a thousand. */
function isDoubtful(spelling: string): boolean {
  return /\.(000|\d*[1-9]0+)$/.test(spelling);
}

/** Gives every spelling of a number the same position. */
export class NumberNames {
  /** By position. It is shown in the one spelling, and can be asked for in the other too. */
  readonly shortest: string[] = [];
  readonly longest: string[] = [];

  constructor(
    private readonly graph: GraphBuilder,
    private readonly warnings: WarningList,
  ) {}

  position(name: string, place: () => string): number {
    const { shortest, longest } = this;
    const position = this.graph.position(plainSpelling(name));
    if (position === shortest.length) {
      shortest.push(name);
      longest.push(name);
    }
    if (name === shortest[position] || name === longest[position]) return position;
    if (name.length < shortest[position].length) shortest[position] = name;
    else longest[position] = name;
    if (isDoubtful(longest[position])) {
      this.warnings.add(
        'one number',
        () =>
          `${place()}: ${quote(shortest[position])} and ${quote(longest[position])} were read as one position, since every name is a number. If they are two, put an apostrophe before the longer.`,
      );
    }
    return position;
  }
}
