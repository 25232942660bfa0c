import type { Words } from '../../conditions/vocabulary';
import { Misreading, quote, readPosition } from '../../core/errors';
import { otherSide, playerLetter, SIDES } from '../../core/players';
import { pluralise } from '../../core/text';
import type { Move } from '../../figure/pictures/move';
import { cellPart } from '../../figure/pictures/picture';
import { outcomeOfLead, type Description } from '../../graph/model/game';
import { withoutMover } from '../impartial/numbers';
import {
  firstHole,
  holesOf,
  leadOf,
  moverAfter,
  pitCount,
  seedsInHoles,
  sow,
  storeIfOver,
  storeOf,
  type KalahPosition,
  type KalahRules,
  type Landing,
  type Pits,
} from './rules';

export const MAX_SEEDS = 999;

export function seedCount(pits: Pits): number {
  return pits.reduce((sum, seeds) => sum + seeds, 0);
}

export function usualStart(holes: number, seeds: number): KalahPosition {
  const side = [...new Array<number>(holes).fill(seeds), 0];
  return { pits: [...side, ...side], mover: 0 };
}

/** Each side's holes and then its store: 2,2,2 (0) 2,2,2 (0). */
function writePits(holes: number, pits: Pits): string {
  const sides = SIDES.map(
    (side) => `${holesOf(holes, pits, side).join(',')} (${pits[storeOf(holes, side)]})`,
  );
  return sides.join(' ');
}

/** With `seeds`, the position must have so many in all. */
export function readKalah(holes: number, text: string, seeds?: number): KalahPosition {
  const example = `A ${writePits(holes, usualStart(holes, 2).pits)}`;
  const advice = `Write who is to move, A’s holes and store, and then B’s, like ${example}`;
  return readPosition(text, advice, () => {
    const { rest, mover = 0 } = withoutMover(text.normalize('NFKC'));
    const stray = /[^\d\s,;/|()[\]]/u.exec(rest);
    if (stray)
      throw new Misreading(`a hole or a store holds a whole number, and not ${quote(stray[0])}`);
    const pits = (rest.match(/\d+/g) ?? []).map(Number);
    if (pits.length !== pitCount(holes))
      throw new Misreading(
        `it has ${pluralise(pits.length, 'number')}, and the board has ${pitCount(holes)} holes and stores`,
      );
    const total = seedCount(pits);
    if (total > MAX_SEEDS) throw new Misreading(`it has more than ${MAX_SEEDS} seeds`);
    if (seeds !== undefined && total !== seeds)
      throw new Misreading(`it has ${pluralise(total, 'seed')}, and the game has ${seeds}`);
    storeIfOver(holes, pits);
    return { pits, mover };
  });
}

function wordsOf(holes: number): Words<KalahPosition> {
  return {
    mine: {
      type: 'list',
      about: 'the seeds in each hole of the player to move',
      read: ({ pits, mover }) => holesOf(holes, pits, mover),
    },
    theirs: {
      type: 'list',
      about: 'the seeds in each hole of the other player',
      read: ({ pits, mover }) => holesOf(holes, pits, otherSide(mover)),
    },
    score: {
      type: 'number',
      about: 'the seeds in the store of the player to move',
      read: ({ pits, mover }) => pits[storeOf(holes, mover)],
    },
    lead: {
      type: 'number',
      about: 'how far that store is ahead of the other',
      read: ({ pits, mover }) => leadOf(holes, pits, mover),
    },
  };
}

const REMARKS: Record<Landing, string> = {
  store: ', and move again',
  capture: ', and capture',
  plain: '',
};

function movesOf(rules: KalahRules, { pits, mover }: KalahPosition): Move<KalahPosition>[] {
  const { holes } = rules;
  // Two sowings may end the game alike, and are then one move.
  const moves = new Map<string, Move<KalahPosition>>();
  for (let hole = 0; hole < holes; hole++) {
    if (pits[firstHole(holes, mover) + hole] === 0) continue;
    const after = [...pits];
    const landing = sow(rules, after, mover, hole);
    const to = { pits: after, mover: moverAfter(mover, landing) };
    const isOver = seedsInHoles(holes, after, mover) === 0;
    const merits: Partial<Record<string, number>> = {
      again: Number(landing === 'store' && !isOver),
      capture: Number(landing === 'capture'),
      lead: leadOf(holes, after, mover),
      nearest: hole,
    };
    const key = JSON.stringify(to);
    const move = moves.get(key) ?? {
      to,
      label: `sow hole ${hole + 1}${isOver && landing === 'store' ? '' : REMARKS[landing]}`,
      action: `h${hole + 1}`,
      gestures: [],
      merit: (preference) => merits[preference] ?? 0,
    };
    move.gestures.push([cellPart(mover, hole)]);
    moves.set(key, move);
  }
  return [...moves.values()];
}

export function plainKalah(rules: KalahRules, start: KalahPosition): Description<KalahPosition> {
  const { holes } = rules;
  const finalLead = ({ pits, mover }: KalahPosition): number => leadOf(holes, pits, mover);
  const format = ({ pits, mover }: KalahPosition): string =>
    `${playerLetter(mover)} ${writePits(holes, pits)}`;
  return {
    start,
    first: start.mover,
    turns: {
      sideNames: [playerLetter(0), playerLetter(1)],
      reportsForFirstSide: false,
      side: ({ mover }) => mover,
      player: ({ mover }) => playerLetter(mover),
    },
    noValues: 'Values hold only where whoever cannot move loses, and here the higher score wins.',
    ending: (position) => outcomeOfLead(finalLead(position)),
    finalLead,
    moves: (position) => movesOf(rules, position),
    format,
    compact: (position) => format(position).replaceAll(' (', '('),
    state: ({ pits }) => writePits(holes, pits),
    parse(text) {
      const position = readKalah(holes, text, seedCount(start.pits));
      return { position, mover: position.mover };
    },
    picture: ({ pits, mover }) => ({
      kind: 'pits',
      holes: [holesOf(holes, pits, 0), holesOf(holes, pits, 1)],
      stores: [pits[storeOf(holes, 0)], pits[storeOf(holes, 1)]],
      mover,
    }),
    parts: wordsOf(holes),
  };
}
