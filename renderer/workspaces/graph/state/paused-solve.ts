/** What is being edited is solved once the changes pause for this long. */
const PAUSE_MS = 350;
const MAX_WAIT_MS = 2000;

/** When an editor solves what it holds. */
export class PausedSolve {
  private solving = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly run: () => Promise<void>) {}

  afterPause(): void {
    this.stop();
    this.timer = setTimeout(() => void this.now(), PAUSE_MS);
  }

  now(): Promise<void> {
    this.stop();
    this.solving = this.run();
    return this.solving;
  }

  /** Gives up a solve that is waiting for the pause. */
  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Cuts the pause short, and waits for the solve, or for the next if a change overtakes it. */
  async finished(): Promise<void> {
    let awaited: Promise<void>;
    do {
      awaited = this.timer === undefined ? this.solving : this.now();
      await awaited;
    } while (this.timer !== undefined || awaited !== this.solving);
  }

  /** Waits only a little. The work is saved either way, and rules may run for ever. */
  async settled(): Promise<void> {
    await Promise.race([
      this.finished(),
      new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS)),
    ]);
  }
}
