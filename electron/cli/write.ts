import { setImmediate } from 'node:timers/promises';
import { writeInSteps, type Writing } from '../storage/files';

const STOPPING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Writes all of the files, whole, or none. Ctrl+C, or a signal like it, leaves no draft behind. */
export async function writeUnlessStopped(writings: readonly Writing[]): Promise<void> {
  const steps = writeInSteps(writings);
  // Until the first pause there is no draft, so a signal may end the process at once.
  let step = steps.next();

  function stopListening(): void {
    for (const signal of STOPPING_SIGNALS) process.off(signal, stop);
  }
  function stop(signal: NodeJS.Signals): void {
    steps.return();
    stopListening();
    // Ending by the signal itself tells a shell's loop to stop too. Windows cannot raise SIGHUP.
    process.kill(process.pid, process.platform === 'win32' ? 'SIGINT' : signal);
  }

  for (const signal of STOPPING_SIGNALS) process.on(signal, stop);
  try {
    while (!step.done) {
      // A signal is heard only while the event loop turns.
      await setImmediate();
      step = steps.next();
    }
  } finally {
    stopListening();
  }
}
