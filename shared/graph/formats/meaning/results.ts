// Words such as “win” or “B wins” say how a game ends, but not always for whom.
import { quote } from '../../../core/errors';
import { opposite, type Outcome } from '../../../core/players';
import type { Answers, ReadingOffer } from '../../../core/reading';
import { isEnd, placeIn, targetsOf, type GraphDraft } from '../draft';
import type { Entry, DraftField } from '../fields';
import { nameOfField, offerToLeaveOut, slugOf } from './offers';

/** An entry with what it means for the player to move at its position. */
export interface Ending extends Entry {
  outcome: Outcome;
}

/** An entry as it reads. `player` is whose outcome it is, if it names one. */
interface Result extends Ending {
  player?: string;
}

/** A reading, and how it turns a result into an ending. */
interface ResultOffer extends Omit<ReadingOffer<string>, 'preview'> {
  outcomeOf: (result: Result) => Outcome;
}

const PREVIEWED_ENDS = 4;
const NOTHING_DECIDED = 'Whoever has no move loses.';

const WORDS: [Outcome, RegExp][] = [
  ['win', /^(win|wins|won)$/i],
  ['loss', /^(loss|lose|loses|lost)$/i],
  ['draw', /^(draw|drawn|tie|tied)$/i],
];

export function outcomeIn(word: string): Outcome | undefined {
  return WORDS.find(([, pattern]) => pattern.test(word))?.[0];
}

/** What “win”, “Draw 2”, “A wins” or “win for A” says. */
function resultIn(text: string): Pick<Result, 'outcome' | 'player'> | undefined {
  const words = text.replace(/(?<=[a-z])[ _-]?\d*[.!]?$/i, '').split(/[ _-]/);
  const isWinFor = words.length > 2 && words[1].toLowerCase() === 'for';
  const outcome = outcomeIn((isWinFor ? words.at(0) : words.at(-1)) ?? '');
  const player = (isWinFor ? words.slice(2) : words.slice(0, -1)).join(' ');
  if (!outcome || words.length > 4) return undefined;
  if (player === '') return { outcome };
  return outcome === 'draw' ? undefined : { outcome, player };
}

function resultOf(entry: Entry, { heading }: DraftField): Result | undefined {
  const result = resultIn(entry.text);
  if (result) return { ...entry, ...result };
  if (!/winner/i.test(heading)) return undefined;
  if (/^(none|nobody|neither)$/i.test(entry.text)) return { ...entry, outcome: 'draw' };
  return { ...entry, outcome: 'win', player: entry.text };
}

const FIRST = 1;
const SECOND = 2;

/** By position: who can be to move there, as `FIRST`, `SECOND`, both added, or neither. */
function moversFrom(draft: GraphDraft, start: number): Uint8Array {
  const movers = new Uint8Array(draft.keys.length);
  const queue = [{ position: start, mover: FIRST }];
  movers[start] = FIRST;
  for (const { position, mover } of queue) {
    const next = mover === FIRST ? SECOND : FIRST;
    for (const to of targetsOf(draft, position)) {
      if ((movers[to] & next) === 0) queue.push({ position: to, mover: next });
      movers[to] |= next;
    }
  }
  return movers;
}

