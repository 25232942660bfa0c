import { FAMILY_SECONDS } from '../../../../../shared/graph/model/family';
import type { Overview } from '../../../../../shared/graph/results';
import type { Answer } from '../../../../core/answer.svelte';
import { jobSession, watchJob } from '../../../../ui/jobs.svelte';

export interface FamilyQuestion {
  overview: Overview;
  last: number;
  /** Whether the user has chosen `last`, and so is ready to wait longer. */
  isChosen: boolean;
}

/** A family that is shown as it grows: each answer that is only a pause is followed by another question. */
export class GrowingFamily {
  readonly answer: Answer<'family'>;
  private round = $state(0);
  /** How often the user has asked to go on, and for which size. */
  private extension = $state.raw({ last: -1, times: 0 });

  /** Call it in a component. */
  constructor(private readonly question: () => FamilyQuestion) {
    const session = jobSession();
    this.answer = watchJob(
      'family',
      () => {
        const { overview, last } = question();
        const choice = { game: overview.game, rules: overview.rules };
        return { choice, last, seconds: this.seconds, round: this.round };
      },
      session,
    );
    $effect(() => {
      session.shownInPlace = this.answer.value !== undefined;
    });
    $effect(() => {
      if (this.answer.fresh && this.answer.value?.stop === 'pause') this.round++;
    });
  }

  get last(): number {
    return this.question().last;
  }

  get seconds(): number {
    const { usual, chosen, most } = FAMILY_SECONDS;
    const first = this.question().isChosen ? chosen : usual;
    return Math.min(most, first * 2 ** this.extensions);
  }

  get isGrowing(): boolean {
    const { fresh, stopped, value } = this.answer;
    return !stopped && (!fresh || value?.stop === 'pause');
  }

  /** Goes on from where the time ran out, for twice as long. */
  goOn(): void {
    this.extension = { last: this.last, times: this.extensions + 1 };
  }

  private get extensions(): number {
    return this.extension.last === this.last ? this.extension.times : 0;
  }
}
