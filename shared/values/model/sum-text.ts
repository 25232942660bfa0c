/** A number and a nimber, as in `3*5`, which could be taken for a product. */
const LIKE_A_PRODUCT = /^(-?[\d/]+)(\*\d+)$/;

/** A sum's parts as one expression, which reads back with no warning. Nothing at all is 0. */
export function writeSum(parts: readonly string[]): string {
  const [first = '0', ...rest] = parts.map((part) => part.replace(LIKE_A_PRODUCT, '$1 $2'));
  // The minus of -1^ belongs to the number alone, so it cannot become a subtraction.
  const joined = (part: string): string =>
    /^-(?![\d/]+[\^v])/.test(part) ? ` - ${part.slice(1)}` : ` + ${part}`;
  return first + rest.map(joined).join('');
}

/** A written sum as it is printed for reading, where a number and its nimber need no gap: `3*5`. */
export function closeUp(sum: string): string {
  return sum.replace(/(?<=\d) (?=\*\d)/g, '');
}
