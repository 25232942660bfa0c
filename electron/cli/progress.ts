import { noProgress, type Progress, type ProgressUpdate } from '../../shared/core/progress';
import { formatCount } from '../../shared/core/text';
import type { Warning } from '../../shared/core/warning';

const CLEAR_LINE = '\r\x1b[K';

let outlookOf: (progress: ProgressUpdate) => string | null = () => null;

/** From now on, a terminal's line of progress ends with what this says of it. */
export function showOutlook(outlook: typeof outlookOf): void {
  outlookOf = outlook;
}

function terminalProgress(): Progress {
  let last = performance.now();
  return (phase, done, total) => {
    if (performance.now() - last < 150) return;
    last = performance.now();
    const ofTotal = total === null ? '' : ` of at most ${formatCount(total)}`;
    const outlook = outlookOf({ phase, done, total });
    const count =
      outlook === null ? `${formatCount(done)}${ofTotal}` : `${formatCount(done)}. ${outlook}`;
    // A line that wrapped could not be cleared.
    const width = (process.stderr.columns || Infinity) - 1;
    process.stderr.write(CLEAR_LINE + `${phase}: ${count}`.slice(0, width));
  };
}

/** A line for a terminal, in place of any progress that is showing. */
export function tell(text: string): void {
  process.stderr.write(`${CLEAR_LINE}${text}\n`);
}

/** Words, or else data to be written as JSON. */
export type Printed = string | object;

export function print(result: Printed): void {
  if (typeof result !== 'string') console.log(JSON.stringify(result, null, 2));
  else if (result !== '') console.log(result);
}

/** Prints what `work` gives, with its progress meanwhile if standard error is a terminal. */
export async function printWatched(work: (progress: Progress) => Promise<Printed>): Promise<void> {
  if (!process.stderr.isTTY) print(await work(noProgress));
  else print(await work(terminalProgress()).finally(() => process.stderr.write(CLEAR_LINE)));
}

/** Warnings go to standard error, so that they never mix with a command's output. */
export function warn(warnings: readonly Warning[]): void {
  for (const { message } of warnings) {
    const line = `plyscope: warning: ${message}`;
    if (process.stderr.isTTY) tell(line);
    else console.error(line);
  }
}
