import { pluralise } from '../../core/text';
import type { Warning } from '../../core/warning';
import type { FormatListing } from '../../document/format';
import { playerPage, type ReadPlayer } from '../../document/writers/player-page';
import type { GamePage } from './snapshot';

export const PAGE_FORMAT: FormatListing = {
  name: 'html',
  label: 'HTML',
  about:
    'One file in which a reader plays against perfect play, sees every move’s outcome and follows your notes. It opens in any browser, offline and on a phone.',
  ofView: false,
  tables: [],
  answers: true,
};

export async function gamePage(page: GamePage, readPlayer: ReadPlayer): Promise<string> {
  return playerPage(await readPlayer('game'), page.snapshot.title, page);
}

export function notesWarnings(leftOut: number): Warning[] {
  if (leftOut === 0) return [];
  const where = leftOut === 1 ? 'its position is' : 'their positions are';
  return [{ message: `The page leaves out ${pluralise(leftOut, 'note')}, as ${where} not in it.` }];
}
