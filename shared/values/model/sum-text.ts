/** A sum's parts as one expression, which reads back with no question. Nothing at all is 0. */
export function writeSum(parts: readonly string[]): string {
  const [first = '0', ...rest] = parts;
  // The minus of -1^ belongs to the number alone, so it cannot become a subtraction.
  const joined = (part: string): string =>
    /^-(?![\d/]+[\^v])/.test(part) ? ` - ${part.slice(1)}` : ` + ${part}`;
  return first + rest.map(joined).join('');
}
