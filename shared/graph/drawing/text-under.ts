// The text under a picture reads in the picture's order.
import type { Picture } from '../../figure/pictures/picture';

/**
 * A position's text names the player to move first, but a picture of hands keeps each player on one
 * side. So under it the hands are listed as they are drawn: "A 1,1 · B 1,2". That is not written
 * like a position, since typing it in would give the turn to A. Undefined for any other picture.
 */
export function textAsDrawn(picture: Picture, named: string): string | undefined {
  if (picture.kind !== 'hands' || picture.anonymous) return undefined;
  const written = named.split(' ');
  const held = picture.players.map(({ name, hands }) => {
    const own = written.find((text) => text.startsWith(name)) ?? '';
    // The hands that a player may not go back to are not in the picture.
    const ban = /!.*/.exec(own)?.[0] ?? '';
    return `${name} ${hands.join(',')}${ban}`;
  });
  return held.join(' · ');
}
