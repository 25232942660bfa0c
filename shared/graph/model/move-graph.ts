import { parse as parseJson } from 'jsonc-parser';
import { z } from 'zod';
import { canonical } from '../../core/canonical';
import { badInput, tooLarge } from '../../core/errors';
import { listsFromPairs, type Lists } from '../../core/lists';
import type { Rules } from '../../core/options';
import type { Outcome, Side } from '../../core/players';
import { storedGameSchema, type StoredGame } from '../../core/schemas';
import { formatCount } from '../../core/text';
import type { Warning } from '../../core/warning';
import type { Family, FamilyStop } from './family';
import { READ_RULE, type OwnOptions } from './own-options';
import type { OwnPicture } from './own-picture';

export const OWN_LIMITS = {
  positions: 1_200_000,
  moves: 12_000_000,
  /** In characters: of one position or label, and of all of them. */
  text: 2000,
  allText: 200_000_000,
};

/** A user's own game, written out: from rules that have been run, or from a file of moves. */
export interface MoveGraph {
  title: string;
  start: number;
  /** What tells positions apart: their JSON, or their ids in a file. */
  keys: string[];
  json: boolean;
  /** What each is called. Two may be called the same. */
  labels: string[];
  /** Where a move is given twice, the first counts. */
  moves: Lists;
  /** In step with `moves.values`, if any move has a name. */
  moveLabels: string[] | null;
  /** Where the moves above are Left's alone: Right's, and who starts. */
  partizan?: { right: Pick<MoveGraph, 'moves' | 'moveLabels'>; first: Side };
  /** Of positions with no move, where that is not a loss. */
  endings: Map<number, Outcome>;
  /** Whether its rules have an `ending`, but have not been run as far as their ends. */
  hasUnseenEndings?: boolean;
  /** Where the rules end in numbers: the mover's lead at each position with no move. */
  leads?: Map<number, number>;
  /** By position: those of its successors at which the same player moves again. */
  anotherMove?: Map<number, number[]>;
  /** The rules in their author's words. */
  description?: string;
  pictures: OwnPicture[] | null;
  /** What its rules declare, if it comes from rules. */
  options?: OwnOptions;
  family?: Family | null;
  /** Whether its rules ask for misère play, which the user may still switch off. */
  misere?: boolean;
  /** In a sum: the positions that it names, and that the start does not reach. `keys` has them by their texts there. */
  beyond?: { keys: Map<string, string>; play: Beyond };
  /** What is worth knowing about its file. None of it can change an answer. */
  warnings: Warning[];
}

/** By the size of a heap: its moves, each with the heaps that it leaves. */
export type HeapMoves = Map<number, { leaves: number[]; label: string }[]>;

/** The play from positions that the start does not reach. Heaps that split need no graph. */
export type Beyond = MoveGraph | HeapMoves;

/** The positions that no move leads to. */
export function withNoWayIn({ keys, moves }: Pick<MoveGraph, 'keys' | 'moves'>): number[] {
  const entered = new Uint8Array(keys.length);
  for (const to of moves.values) entered[to] = 1;
  return [...keys.keys()].filter((position) => entered[position] === 0);
}

export function isOwn({ game }: { game: string }): boolean {
  return game === 'script' || game === 'graph';
}

export function readOf({ rules }: { rules: Rules }): string {
  return String(READ_RULE in rules ? rules[READ_RULE] : '');
}

/** The same game with these answers, in place of any that it had. */
export function withRead<Game extends { rules: Rules }>(game: Game, read = ''): Game {
  const others = Object.entries(game.rules).filter(([name]) => name !== READ_RULE);
  const answers = read === '' ? {} : { [READ_RULE]: read };
  return { ...game, rules: { ...Object.fromEntries(others), ...answers } };
}

/** Whether nothing is known of a game until a thread has run a user's rules or read their graph. */
export function needsLoading(choice: Omit<StoredGame, 'from'>): boolean {
  return isOwn(choice) || Object.keys(ownGamesIn(choice)).length > 0;
}

const ownGamesSchema = z.record(z.string().regex(/^own\d*$/), storedGameSchema);

/** The user's games in the game `sum`, by their names in its expression. Its option `own` has them as JSON. */
export function ownGamesIn({ game, rules }: Omit<StoredGame, 'from'>): Record<string, StoredGame> {
  if (game !== 'sum' || !rules.own) return {};
  const read = ownGamesSchema.safeParse(parseJson(String(rules.own)));
  if (read.success && Object.values(read.data).every(isOwn)) return read.data;
  throw badInput('This sum’s list of your own games is damaged.');
}

export function isOutcome(value: unknown): value is Outcome {
  return value === 'win' || value === 'loss' || value === 'draw';
}

