import { Labelling } from '../../../../shared/graph/drawing/labelling';
import type { Painter } from '../../../../shared/graph/drawing/painter';

const STEP_MS = 900;

/** The labelling of the view, shown a step at a time. */
export class Replay {
  private wanted = $state<number | null>(null);
  private timer = $state.raw<ReturnType<typeof setInterval> | null>(null);

  constructor(private readonly painter: () => Painter | undefined) {}

  private readonly active = $derived(this.wanted !== null);
  /** Null unless it is being replayed. */
  readonly labelling = $derived.by(() => {
    const painter = this.active ? this.painter() : undefined;
    return painter && painter.view.form !== 'story' ? new Labelling(painter.locator) : null;
  });
  readonly step = $derived(Math.min(this.wanted ?? 0, this.labelling?.steps ?? 0));
  readonly running = $derived(this.timer !== null);

  goTo(step: number | null): void {
    this.pause();
    this.wanted = step;
  }

  run(): void {
    this.goTo(this.step === this.labelling?.steps ? 0 : this.step);
    this.timer = setInterval(() => {
      this.wanted = this.step + 1;
      if (this.wanted >= (this.labelling?.steps ?? 0)) this.pause();
    }, STEP_MS);
  }

  pause(): void {
    clearInterval(this.timer ?? undefined);
    this.timer = null;
  }
}
