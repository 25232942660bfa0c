import { InvalidArgumentError } from 'commander';

/** Reads a flag's value. */
export function wholeNumber(
  least: number,
  most: number,
  example: number,
): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most)
      return Number(text);
    const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}, such as ${example}.`);
  };
}
