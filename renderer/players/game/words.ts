import { pluralise } from '../../../shared/core/text';
import { drawPicture } from '../../../shared/figure/pictures';
import { LIGHT } from '../../../shared/figure/palette';
import type { Visit } from '../../../shared/graph/snapshot/reader';
import type { Snapshot, SnapshotNote } from '../../../shared/graph/snapshot/snapshot';
import { positionVerdict } from '../../../shared/graph/words/verdict';

/** A position's text or, where it has a picture, that picture in words. */
export function nameOf({ text, picture }: Visit): string {
  return text ?? drawPicture(picture, 'small', LIGHT).description;
}

/** What stands in place of a position's thumbnail, if that would say too little or is too large to draw. */
export function textFor({ text, picture }: Visit): string | null {
  if (text !== null) return text;
  const { shapes, description } = drawPicture(picture, 'small', LIGHT);
  return shapes.length === 0 ? description : null;
}

export function verdictOn(visit: Visit, { sides }: Snapshot): string {
  return positionVerdict(visit, sides, visit.stop === 'end');
}

export function reachOf({ depth }: Snapshot): string {
  return `holds only the positions within ${pluralise(depth ?? 0, 'move')} of its start`;
}

/** What tells the reader that the author has marked a position. */
export function noteSign(notes: SnapshotNote[]): string {
  if (notes.length === 0) return '';
  return notes.some(({ text }) => text !== '') ? '✎ note' : '★ bookmark';
}
