import { formatList } from '../core/text';
import type { GameListing } from '../graph/model/definition';
import type { Overview } from '../graph/results';

// A game's rules for a reader who has only a sheet of paper. A question may be about any position,
// so they must not speak of the start.

/** The games whose rules in words do not begin with a sentence on the start. */
const WITHOUT_START = ['chopsticks', 'in-a-row', 'script', 'graph', 'board'];
const OCTAL_CODES: Partial<Record<string, string>> = { kayles: '0.77', dawson: '0.137' };
const LEAVINGS = ['as a whole row', 'from the end of a longer row', 'from the middle of a row'];

function octalRule(code: string): string {
  const digits = Array.from(code.replace(/^0?\./, ''), Number);
  const ways = digits.flatMap((digit, index) => {
    const places = LEAVINGS.filter((_, bit) => (digit & (1 << bit)) !== 0);
    const pins = index === 0 ? 'one pin' : `${index + 1} neighbouring pins`;
    if (places.length === 0) return [];
    return `${pins} ${places.length === LEAVINGS.length ? 'from anywhere' : formatList(places, 'or')}`;
  });
  return `A move takes ${ways.join('; or ')}. A gap splits a row in two.`;
}

/** How to move in each game that an expression names. */
export function rulesOfParts(expression: string, games: readonly GameListing[]): string[] {
  const rules = Array.from(expression.matchAll(/([a-z]+)\(([^()]*)/g), ([, name, inside]) => {
    const listing = games.find(({ notations }) => notations.some((each) => each.name === name));
    const title = listing?.notations.find((each) => each.name === name)?.title;
    if (!listing || title === undefined) return [];
    if (listing.name === 'octal')
      return `${title}: ${octalRule(OCTAL_CODES[name] ?? inside.split(',')[0])}`;
    if (name !== 'bricks') return `${title}: ${listing.about}`;
    const amounts = /\[(.*)\]/.exec(inside)?.[1].split(/, ?/) ?? ['1', '2'];
    return `${title}: Take ${formatList(amounts, 'or')} bricks.`;
  });
  const colours = expression.includes('hackenbush')
    ? ['Left’s edges are blue and solid, Right’s are orange and hollow, and green ones are dotted.']
    : [];
  return [...new Set(rules.flat()), ...colours];
}

function wordsWithoutStart({ game, words }: Overview): string {
  const sentences = words.split(/(?<=\.) (?=[A-Z])/).slice(WITHOUT_START.includes(game) ? 0 : 1);
  return sentences
    .filter((sentence) => !sentence.startsWith('Each hand starts with'))
    .join(' ')
    .replace(/(Left|Right) starts, and whoever/, 'Whoever')
    .replace('A is X and starts.', 'A is X.');
}

/** Most games' presets are named after their starts. */
export function titleWithoutStart({ game, title, rules }: Overview, listing?: GameListing): string {
  if (!listing || WITHOUT_START.includes(game)) return title;
  return rules.misere === true ? `${listing.title}, misère` : listing.title;
}

/** For the heading of a question in the window, which lists the moves itself. */
export function rulesInBrief(overview: Overview, listing: GameListing): string {
  const code = overview.game === 'octal' ? ` Code ${String(overview.rules.code)}.` : '';
  return `${titleWithoutStart(overview, listing)}.${code} ${wordsWithoutStart(overview)}`;
}

export function rulesOfPlay(overview: Overview, games: readonly GameListing[]): string {
  const { game, title, rules } = overview;
  const listing = games.find(({ name }) => name === game);
  const rest = wordsWithoutStart(overview);
  if (!listing || ['script', 'graph', 'board'].includes(game)) return `${title}. ${rest}`;
  if (game === 'sum') return [rest, ...rulesOfParts(String(rules.parts), games)].join(' ');
  const move = game === 'octal' ? octalRule(String(rules.code)) : listing.about;
  return rest.includes(move) ? `${listing.title}. ${rest}` : `${listing.title}. ${move} ${rest}`;
}
