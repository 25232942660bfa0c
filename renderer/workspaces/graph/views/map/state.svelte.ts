import { LIMITS } from '../../../../../shared/core/limits';
import type { ViewNode } from '../../../../../shared/graph/drawing/drawing';
import type { SavedPlace } from '../../../../../shared/study/graph-state';
import type { Arrival, Explorer } from '../../state/explorer.svelte';
import type { ViewState } from '../../state/view-state';

/** The traps that are on the map. */
export default class MapTraps implements ViewState {
  readonly where = 'on the map';
  /** Those that the user has picked. Without any, the map chooses its own. */
  picked = $state.raw<string[]>();

  constructor(
    private readonly explorer: Explorer,
    { place }: Arrival,
  ) {
    this.picked = place.mapTraps;
  }

  get savedPlace(): Partial<SavedPlace> {
    return { mapTraps: this.picked };
  }

  get drawn(): ViewNode[] {
    const { painter } = this.explorer;
    return painter?.view.ownTraps?.ids.flatMap((id) => painter.locator.nodes.get(id) ?? []) ?? [];
  }

  get isFull(): boolean {
    return this.texts.length >= LIMITS.pickedTraps;
  }

  has(position: string): boolean {
    return this.textsOf(position).some((text) => this.texts.includes(text));
  }

  /** Adds a trap, with the mover that `named` gives if any, or takes it off. */
  toggle(position: string, named = position): void {
    const { texts } = this;
    const own = [named, ...this.textsOf(position)];
    const others = texts.filter((text) => !own.includes(text));
    if (others.length < texts.length) this.picked = others.length > 0 ? others : undefined;
    else if (!this.isFull) this.picked = [...texts, named];
  }

  /** The user's first change starts from the traps that the map chose for itself. */
  private get texts(): string[] {
    return this.picked ?? this.drawn.map(({ named }) => named);
  }

  /** The texts by which a position may have been picked. */
  private textsOf(position: string): string[] {
    const shown = this.drawn.filter((trap) => trap.position === position);
    return [position, ...shown.map(({ named }) => named)];
  }
}
