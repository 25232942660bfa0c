import type { Fault } from '../../../../shared/conditions/fault';
import type { Matches } from '../../../../shared/graph/answers';
import type { Condition } from '../../../../shared/graph/schemas';
import {
  matchMarks,
  positionsIn,
  type PickedOut,
} from '../../../../shared/graph/drawing/picked-out';
import type { Query } from '../../../../shared/protocol';
import type { Setup } from '../../../../shared/study/graph-state';
import type { Answer } from '../../../core/answer.svelte';
import type { Session, SessionParams } from '../../../core/session.svelte';
import type { View } from '../../../../shared/graph/views';

/** In a larger game a condition takes a moment, so it waits for Enter. */
const MAX_TESTED_AS_TYPED = 300_000;
export const LISTED_MATCHES = 500;

/** What an inquiry needs of the game that it is about. */
export interface InquiryContext {
  readonly setup: Setup;
  readonly session: Session;
  readonly overview: { positions: number };
  readonly painter: { view: View } | undefined;
  watch<Q extends Query>(method: Q, question: () => SessionParams<Q> | null): Answer<Q>;
}

/** The condition in the box, and what it picks out of the open game. Make it where effects can be made. */
export class Inquiry {
  readonly asTyped: boolean;
  /** The text as it was when Enter was last pressed. */
  private entered: string;
  private readonly answer: Answer<'matches'>;
  private readonly inView: Answer<'matchesAmong'>;

  constructor(private readonly context: InquiryContext) {
    this.asTyped = context.overview.positions <= MAX_TESTED_AS_TYPED;
    this.entered = $state(context.setup.ask.text);
    this.answer = context.watch(
      'matches',
      () => this.asked && { condition: this.asked, limit: LISTED_MATCHES },
    );
    this.inView = context.watch('matchesAmong', () => {
      const view = context.painter?.view;
      return this.highlighted && view
        ? { condition: this.highlighted, positions: positionsIn(view) }
        : null;
    });
  }

  readonly awaitsEnter = $derived.by(
    () => !this.asTyped && this.entered !== this.context.setup.ask.text,
  );

  private readonly asked: Condition | null = $derived.by(() => {
    const { text, claim } = this.context.setup.ask;
    return text.trim() === '' || this.awaitsEnter ? null : { text, claim };
  });

  readonly busy = $derived.by(() => this.asked !== null && !this.answer.fresh);

  readonly fault: Fault | null = $derived.by(() => {
    const { value, fresh, refusal } = this.answer;
    if (refusal !== undefined) return { from: 0, to: 0, message: refusal };
    return fresh && value && 'fault' in value ? value.fault : null;
  });

  /** The last answer stays while the next is on its way. */
  readonly matches: Matches | null = $derived.by(() => {
    const { value } = this.answer;
    return this.asked && value && !('fault' in value) ? value : null;
  });

  /** The condition that `matches` is of, with its reading settled. */
  readonly condition: (Condition & { claim: boolean }) | null = $derived.by(() => {
    const text = this.answer.asked?.condition.text;
    return this.matches && text !== undefined ? { text, claim: this.matches.claim } : null;
  });

  readonly trapFilter = $derived.by(() =>
    this.context.setup.ask.filtersTraps ? this.condition : null,
  );

  private readonly highlighted = $derived.by(() =>
    this.context.setup.ask.highlights ? this.condition : null,
  );

  /** For the view on the screen. */
  readonly marks: PickedOut['matches'] = $derived.by(() => {
    const { value, asked } = this.inView;
    return this.highlighted && value && asked ? matchMarks(asked.condition, value) : undefined;
  });

  /** For any other view. */
  async marksOn(view: View): Promise<PickedOut['matches']> {
    const condition = this.highlighted;
    if (!condition) return undefined;
    const found = await this.context.session.call('matchesAmong', {
      condition,
      positions: positionsIn(view),
    });
    return matchMarks(condition, found);
  }

  enter(): void {
    this.entered = this.context.setup.ask.text;
  }

  /** Puts an example or a kept condition in the box. */
  take({ text, claim }: Condition): void {
    const { ask } = this.context.setup;
    ask.text = text;
    ask.claim = claim;
    this.enter();
  }
}
