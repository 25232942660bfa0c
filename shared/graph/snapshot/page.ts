// A solved game as one HTML file. The worker packs the data, and whoever saves the file adds the player.
import { pluralise } from '../../core/text';
import type { Warning } from '../../core/warning';
import { openingParagraphs, withFrontMatter, type FrontMatter } from '../../document/article';
import { joinSentences } from '../../document/figure';
import { packed, pageOfPacked, type ReadPlayer } from '../../document/writers/player-page';
import type { Oversize } from './extent';
import type { SnapshotRequest } from './request';
import type { GamePage } from './snapshot';
import { takeSnapshot, type Solved } from './writer';

export interface PackedGame {
  /** The game's own. */
  title: string;
  /** A `GamePage`, packed. */
  data: string;
  positions: number;
  /** How many of the author's notes and bookmarks it holds. */
  notes: number;
  warnings: Warning[];
}

function notesWarnings(leftOut: number): Warning[] {
  if (leftOut === 0) return [];
  const where = leftOut === 1 ? 'its position is' : 'their positions are';
  return [{ message: `The page leaves out ${pluralise(leftOut, 'note')}, as ${where} not in it.` }];
}

export function packGame(
  open: Solved & { about: string },
  request: SnapshotRequest,
): PackedGame | Oversize {
  const taken = takeSnapshot(open, request);
  if ('refusal' in taken) return taken;
  const { snapshot, notesLeftOut } = taken;
  const page: GamePage = { rules: joinSentences(open.about, open.overview.words), snapshot };
  return {
    title: open.overview.title,
    data: packed(page),
    positions: snapshot.positions,
    notes: request.notes.length - notesLeftOut,
    warnings: notesWarnings(notesLeftOut),
  };
}

/** A blank title is the game's own. */
export async function gamePage(
  game: PackedGame,
  readPlayer: ReadPlayer,
  words: FrontMatter = {},
): Promise<string> {
  const headed = withFrontMatter({ title: game.title, blocks: [] }, words);
  const heading = { ...headed, opening: openingParagraphs(headed) };
  return pageOfPacked(await readPlayer('game'), heading, game.data);
}
