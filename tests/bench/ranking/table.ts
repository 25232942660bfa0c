// Ranks timings by their cost for each unit of work, against the median of their kind.

/** Milliseconds. A shorter time is mostly noise, so it counts toward its kind's median and is not ranked. */
const NOISE = 150;

/** Milliseconds. No time is taken to be less, so that no median is zero. */
const RESOLUTION = 10;

/** A row that costs this many times its kind's median needs a reason. */
const TOO_COSTLY = 10;

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const figure = (number) => Number(number.toPrecision(3)).toLocaleString('en');

export class Ranking {
  rows = [];
  skipped = [];

  /** `kind` names the work and its unit, and `milliseconds` leaves out what the smallest game takes too. */
  add(kind, name, milliseconds, units) {
    const microseconds = (1000 * Math.max(milliseconds, RESOLUTION)) / Math.max(units, 1);
    if (process.env.PLYSCOPE_VERBOSE) console.log(`${Math.round(milliseconds)} ms: ${name}`);
    this.rows.push({ kind, name, milliseconds, units, microseconds });
  }

  skip(name, reason) {
    this.skipped.push(`${name}: ${reason}`);
  }

  print(title) {
    const medians = new Map();
    const lines = [title, '', 'Medians'];
    for (const kind of new Set(this.rows.map((row) => row.kind))) {
      const costs = this.rows.filter((row) => row.kind === kind).map((row) => row.microseconds);
      medians.set(kind, median(costs));
      lines.push(`${figure(median(costs)).padStart(10)} µs  ${kind} (${costs.length} rows)`);
    }
    const ranked = this.rows
      .filter(({ milliseconds }) => milliseconds >= NOISE)
      .map((row) => ({ ...row, ratio: row.microseconds / medians.get(row.kind) }))
      .sort((a, b) => b.ratio - a.ratio);
    const columns = (cells) => cells.map((cell) => cell.padStart(12)).join('');
    lines.push('', columns(['× median', 'µs each', 'ms', 'units']));
    for (const { ratio, microseconds, milliseconds, units, kind, name } of ranked) {
      const cells = [ratio, microseconds, milliseconds, units].map(figure);
      lines.push(`${columns(cells)}  ${name}  [${kind}]`);
    }
    const costly = ranked.filter(({ ratio }) => ratio > TOO_COSTLY).length;
    const quick = this.rows.length - ranked.length;
    lines.push(
      '',
      `Of ${this.rows.length} rows, ${costly} cost over ${TOO_COSTLY} times their kind, and ${quick} took under ${NOISE} ms.`,
      ...this.skipped.map((each) => `Not timed: ${each}`),
    );
    console.log(lines.join('\n'));
  }
}