/** Whose the results may be. A side can be named only if each such end has one player to move. */
function offersFor(results: Result[], stem: string, movers: Uint8Array): ResultOffer[] {
  const decided = results.filter(({ outcome }) => outcome !== 'draw');
  if (decided.length === 0)
    return [{ name: `${stem}-draws`, label: 'The game is drawn there', outcomeOf: () => 'draw' }];
  const hasSides = decided.every(({ position }) => movers[position] !== FIRST + SECOND);
  const forSide = ({ outcome, position }: Result, side: number): Outcome =>
    movers[position] === side ? outcome : opposite(outcome);

  const players = [...new Set(decided.map(({ player }) => player?.toLowerCase()))];
  if (players.every((player) => player === undefined)) {
    const offers: ResultOffer[] = [
      {
        name: `${stem}-for-last`,
        label: 'For the player who has just moved',
        outcomeOf: ({ outcome }) => opposite(outcome),
      },
      {
        name: `${stem}-for-next`,
        label: 'For the player who is to move there',
        outcomeOf: ({ outcome }) => outcome,
      },
      {
        name: `${stem}-for-first`,
        label: 'For the player who starts the game',
        outcomeOf: (result) => forSide(result, FIRST),
      },
    ];
    return hasSides ? offers : offers.slice(0, -1);
  }
  if (!hasSides || players.length > 2 || players.includes(undefined)) return [];
  const named = decided[0].player ?? '';
  return [FIRST, SECOND].map((side) => {
    const turn = side === FIRST ? 'first' : 'second';
    const sideOf = ({ player }: Result): number =>
      player?.toLowerCase() === players[0] ? side : FIRST + SECOND - side;
    return {
      name: `${slugOf(named, 'winner')}-moves-${turn}`,
      label: `${quote(named)} moves ${turn}`,
      outcomeOf: (result) => forSide(result, sideOf(result)),
    };
  });
}

const WINNERS: Record<Outcome, string> = {
  win: 'Moving to it loses',
  loss: 'Moving to it wins',
  draw: 'Moving to it draws',
};

function withPreview(
  draft: GraphDraft,
  results: Result[],
  offer: ResultOffer,
): ReadingOffer<string> {
  const ends = new Map(results.map((result) => [result.position, result]));
  const rows = (): string[][] =>
    [...ends.values()]
      .slice(0, PREVIEWED_ENDS)
      .map((result) => [draft.labels[result.position], WINNERS[offer.outcomeOf(result)]]);
  return { ...offer, preview: () => ({ rows: [['End', 'Means'], ...rows()] }) };
}

/** What a field that is not called “ending” says of how the game ends. */
export function endingsIn(
  draft: GraphDraft,
  field: DraftField,
  findStart: () => number,
  answers: Answers,
): Ending[] {
  const isFreeText = field.role === 'name' || field.role === 'other';
  const read = field.entries.map((entry) => ({ entry, result: resultOf(entry, field) }));
  const atEnds = read.filter(({ entry }) => isEnd(draft, entry.position));
  const unread = isFreeText ? undefined : atEnds.find(({ result }) => !result)?.entry;
  const results = (field.role === 'result' ? read : atEnds).flatMap(({ result }) => result ?? []);
  // A move may be called “draw”, as a card is drawn, but then others have names too.
  const namesMoves = field.role === 'name' && results.length < read.length;
  const example = unread ?? results.find(({ outcome }) => outcome !== 'draw') ?? results.at(0);
  if (!example || namesMoves) return [];

  const finding = `${placeIn(draft.name, example.line)}: ${field.title} says ${quote(example.text)}`;
  const onlyDraws = !unread && results.every(({ outcome }) => outcome === 'draw');
  const isPlain = field.role !== 'name' && !field.hasOtherText;
  if (onlyDraws && isPlain) {
    const describe = (): string => `${finding}, which is not read. Today it would be a draw.`;
    return answers.keepsStored('draws', describe) ? [] : results;
  }

  const movers = moversFrom(draft, findStart());
  const offers = unread ? [] : offersFor(results, nameOfField(field), movers);
  const leaveOut = {
    ...offerToLeaveOut(field, NOTHING_DECIDED),
    label: 'It does not say who wins',
  };
  let question = onlyDraws ? '. Does the game end in a draw there?' : '. Whose result is that?';
  if (offers.length === 0) {
    question =
      ', which cannot be read as an ending. To keep it, write win, loss or draw for the player to move there, under the heading “ending”. Or should it be left out?';
    leaveOut.label = `Leave out ${field.title}`;
  }
  const chosen = answers.choose(
    finding + question,
    [...offers.map((offer) => withPreview(draft, results, offer)), leaveOut],
    leaveOut.name,
  );
  const offer = offers.find(({ name }) => name === chosen);
  return offer ? results.map((result) => ({ ...result, outcome: offer.outcomeOf(result) })) : [];
}
