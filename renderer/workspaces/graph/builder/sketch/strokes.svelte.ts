import type { Point } from '../../../../../shared/figure/geometry';
import { stepAmong } from '../../../../../shared/figure/pictures/gestures';
import { distance } from '../../../../../shared/figure/routing/curves';
import { pointBetween } from '../../../../../shared/figure/shapes';
import { isSame, targetAt, type Target } from './targets';
import { hasTwoEnds, type Tool } from './tools';

/** In pixels. A quick drag is followed in steps of this length, so that it skips nothing. */
const TRACE_STEP = 8;

interface Surroundings {
  tool: () => Tool;
  targets: () => Target[];
  onstroke: (stroke: Target[]) => void;
}

/** Makes strokes out of clicks, drags and keys. A stroke is the targets that one action works on. */
export class Strokes {
  /** What a drag has passed over, or where a stroke with two ends began. */
  begun = $state.raw<Target[]>([]);
  isPressed = $state(false);
  private usesKeys = $state(false);
  private pointer = $state.raw<Point>();
  /** The keys stay near here when the targets change. */
  private keyedAt = $state.raw<Point>();
  /** After a click, nothing is previewed on its target, since that would look like taking it back. */
  private settled = $state.raw<Point>();

  constructor(private readonly around: Surroundings) {}

  /** Until a point is taken up, there is nowhere to move it to. */
  private readonly open = $derived.by(() => {
    const isIdle = this.around.tool() === 'move' && this.begun.length === 0;
    return this.around.targets().filter(({ kind }) => !isIdle || kind !== 'spot');
  });

  readonly keyed = $derived.by(() => {
    const targets = this.open;
    const at = this.keyedAt;
    return at ? targets.toSorted((a, b) => distance(a, at) - distance(b, at)).at(0) : targets.at(0);
  });

  /** The target under the pointer, or the one that the keys are on. */
  readonly pointed = $derived(
    this.usesKeys ? this.keyed : this.pointer && targetAt(this.open, this.pointer),
  );

  /** The stroke that letting go, or a click, would make now. */
  readonly coming = $derived.by(() => {
    const { begun, pointed, settled } = this;
    if (begun.length === 0)
      return pointed && !(settled && distance(settled, pointed) < 1) ? [pointed] : [];
    if (!hasTwoEnds(this.around.tool()) || !pointed || isSame(begun[0], pointed)) return begun;
    return [begun[0], pointed];
  });

  private finish(stroke: Target[]): void {
    this.begun = [];
    this.settled = stroke.at(-1);
    this.around.onstroke(stroke);
  }

  press(pointer: Point): void {
    this.usesKeys = false;
    this.pointer = pointer;
    this.isPressed = true;
    const { pointed } = this;
    if (pointed) this.keyedAt = pointed;
    if (this.begun.length > 0 && (!pointed || isSame(this.begun[0], pointed))) this.letGo();
    else if (this.begun.length === 0 && pointed) this.begun = [pointed];
  }

  move(pointer: Point | undefined): void {
    const from = this.pointer;
    this.pointer = pointer;
    if (pointer) this.usesKeys = false;
    if (this.settled && (!this.pointed || distance(this.settled, this.pointed) >= 1))
      this.settled = undefined;
    const tool = this.around.tool();
    if (!this.isPressed || !from || !pointer || hasTwoEnds(tool) || tool === 'rename') return;
    const steps = Math.ceil(distance(from, pointer) / TRACE_STEP);
    for (let step = 1; step <= steps; step++) {
      const passed = targetAt(this.around.targets(), pointBetween(from, pointer, step / steps));
      if (!passed || this.begun.some((known) => isSame(known, passed))) continue;
      // A drag that runs off the board does not take a whole row with it.
      if (passed.kind === (this.begun.at(0) ?? passed).kind) this.begun = [...this.begun, passed];
    }
  }

  release(): void {
    if (!this.isPressed) return;
    this.isPressed = false;
    if (this.begun.length === 0) return;
    const { coming, pointed } = this;
    if (!hasTwoEnds(this.around.tool())) this.finish(coming);
    else if (!pointed) this.letGo();
    // A click on a point waits for a second one.
    else if (coming.length === 2 || pointed.kind === 'spot') this.finish(coming);
  }

  letGo(): void {
    this.begun = [];
    this.isPressed = false;
  }

  showKeys(isShown: boolean): void {
    this.usesKeys = isShown;
  }

  step(way: Point): void {
    const { keyed } = this;
    if (keyed) this.keyedAt = stepAmong(this.open, keyed, way);
    this.usesKeys = true;
    this.settled = undefined;
  }

  /** As a click on the target that the keys are on. */
  enter(): void {
    this.usesKeys = true;
    const { keyed } = this;
    if (!keyed) return;
    this.keyedAt = keyed;
    if (isSame(this.begun.at(0), keyed)) this.letGo();
    else if (this.begun.length > 0) this.finish([this.begun[0], keyed]);
    else if (hasTwoEnds(this.around.tool()) && keyed.kind === 'point') this.begun = [keyed];
    else this.finish([keyed]);
  }
}
