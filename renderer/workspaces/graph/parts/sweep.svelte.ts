import { SvelteMap } from 'svelte/reactivity';
import { canonical } from '../../../../shared/core/canonical';
import type { ErrorCode } from '../../../../shared/core/errors';
import type { OptionField, OptionValue } from '../../../../shared/core/options';
import type { GameChoice } from '../../../../shared/core/schemas';
import type { Overview } from '../../../../shared/graph/results';
import type { Setup } from '../../../../shared/study/graph-state';
import { CallError, messageOf, type Connection } from '../../../core/connection.svelte';
import { Session } from '../../../core/session.svelte';

export const MAX_AXIS_VALUES = 40;

const BRIEF_FAILURES: Partial<Record<ErrorCode, string>> = {
  'too-large': 'too large',
  'bad-input': 'no such game',
};

export type Axis = Setup['sweep']['rows'];
export type SweepCell = { overview: Overview } | { brief: string; reason: string };

export function axisFor(field: OptionField): Axis {
  if (field.type !== 'integer') return { option: field.name, from: 0, to: 0 };
  return { option: field.name, from: field.least, to: Math.min(field.most, field.default + 1) };
}

export function valuesOf(field: OptionField, { from, to }: Axis): OptionValue[] {
  if (field.type === 'switch') return [false, true];
  if (field.type === 'text') return [field.default];
  if (field.type === 'choice') return field.choices;
  const least = Math.max(field.least, Math.min(from, to));
  const most = Math.min(field.most, Math.max(from, to));
  return Array.from({ length: Math.min(MAX_AXIS_VALUES, most - least + 1) }, (_, i) => least + i);
}

/** Solves many rule sets one after another, on a thread of its own. */
export class Sweep {
  running = $state(false);
  private readonly cells = new SvelteMap<string, SweepCell>();
  private session: Session | null = null;

  /** The open game need not be solved again. */
  constructor(
    private readonly host: Connection,
    open: Overview,
  ) {
    if (open.from === null)
      this.cells.set(canonical({ game: open.game, rules: open.rules }), { overview: open });
  }

  cell(choice: GameChoice): SweepCell | undefined {
    return this.cells.get(canonical(choice));
  }

  /** What has been solved before is kept. */
  async run(choices: GameChoice[]): Promise<void> {
    this.stop();
    const session = new Session(this.host);
    this.session = session;
    this.running = true;
    for (const choice of choices.filter((each) => !this.cell(each))) {
      try {
        this.cells.set(canonical(choice), { overview: await session.call('overview', { choice }) });
      } catch (error) {
        const code = error instanceof CallError ? error.code : 'internal';
        if (code === 'closed') break;
        const brief = BRIEF_FAILURES[code] ?? 'failed';
        this.cells.set(canonical(choice), { brief, reason: messageOf(error) });
      }
      if (this.session !== session) break;
    }
    if (this.session === session) this.stop();
  }

  stop(): void {
    this.session?.close();
    this.session = null;
    this.running = false;
  }
}
