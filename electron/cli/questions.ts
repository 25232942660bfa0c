import { Option, type Command } from 'commander';
import type { Fault } from '../../shared/conditions/fault';
import { badInput, quote, type PlyscopeError } from '../../shared/core/errors';
import { LIMITS } from '../../shared/core/limits';
import { SIDES, playerLetter, type Side } from '../../shared/core/players';
import { formatCount, formatList } from '../../shared/core/text';
import type { TableData } from '../../shared/document/table';
import type { CheatSheet, Matches } from '../../shared/graph/answers';
import type { Overview } from '../../shared/graph/results';
import type { Condition } from '../../shared/graph/schemas';
import { graphService } from '../../shared/graph/service';
import type { OpenGame } from '../../shared/graph/service/open';
import { matchesTable, matchesVerdict } from '../../shared/graph/words/conditions';
import {
  sheetAssurance,
  sheetInstruction,
  sheetTable,
  sheetTitle,
} from '../../shared/graph/views/cheat-sheet/words';
import { moveVerdict } from '../../shared/graph/words/verdict';
import { alignColumns } from './columns';
import { heading } from './heading';
import { wholeNumber } from './whole-number';

// Conditions, claims and cheat sheets, as flags and as reports for people.

const { queries } = graphService;

export function conditionOf(text: string, claim: boolean): Condition {
  if (text.length <= LIMITS.conditionLength) return { text, claim };
  throw badInput(`A condition can have up to ${formatCount(LIMITS.conditionLength)} characters.`);
}

/** A fault is shown under the text, at its column. */
export function faultError(text: string, { from, to, message }: Fault): PlyscopeError {
  const marker = ' '.repeat(from) + '^'.repeat(Math.max(1, to - from));
  return badInput(`${message}\n  ${text.replace(/\s/g, ' ')}\n  ${marker}`);
}

export function matchesFor(open: OpenGame, condition: Condition, limit: number): Matches {
  const answer = queries.matches(open, { condition, limit });
  if ('fault' in answer) throw faultError(condition.text, answer.fault);
  return answer;
}

export function listLines({ columns, rows }: TableData): string[] {
  const header = (columns ?? []).map((column) => column.toLowerCase());
  return rows.length === 0 ? [] : alignColumns([header, ...rows]);
}

export function queryReport(open: OpenGame, matches: Matches): string {
  const { count, positions } = matches;
  const which = positions.length < count ? ` The ${positions.length} nearest the start:` : '';
  return [
    ...heading(open),
    matchesVerdict(matches) + which,
    ...listLines(matchesTable(positions)),
  ].join('\n');
}

export function checkReport(open: OpenGame, matches: Matches): string {
  const lines = [...heading(open), matchesVerdict(matches)];
  if (matches.absence !== undefined) lines.push(matches.absence);
  const first = matches.positions.at(0);
  if (first) {
    const verdict = `${open.overview.whose} ${moveVerdict(first.outcome, first).replace('at once', 'as it stands')}`;
    lines.push(`The counterexample nearest the end is ${first.position}, where ${verdict}.`);
  }
  return lines.join('\n');
}

export interface SheetFlags {
  side?: string;
  sight?: number;
  seconds?: number;
}

export function sheetOptions(): Option[] {
  return [
    new Option('--side <side>', 'whose cheat sheet, A or B; the winner’s by default, or else A’s'),
    new Option('--sight <K>', 'how many moves the player sees ahead; 2 by default').argParser(
      wholeNumber(1, LIMITS.sight, 2),
    ),
    new Option(
      '--seconds <N>',
      `how long to search for a shorter sheet; ${LIMITS.sheetSeconds} by default`,
    ).argParser(wholeNumber(0, LIMITS.searchSeconds, 60)),
  ];
}

export function takingSheet(command: Command): Command {
  for (const option of sheetOptions()) command.addOption(option);
  return command;
}

/** A side by its name or, where the sides are Left and Right, as A and B too. */
function sideNamed(typed: string, { sides, partizan }: Overview): Side {
  const name = typed.trim().toLowerCase();
  const namesOf = (side: Side): string[] => [
    sides[side],
    ...(partizan ? [playerLetter(side), sides[side][0]] : []),
  ];
  const side = SIDES.find((each) => namesOf(each).some((known) => known.toLowerCase() === name));
  if (side !== undefined) return side;
  throw badInput(`There is no side ${quote(typed)}. Use ${formatList(sides.map(quote), 'or')}.`);
}

export function sheetFor(
  open: OpenGame,
  { side, sight = 2, seconds = LIMITS.sheetSeconds }: SheetFlags,
): Promise<CheatSheet> {
  return queries.cheatSheet(open, {
    side: side === undefined ? null : sideNamed(side, open.overview),
    habit: { sight },
    seconds,
  });
}

export function sheetReport(open: OpenGame, sheet: CheatSheet): string {
  const { sides } = open.overview;
  const title = `${sheetTitle(sheet, sides)}.`;
  if (sheet.goal === null)
    return [...heading(open), title, sheetInstruction(sheet, sides)].join('\n');
  return [
    ...heading(open),
    title,
    `${sheet.rule} ${sheetInstruction(sheet, sides)}`,
    ...listLines(sheetTable(sheet)),
    sheetAssurance(sheet),
  ].join('\n');
}
