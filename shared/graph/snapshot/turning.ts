// A board's symmetries, as they act on its picture.
import type { Picture } from '../../figure/pictures/picture';

/** Where each site goes. */
export type Permutation = readonly number[];

/** Each symmetry is known by its index. */
export class Turning {
  private readonly indices: Map<string, number>;

  constructor(private readonly permutations: readonly Permutation[]) {
    this.indices = new Map(permutations.map((each, index) => [each.join(), index]));
  }

  /** The symmetry that does `first`, and then `second`. */
  compose(first: number, second: number): number {
    const { permutations } = this;
    const both = permutations[first].map((site) => permutations[second][site]);
    const index = this.indices.get(both.join());
    if (index === undefined) throw new Error('The symmetries are not a group.');
    return index;
  }

  picture(picture: Picture, symmetry: number): Picture {
    if (picture.kind !== 'board') return picture;
    const permutation = this.permutations[symmetry];
    const imageOf = (sites: readonly number[]): number[] =>
      sites.map((site) => permutation[site]).sort((a, b) => a - b);
    const { contents, completed, scored, layout } = picture;
    const boxes = layout.boxes ?? [];
    const boxNames = boxes.map((box) => box.join());
    const boxPlaces = boxes.map((box) => boxNames.indexOf(imageOf(box).join()));
    return {
      ...picture,
      contents: moved(contents, permutation),
      completed: completed && imageOf(completed),
      scored: scored && moved(scored, boxPlaces),
    };
  }
}

/** Each character goes to its new place. */
function moved(characters: string, places: Permutation): string {
  const result = Array.from(characters);
  for (const [index, place] of places.entries()) result[place] = characters[index];
  return result.join('');
}
