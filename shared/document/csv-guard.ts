// A spreadsheet turns some texts into numbers, dates or formulas. An apostrophe before one stops that.

const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';

/** How the texts begin that a spreadsheet would not keep. */
const CONVERTED = [
  // A formula.
  /[=+\-@\t\r]/,
  // A number in accountants' brackets, such as (4,1).
  /\([\d.,\s]+\)\s*$/,
  // Digits with separators, which may be a date, a time or a grouped number.
  /\d[\d.,:/\-\s]*$/,
  // .5, 1e5, 50% and $5.
  /[$€£¥]?\s?\.?\d[\d.,]*(?:e[+-]?\d+)?\s?[%$€£¥]?\s*$/,
  // 5 pm, and 2024-01-05T10:30.
  /\d[\d:]*(?:\s?[ap]m|\s[ap])\s*$/,
  /\d{4}-\d\d-\d\dT[\d:.]+Z?\s*$/,
  // Jan 5, and 5-Jan-24.
  new RegExp(`${MONTH}[\\s.,/-]*\\d[\\d\\s.,:/-]*$`),
  new RegExp(`\\d+[\\s./-]*${MONTH}[\\d\\s.,:/-]*$`),
  /(?:true|false)\s*$/,
  /#(?:n\/a|name\?|(?:div\/0|null|num|ref|value)!)\s*$/,
];

/** A text's own apostrophes are passed over, so that '007 is guarded too, and stays apart from 007. */
const GUARDABLE = new RegExp(`^'*\\s*(?:${CONVERTED.map(({ source }) => source).join('|')})`, 'i');

/** A spreadsheet shows these just as they are written. */
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,14})$/;

export function addGuard(text: string): string {
  return !WHOLE_NUMBER.test(text) && GUARDABLE.test(text) ? `'${text}` : text;
}

export function removeGuard(cell: string): string {
  return cell.startsWith("'") && GUARDABLE.test(cell) ? cell.slice(1) : cell;
}
