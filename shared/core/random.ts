const MODULUS = 2_147_483_647;

/** Numbers between 0 and 1 that the seed alone decides: Park and Miller's generator. */
export function seededRandom(seed: number): () => number {
  let state = seed % (MODULUS - 1) || 1;
  return () => {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
}
