// What a file says of its positions beside their moves: in a column of a list, or under a key in GraphML.

/** What a field holds, as far as its heading shows. */
export type Role =
  /** How the game ends for the player to move. */
  | 'ending'
  /** How the game ends, though not for whom. */
  | 'result'
  /** A number that may be about a move, and matters only where the game ends. */
  | 'value'
  | 'score'
  | 'turn'
  | 'chance'
  /** The names of moves. */
  | 'name'
  | 'other';

const HEADINGS: [Role, RegExp][] = [
  ['ending', /^ending$/],
  ['result', /\b(outcomes?|results?|endings?|winners?|terminal)\b/],
  ['score', /\b(scores?|points|rewards?|payoffs?|utility|utilities)\b/],
  ['chance', /^p$|\b(prob|probs|probability|probabilities|chance|odds|likelihood)\b/],
  [
    'turn',
    /\b(players?|spieler|joueur|jugador|mover|turn|side|who|whose|owner|agent|to ?move)\b|^by$/,
  ],
  ['value', /\b(values?|w [ld]|wins?|won|loss|lose|lost|draw|drawn|tie)\b/],
];

export function roleOf(heading: string): Role {
  const words = heading
    .replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'other';
}

/** What programs write in a cell that is empty. */
export const MISSING_VALUE = /^(NaN|nan|NA|<NA>|[Nn]\/[Aa]|NULL|#N\/A)$/;

const MENTIONS_RESULT = /(?<![a-z])(wins?|won|loss|loses?|lost|draw|drawn|tied?)(?![a-z])/i;

/** What the two sides are usually called. */
const SIDE = /^([ABLRXO]|left|right|white|max|min|first|second|(p|player ?)[12ab])$/i;

export function mentionsResult(text: string): boolean {
  return MENTIONS_RESULT.test(text);
}

export interface Entry {
  /** The position that it is about. For a move, that is the one which the move reaches. */
  position: number;
  /** Where that move was made. For an entry on a position, it is that position. */
  source: number;
  text: string;
  line: number;
}

export interface DraftField {
  heading: string;
  /** As a sentence names it: the column “result”. */
  title: string;
  role: Role;
  /** Only those that may change the game. */
  entries: Entry[];
  /** Whether any was passed over as having nothing to do with winning. */
  hasOtherText: boolean;
  /** The first entry, for as long as all of them name a side. */
  side?: Entry | null;
}

export function newField(title: string, heading: string, role = roleOf(heading)): DraftField {
  return { heading, title, role, entries: [], hasOtherText: false };
}

/** A field that names nothing but sides says who moves, whatever its heading. */
export function withSidesAsTurns(field: DraftField): DraftField {
  return field.side ? { ...field, role: 'turn', entries: [field.side] } : field;
}

/** Whether a game of positions has no place for what it holds. */
export function isForeign({ role }: DraftField): boolean {
  return role === 'turn' || role === 'chance' || role === 'score';
}

export function addEntry(field: DraftField, entry: Entry): void {
  const { text } = entry;
  if (text === '' || text === 'None' || MISSING_VALUE.test(text)) return;
  if (field.role === 'other' && field.side !== null)
    field.side =
      SIDE.test(text) || (field.side && /^black$/i.test(text)) ? (field.side ?? entry) : null;
  const isFreeText = field.role === 'name' || field.role === 'other';
  if (isFreeText && !mentionsResult(text)) field.hasOtherText = true;
  else if (!isForeign(field) || field.entries.length === 0) field.entries.push(entry);
}
