import { untrack } from 'svelte';
import { FAMILY_SECONDS } from '../../../../../shared/graph/model/family';
import { watch, type Answer } from '../../../../core/answer.svelte';
import { Session } from '../../../../core/session.svelte';
import type { Explorer } from '../../state/explorer.svelte';

export interface FamilyQuestion {
  last: number;
  /** Whether the user has chosen `last`, and so is ready to wait longer. */
  isChosen: boolean;
}

/**
 * A family that is shown as it grows: each answer that is only a pause is followed by another question.
 * It grows only while it is in sight, and its thread keeps what was found for as long as the game is open.
 */
export default class GrowingFamily {
  readonly answer: Answer<'family'>;
  /** Whether the user has stopped it. */
  isHeld = $state(false);
  private last = $state(0);
  private isChosen = $state(false);
  private isShown = $state(false);
  private round = $state(0);
  /** How often the user has asked for more time for this size. */
  private extensions = $state(0);
  private readonly session: Session;

  constructor({ context, overview }: Explorer) {
    const { host, notices } = context.environment;
    const choice = { game: overview.game, rules: overview.rules };
    this.session = new Session(host);
    this.answer = watch(
      this.session,
      'family',
      () => {
        if (!this.isShown || this.isHeld) return null;
        return { choice, last: this.last, seconds: this.seconds, round: this.round };
      },
      { notices, report: (error, retry) => notices.fail(error, retry), interrupts: true },
    );
    $effect(() => {
      this.session.shownInPlace = this.answer.value !== undefined;
    });
    $effect(() => {
      if (this.answer.fresh && this.answer.value?.stop === 'pause') this.round++;
    });
  }

  get seconds(): number {
    const { usual, chosen, most } = FAMILY_SECONDS;
    const first = this.isChosen ? chosen : usual;
    return Math.min(most, first * 2 ** this.extensions);
  }

  get isGrowing(): boolean {
    const { fresh, stopped, value } = this.answer;
    return !this.isHeld && !stopped && (!fresh || value?.stop === 'pause');
  }

  /** Has it grow until the function that this gives is called. */
  show(question: FamilyQuestion): () => void {
    untrack(() => this.aimAt(question));
    this.isShown = true;
    return () => (this.isShown = false);
  }

  hold(): void {
    this.isHeld = true;
  }

  /** Goes on from where it was held, or from where the time ran out, for twice as long. */
  goOn(): void {
    if (this.isHeld) this.isHeld = false;
    else this.extensions++;
  }

  close(): void {
    this.session.close();
  }

  private aimAt({ last, isChosen }: FamilyQuestion): void {
    this.isChosen = isChosen;
    if (last === this.last) return;
    this.last = last;
    this.extensions = 0;
    this.isHeld = false;
  }
}
