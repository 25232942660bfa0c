import { noProgress, type Progress } from '../../shared/core/progress';
import { formatCount } from '../../shared/core/text';
import type { Warning } from '../../shared/core/warning';

const CLEAR_LINE = '\r\x1b[K';

function terminalProgress(): Progress {
  let last = performance.now();
  return (phase, done, total) => {
    if (performance.now() - last < 150) return;
    last = performance.now();
    const ofTotal = total === null ? '' : ` of at most ${formatCount(total)}`;
    process.stderr.write(`${CLEAR_LINE}${phase}: ${formatCount(done)}${ofTotal}`);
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
