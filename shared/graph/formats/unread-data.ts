// Columns and keys that are not read, but that would change the game if they were.

const ENDING_HEADING =
  /(^|[^a-z])(outcomes?|results?|endings?|winner|payoffs?|terminal|utility)($|[^a-z])/i;
/** These may as well be about a move, so they count only where the move ends the game. */
const SCORE_HEADING =
  /(^|[^a-z])(scores?|values?|points|rewards?|w ?\/ ?[ld]|wins?|won|loss|lose|lost|draw|drawn|tie)($|[^a-z])/i;
const ENDING_WORD = /^(win|wins|won|loss|lose|loses|lost|draw|drawn|tie|tied)$/i;
const TURN_HEADING = /^(player|mover|turn|side|to[ _-]?move|prob|probability|chance)$/i;

export function namesEndings(heading: string): boolean {
  return ENDING_HEADING.test(heading);
}

export function namesScores(heading: string): boolean {
  return SCORE_HEADING.test(heading);
}

export function isEndingWord(text: string): boolean {
  return ENDING_WORD.test(text);
}

export function namesTurns(heading: string): boolean {
  return TURN_HEADING.test(heading);
}

/** Whether two headings are the same but for a number, as “To”, “To 2” and “to.1” are. */
export function repeatsHeading(heading: string, other: string): boolean {
  const stem = (text: string): string => text.toLowerCase().replace(/[ _.(-]{0,3}\d{1,3}\)?$/, '');
  return stem(heading) === stem(other);
}

/** Whether this is the header of the table of moves that a tree is exported as. */
export function isTreeHeader(headings: string[]): boolean {
  return headings.join() === 'from,to,move,probability,solution';
}

/** Whether these are the keys of the GraphML that a tree is exported as. */
export function hasTreeKeys(keys: string[]): boolean {
  return keys.includes('information_set') && keys.includes('payoffs');
}

export function exportedTreeWarning(name: string): string {
  return `${name} is an exported tree with payoffs. It was read as bare moves, with two players taking turns and every end a loss, so this is not the tree’s solution. Open the tree’s .efg file instead.`;
}
