const MODULUS = 2_147_483_647;

/** Numbers between 0 and 1 that the seed alone decides: Park and Miller's generator. */
export function seededRandom(seed: number): () => number {
  let state = seed % (MODULUS - 1) || 1;
  return () => {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * (MODULUS - 2));
}

export function pickFrom<T>(items: readonly T[], random: () => number): T {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
