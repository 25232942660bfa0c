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

/** Prints what `work` gives, with its progress meanwhile if standard error is a terminal. */
export async function printWatched(work: (progress: Progress) => Promise<string>): Promise<void> {
  const watched = process.stderr.isTTY;
  let text: string;
  try {
    text = await work(watched ? terminalProgress() : noProgress);
  } finally {
    if (watched) process.stderr.write(CLEAR_LINE);
  }
  if (text !== '') console.log(text);
}

/** Warnings go to standard error, so that they never mix with a command's output. */
export function warn(warnings: readonly Warning[]): void {
  for (const { message } of warnings) {
    const line = `plyscope: warning: ${message}`;
    if (process.stderr.isTTY) tell(line);
    else console.error(line);
  }
}
