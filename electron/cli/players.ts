import fs from 'node:fs/promises';
import path from 'node:path';
import type { Player } from '../../shared/document/writers/player-page';
import { PAGE_FOLDER } from '../locations';

export async function readPlayer(name: string): Promise<Player> {
  const text = await fs.readFile(path.join(PAGE_FOLDER, 'players', `${name}.json`), 'utf8');
  return JSON.parse(text) as Player;
}
