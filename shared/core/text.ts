/** Digits in groups of three, the same in every locale. */
export function formatCount(count: number | bigint | string): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function pluralise(count: number | string, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${String(count) === '1' ? noun : plural}`;
}

/** "A", "A and B", "A, B and C". */
export function formatList(items: readonly string[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.slice(-1).join('')}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The name that was typed, whatever its letter case, unless another has that very case. */
export function matchName(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  return names.find((name) => name.toLowerCase() === typed.toLowerCase());
}

export function abridge(text: string, max = 60): string {
  return text.length > max ? `${text.slice(0, max)}…` : text;
}

export const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function superscript(count: number): string {
  return String(count).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
}

/** An estimate, to two significant figures. */
export function formatEstimate(count: number): string {
  if (count < 1e12) return formatCount(Math.round(Number(count.toPrecision(2))));
  const [digits, exponent] = count.toExponential(1).split('e+');
  return `${digits}×10${superscript(Number(exponent))}`;
}

/** An upper bound, to two significant figures, and so rounded upward. */
export function formatBound(count: number): string {
  if (count < 100 || !Number.isFinite(count)) return formatEstimate(count);
  const step = 10 ** (Math.floor(Math.log10(count)) - 1);
  return formatEstimate(Math.ceil(count / step) * step);
}

/** In full while that is short, and after that to three figures. */
export function formatHugeCount(count: bigint | string): string {
  const digits = String(count);
  return digits.length <= 15
    ? formatCount(digits)
    : `${digits[0]}.${digits.slice(1, 3)}…×10${superscript(digits.length - 1)}`;
}

export function formatPercent(chance: number): string {
  return chance > 0 && chance < 0.0005 ? '<0.1%' : `${Number((chance * 100).toFixed(1))}%`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 2 ** 30) return `${Math.ceil(bytes / 2 ** 20)} MiB`;
  const gibibytes = bytes / 2 ** 30;
  return `${gibibytes < 100 ? gibibytes.toFixed(1) : formatEstimate(gibibytes)} GiB`;
}

/** Order by code unit, so that output never depends on the locale. */
export function compareText(a: string, b: string): number {
  if (a < b) return -1;
  return a > b ? 1 : 0;
}
