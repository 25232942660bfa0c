import type { Player } from '../../../shared/document/writers/player-page';

export async function readPlayer(name: string): Promise<Player> {
  const response = await fetch(`players/${name}.json`);
  if (!response.ok) throw new Error(`The player ${name}.json could not be read.`);
  return (await response.json()) as Player;
}