/** Anything but printable ASCII, or a space that is not alone between two words. */
const MAY_BE_UNTIDY = /[^!-~ ]|^ | (?![!-~])/;

/** A label as it is shown and typed: on one line, with accents composed. */
export function tidyName(text: string): string {
  if (!MAY_BE_UNTIDY.test(text)) return text;
  return text
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function parsedKey(text: string): string | undefined {
  if (text.length > OWN_LIMITS.text) return undefined;
  try {
    return canonical(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The key of the position that some text spells in JSON, if it does. A list may lack its brackets. */
export function jsonKey(text: string): string | undefined {
  return parsedKey(text) ?? parsedKey(`[${text}]`);
}

/** `where` ends the refusal. */
export function checkPositionCount(count: number, where: string): void {
  if (count <= OWN_LIMITS.positions) return;
  const most = formatCount(OWN_LIMITS.positions);
  throw tooLarge(`The game has more than ${most} positions, which is the limit. ${where}`);
}

/** Numbers positions as they are met, and collects the moves between them in any order. */
export class GraphBuilder {
  readonly keys: string[] = [];
  readonly endings = new Map<number, Outcome>();
  private readonly numbers = new Map<string, number>();
  private readonly from: number[] = [];
  private readonly to: number[] = [];
  private readonly names: string[] = [];
  private readonly distinctNames = new Map<string, string>();
  private characters = 0;

  /** `where` ends a refusal, and says how far the reading has come. */
  constructor(
    private readonly where: () => string,
    /** How many keys one position may have, if some are to be merged later. */
    private readonly spellings = 1,
  ) {}

  /** Where the first move was made, if there has been one. */
  get firstSource(): number | undefined {
    return this.from.at(0);
  }

  find(key: string): number | undefined {
    return this.numbers.get(key);
  }

  position(key: string): number {
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    if (this.keys.length >= this.spellings * OWN_LIMITS.positions)
      checkPositionCount(this.keys.length + 1, this.where());
    this.numbers.set(this.counted(key), this.keys.length);
    this.keys.push(key);
    return this.keys.length - 1;
  }

  move(from: number, to: number, name = ''): void {
    if (this.from.length >= OWN_LIMITS.moves)
      this.refuse(`The game has more than ${formatCount(OWN_LIMITS.moves)} moves`);
    if (name !== '') {
      if (!this.distinctNames.has(name)) this.distinctNames.set(name, this.counted(name));
      while (this.names.length < this.from.length) this.names.push('');
      this.names.push(this.distinctNames.get(name) ?? name);
    }
    this.from.push(from);
    this.to.push(to);
  }

  /** Counts a text toward the limits on what is kept, and returns it. */
  counted(text: string): string {
    if (text.length > OWN_LIMITS.text)
      this.refuse(`A position or a label has more than ${formatCount(OWN_LIMITS.text)} characters`);
    this.characters += text.length;
    if (this.characters > OWN_LIMITS.allText)
      this.refuse(
        `The positions have more than ${formatCount(OWN_LIMITS.allText)} characters in all`,
      );
    return text;
  }

  /** `size` is for a builder that has only been given moves, between positions that another numbered. */
  finish(size = this.keys.length): Pick<MoveGraph, 'keys' | 'moves' | 'moveLabels' | 'endings'> {
    const { keys, from, to, names, endings } = this;
    // A list fills from its end, so going backward keeps the moves in the order given.
    const { first, values: given } = listsFromPairs(size, (add) => {
      for (let move = from.length - 1; move >= 0; move--) add(from[move], move);
    });
    const lastSource = new Int32Array(size).fill(-1);
    const values = new Uint32Array(given.length);
    const moveLabels: string[] = [];
    let count = 0;
    for (let position = 0; position < size; position++) {
      const begin = first[position];
      const end = first[position + 1];
      first[position] = count;
      if (begin < end && endings.size > 0) endings.delete(position);
      for (let at = begin; at < end; at++) {
        const move = given[at];
        if (lastSource[to[move]] === position) continue;
        lastSource[to[move]] = position;
        values[count++] = to[move];
        if (names.length > 0) moveLabels.push(names.at(move) ?? '');
      }
    }
    first[size] = count;
    const moves = { first, values: values.subarray(0, count) };
    return { keys, moves, moveLabels: names.length > 0 ? moveLabels : null, endings };
  }

  private refuse(cause: string): never {
    throw tooLarge(`${cause}, which is the limit. ${this.where()}`);
  }
}

/**
 * Every position of a family up to a size, in order, a pair's first number changing slowest. Either their Grundy
 * values are known, or they are positions of a graph that is still to be solved.
 */
export type Members = { family: Family; last: number; stop: FamilyStop | null } & (
  { values: number[] } | { graph: MoveGraph; positions: number[] }
);
