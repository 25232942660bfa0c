import { Misreading, quote, readPosition, unlessMisread } from '../../core/errors';
import { playerLetter, type Side } from '../../core/players';
import { pluralise } from '../../core/text';
import { formatHands, formatTable } from './format';
import { isLive, sorted } from './hands';
import type { Options } from './options';
import { bansAnything, isOut, mayTransfer, type Player } from './rules';
import { namesMover, startingTable, type Tabletop } from './table';

const LONGEST_TEXT = 1000;

interface Written {
  letter: number | null;
  hands: number[];
  ban: number[] | null;
}

/** The numbers in a run such as `4,1 3,2` or `4132`, cut into sets of hands. */
function handSets(rules: Options, run: string, digitWise: boolean): number[][] {
  const wrongCount = (found: number): Misreading =>
    new Misreading(
      `each player has ${pluralise(rules.hands, 'hand')}, but ${quote(run)} gives ${found}`,
    );
  const words = run.replace(/\s*,\s*/g, ',').split(/\s+/);
  const numbers = words.flatMap((word) => {
    if (!word.includes(',')) return digitWise ? [...word.matchAll(/\d/g)].map(String) : [word];
    const list = word.split(',');
    if (list.includes('')) throw new Misreading(`a number is missing in ${quote(run)}`);
    if (list.length % rules.hands !== 0) throw wrongCount(list.length);
    return list;
  });
  if (numbers.length % rules.hands !== 0) throw wrongCount(numbers.length);
  return Array.from({ length: numbers.length / rules.hands }, (_, set) =>
    numbers.slice(set * rules.hands, (set + 1) * rules.hands).map(Number),
  );
}

const TOKEN =
  /[([]([\d,\s]*)[)\]]|(\d[\d,\s]*)|([A-Da-d](?![A-Za-z]):?)|(!)|[\s|,;/]|([^]\p{L}*)/gu;

/** Every player's hands in one pair of square brackets, as in `[1211]`. */
const WHOLE_TABLE = /^\s*\[[\d,\s]*\]\s*$/;

function readPlayers(rules: Options, text: string, digitWise: boolean): Written[] {
  const players: Written[] = [];
  let letter: number | null = null;
  let banned: Written | undefined;
  for (const match of text.matchAll(TOKEN)) {
    const [bracketed, bare, name, bang, stray] = [1, 2, 3, 4, 5].map((group) => match.at(group));
    if (stray !== undefined) {
      const fault = /^[([]/.test(stray) ? bracketFault(text, match.index) : null;
      throw new Misreading(fault ?? strayFault(stray, match.index));
    }
    if (name !== undefined) letter = name.toUpperCase().charCodeAt(0) - 65;
    if (bang !== undefined) {
      banned = players.at(-1);
      if (!banned || banned.ban) throw new Misreading('a ban must follow the hands that it binds');
    }
    const run = (bracketed ?? bare)?.trim();
    if (run === undefined) continue;
    if (run === '') throw new Misreading('a pair of brackets is empty');
    const sets = handSets(rules, run, digitWise);
    if (bracketed !== undefined && sets.length > 1 && !WHOLE_TABLE.test(text)) {
      const found = sets.length * rules.hands;
      throw new Misreading(
        `each player has ${pluralise(rules.hands, 'hand')}, but (${run}) has ${found}`,
      );
    }
    for (const hands of sets) {
      if (banned) banned.ban = hands;
      else players.push({ letter, hands, ban: null });
      letter = null;
      banned = undefined;
    }
  }
  if (banned) throw new Misreading('the hands after “!” are missing');
  if (letter !== null) throw new Misreading(`the hands of ${playerLetter(letter)} are missing`);
  if (players.length !== rules.players) {
    throw new Misreading(
      `it needs the hands of ${rules.players} players, and has ${players.length}`,
    );
  }
  return players;
}

function strayFault(stray: string, index: number): string {
  return `${quote(stray)} at character ${index + 1} does not belong`;
}

/** Why the bracket at `index` does not hold a list of numbers. */
function bracketFault(text: string, index: number): string {
  const next = /[^\d,\s]/u.exec(text.slice(index + 1));
  if (!next || /[([]/.test(next[0])) return `the bracket at character ${index + 1} is never closed`;
  return strayFault(next[0], index + 1 + next.index);
}

function checkPlayer(rules: Options, written: Written, seat: number): Player {
  const count = [...written.hands, ...(written.ban ?? [])].find((each) => each >= rules.fingers);
  if (count !== undefined) {
    throw new Misreading(`a hand holds 0 to ${rules.fingers - 1} fingers, not ${count}`);
  }
  const hands = sorted(written.hands);
  if (!written.ban) return { hands, ban: null };
  if (!rules.transfers || !rules.banUndo) throw new Misreading('these rules have no undo ban');
  const ban = sorted(written.ban);
  if (!bansAnything(rules, ban, hands)) {
    throw new Misreading(`no transfer leads from ${formatHands(ban)} to ${formatHands(hands)}`);
  }
  const forbidsSomething = mayTransfer(rules, seat) && bansAnything(rules, hands, ban);
  return { hands, ban: forbidsSomething ? ban : null };
}

/** Each player's seat, in the order written. Those with no letter follow on from the mover. */
function seatsOf(written: Written[]): number[] {
  const first = written[0].letter ?? 0;
  const seats = written.map(({ letter }, offset) => letter ?? (first + offset) % written.length);
  seats.forEach((seat, index) => {
    if (seat >= seats.length) throw new Misreading(`there is no player ${playerLetter(seat)}`);
    if (seats.indexOf(seat) < index) throw new Misreading(`${playerLetter(seat)} is named twice`);
  });
  return seats;
}

function readTable(rules: Options, text: string): { position: Tabletop; mover?: Side } {
  if (text.trim() === '') throw new Misreading('it is empty');
  if (text.length > LONGEST_TEXT) throw new Misreading('it is too long');
  const written = unlessMisread(
    () => readPlayers(rules, text, false),
    () => readPlayers(rules, text, true),
  );
  const seats = seatsOf(written);
  const players = written.map((player, index) => checkPlayer(rules, player, seats[index]));
  if (!players.some(({ hands }) => isLive(hands))) throw new Misreading('nobody has a live hand');
  if (players.every(({ hands }) => isOut(rules, hands))) throw new Misreading('everybody is out');
  if (rules.players === 2) {
    const side = seats[0] === 0 ? 0 : 1;
    const mover = written[0].letter === null ? undefined : side;
    return { position: { players, mover: 0, turn: namesMover(rules) ? side : undefined }, mover };
  }
  if (isOut(rules, players[0].hands))
    throw new Misreading(`${playerLetter(seats[0])} is out and cannot move`);
  const bySeat = players.map((_, seat) => players[seats.indexOf(seat)]);
  return { position: { players: bySeat, mover: seats[0] } };
}

function example(rules: Options): string {
  const { players, mover } = startingTable(rules);
  const hands = [Math.min(2, rules.fingers - 1), ...players[0].hands.slice(1)];
  return formatTable({ players: [{ hands, ban: null }, ...players.slice(1)], mover });
}

export function parseTable(rules: Options, text: string): { position: Tabletop; mover?: Side } {
  const advice = `Begin with the hands of the player to move, like ${example(rules)}.`;
  return readPosition(text, advice, () => readTable(rules, text.normalize('NFKC')));
}
