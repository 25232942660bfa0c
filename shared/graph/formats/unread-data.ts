// Columns and keys that are not read, but that would change the game if they were.

const ENDING_HEADING =
  /(^|[^a-z])(outcomes?|results?|endings?|winner|payoffs?|terminal|utility)($|[^a-z])/i;
const ENDING_WORD = /^(win|wins|won|loss|lose|loses|lost|draw|drawn|tie|tied)$/i;
const TURN_HEADING = /^(player|mover|turn|side|to[ _-]?move|prob|probability|chance)$/i;

export function namesEndings(heading: string): boolean {
  return ENDING_HEADING.test(heading);
}

export function isEndingWord(text: string): boolean {
  return ENDING_WORD.test(text);
}

export function namesTurns(heading: string): boolean {
  return TURN_HEADING.test(heading);
}
