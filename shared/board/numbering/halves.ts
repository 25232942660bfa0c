import { bitCount } from '../../core/bits';
import type { Pile } from './piles';

// A ranking cuts the board's piles into a low half and a high half. A *filling* is an arrangement of
// one half, and its *kind* is how many pieces each side has there. Its *code* is the sum of the
// weights of A's sites, and twice those of B's. The weights double up a pile, so each way to fill a
// pile is one digit of the code. Shared pieces need only be counted, and so all weigh the same.

export interface Half {
  piles: readonly Pile[];
  sites: number;
  /** By site of the board. It is 0 in the other half. */
  weights: Int32Array;
  /** By code: its kind, its place among those of its kind, and the sites that it fills. */
  kinds: Uint16Array;
  places: Int32Array;
  occupied: Int32Array;
  /** By filling, with each kind together from `firstOfKind`: its code, and A's and B's pieces in a pair. */
  codes: Int32Array;
  pieces: Int32Array;
  firstOfKind: Int32Array;
  countOfKind: Int32Array;
}

function radixOf({ length }: Pile, shared: boolean): number {
  return shared ? length + 1 : 2 ** (length + 1) - 1;
}

export function countFillings(piles: readonly Pile[], shared: boolean): number {
  return piles.reduce((product, pile) => product * radixOf(pile, shared), 1);
}

/** The low half is the first piles that have at least as many fillings as the rest. */
export function cutInTwo(piles: readonly Pile[], shared: boolean): [Pile[], Pile[]] {
  let cut = 0;
  while (countFillings(piles.slice(0, cut), shared) < countFillings(piles.slice(cut), shared))
    cut++;
  return [piles.slice(0, cut), piles.slice(cut)];
}

export function kindOf(sites: number, a: number, b: number): number {
  return a * (sites + 1) + b;
}

/** By code: A's pieces and B's. */
function piecesByCode(piles: readonly Pile[], shared: boolean, weights: Int32Array): Int32Array[] {
  const count = countFillings(piles, shared);
  const a = new Int32Array(count);
  const b = new Int32Array(count);
  let scale = 1;
  for (const pile of piles) {
    // The codes of the fillings whose top piece is one level lower are from `first` up to `end`.
    let first = 0;
    let end = scale;
    for (const [level, site] of pile.entries()) {
      const weight = shared ? scale : scale * 2 ** level;
      weights[site] = weight;
      for (let code = first; code < end; code++) {
        a[code + weight] = a[code] | (1 << site);
        b[code + weight] = b[code];
        if (shared) continue;
        a[code + 2 * weight] = a[code];
        b[code + 2 * weight] = b[code] | (1 << site);
      }
      first = end;
      end += shared ? weight : 2 * weight;
    }
    scale = end;
  }
  return [a, b];
}

export function halfOf(piles: readonly Pile[], shared: boolean): Half {
  const sites = piles.flat().length;
  const weights = new Int32Array(32);
  const [a, b] = piecesByCode(piles, shared, weights);
  const count = a.length;

  const kinds = new Uint16Array(count);
  const places = new Int32Array(count);
  const countOfKind = new Int32Array((sites + 1) ** 2);
  for (let code = 0; code < count; code++) {
    kinds[code] = kindOf(sites, bitCount(a[code]), bitCount(b[code]));
    places[code] = countOfKind[kinds[code]]++;
  }
  const firstOfKind = new Int32Array(countOfKind.length);
  for (let kind = 1; kind < firstOfKind.length; kind++)
    firstOfKind[kind] = firstOfKind[kind - 1] + countOfKind[kind - 1];

  const codes = new Int32Array(count);
  const pieces = new Int32Array(2 * count);
  const occupied = new Int32Array(count);
  for (let code = 0; code < count; code++) {
    const filling = firstOfKind[kinds[code]] + places[code];
    codes[filling] = code;
    pieces[2 * filling] = a[code];
    pieces[2 * filling + 1] = b[code];
    occupied[code] = a[code] | b[code];
  }
  return {
    piles,
    sites,
    weights,
    kinds,
    places,
    occupied,
    codes,
    pieces,
    firstOfKind,
    countOfKind,
  };
}
