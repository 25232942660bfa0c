// A program that holds one column as decimals writes 2.0 there, and 2 in the other.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { placeIn, redraft, type GraphDraft } from '../draft';
import { MISSING_VALUE } from '../fields';

/** A leading zero makes a name a string of digits, such as 007. */
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]\d\d?)?$/i;
/** A number that is written with more than it needs. */
export const SPARE_DIGITS = /\.\d*0(?!\d)|\de[+-]\d/i;

function plainSpelling(name: string): string {
  if (/e/i.test(name)) return String(Number(name));
  return name.includes('.') ? name.replace(/\.?0+$/, '') : name;
}

/** By position: the one with the shortest spelling of the same number, where that is another. */
function respellings({ labels }: GraphDraft): Map<number, number> {
  const spellings = labels.map(plainSpelling);
  const shortest = new Map<string, number>();
  spellings.forEach((spelling, position) => {
    const known = shortest.get(spelling);
    if (known === undefined || labels[position].length < labels[known].length)
      shortest.set(spelling, position);
  });
  const merges = new Map<number, number>();
  spellings.forEach((spelling, position) => {
    const into = shortest.get(spelling) ?? position;
    if (labels[into] !== labels[position]) merges.set(position, into);
  });
  return merges;
}

/** A list's position can still be asked for by its other spelling. */
function merged(draft: GraphDraft, merges: Map<number, number>): GraphDraft {
  if (!draft.isList) return redraft(draft, merges);
  const keys = [...draft.keys];
  for (const [position, into] of merges) keys[into] = draft.keys[position];
  return redraft({ ...draft, keys }, merges);
}

/** Where every position is a number, 2 and 2.0 are one. But 1.1 and 1.10 are two, as sections are. */
export function withNumbersMerged(draft: GraphDraft, answers: Answers): GraphDraft {
  const { name, labels, lines } = draft;
  const isNumber = (label: string): boolean => NUMBER.test(label);
  const fits = (label: string): boolean => isNumber(label) || MISSING_VALUE.test(label);
  if (draft.literal.size > 0 || !labels.every(fits)) return draft;
  if (!labels.some((label) => SPARE_DIGITS.test(label))) return draft;

  const all = respellings(draft);
  const whole = new Map([...all].filter(([position]) => !/\.\d*[1-9]\d*$/.test(labels[position])));
  const pair = ([position, into]: [number, number]): string =>
    `${placeIn(name, lines[position], lines[into])}: ${quote(labels[into])} and ${quote(labels[position])}`;

  const stored = draft.isList && labels.every(isNumber) ? all : new Map<number, number>();
  const differing = [...all].find(([position]) => stored.has(position) !== whole.has(position));
  if (differing) {
    const [then, now] = stored === all ? ['one position', 'two'] : ['two positions', 'one'];
    const describe = (): string =>
      `${pair(differing)} are ${then}, and today they would be ${now}.`;
    if (answers.keepsStored('numbers', describe)) return merged(draft, stored);
  }

  // Unless all the decimals have three places, 1.000 may be a thousand.
  const thousand = [...whole].find(([position]) => /^-?[1-9]\d{0,2}\.000$/.test(labels[position]));
  if (!thousand || whole.size > 2) return merged(draft, whole);
  const reading = answers.choose(
    `${pair(thousand)} are one number, unless the point marks thousands. Are they one position?`,
    [
      {
        name: 'decimal-point',
        label: 'One position',
        preview: () => ({ words: 'The point is a decimal point.' }),
      },
      {
        name: 'thousands',
        label: 'Two positions',
        preview: () => ({ words: 'The point marks thousands.' }),
      },
    ],
    'decimal-point',
  );
  if (reading === 'decimal-point') return merged(draft, whole);
  return { ...draft, literal: new Set(whole.keys()) };
}
