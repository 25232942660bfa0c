import type { Rules } from '../../../../shared/core/options';
import type { GameChoice, StoredGame } from '../../../../shared/core/schemas';
import { withRead } from '../../../../shared/graph/model/move-graph';
import type { EditorState } from '../../../../shared/study/graph-state';
import {
  sourceOf,
  titleInRules,
  workOfGame,
  type OwnRules,
} from '../../../../shared/study/own-work';
import { CallError, hasCode, messageOf } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import type { OwnWorks } from '../../../core/own-works.svelte';
import type { Explorer } from './explorer.svelte';
import type { Notebook } from './notebook.svelte';
import { PausedSolve } from './paused-solve';

/** What the editor, or the builder, needs of the workspace around it. */
export interface EditorContext {
  readonly environment: Environment;
  readonly own: OwnWorks;
  readonly notebook: Notebook;
  readonly game: StoredGame;
  readonly explorer: Explorer | null;
  load(
    choice: GameChoice,
    options: { fromEditor: true; keepPlace: boolean },
  ): Promise<Explorer | null>;
  abandon(): void;
}

/** An option's usual value, as the rules' text has it. */
function declarationOf(name: string, source: string): string | undefined {
  const options = /\boptions\s*=\s*\{([^}]*)\}/.exec(source)?.[1] ?? '';
  const entries = options.matchAll(/(\w+)["']?\s*:\s*(\[[^\]]*\]|[^,\n]*)/g);
  return [...entries].find(([, each]) => each === name)?.[2].trim();
}

function misereIn(source: string): string | undefined {
  return /\bmisere\s*[=:]\s*(\w+)/.exec(source)?.[1];
}

/** What is set in the form stays through an edit, except for an option whose own entry is edited. */
function rulesOf({ source, ran, misere, settings = {} }: OwnRules): Rules {
  const isKept = ([name]: [string, unknown]): boolean =>
    declarationOf(name, source) === declarationOf(name, ran ?? source);
  const rules = { ...Object.fromEntries(Object.entries(settings).filter(isKept)), source };
  const keepsMisere = misere !== undefined && misereIn(source) === misereIn(ran ?? source);
  return keepsMisere ? { ...rules, misere } : rules;
}

/** The editor of the user's own rules. What is typed goes straight into the study's list of them. */
export class OwnRulesEditor {
  /** The last text that failed to run, and why. */
  private failure = $state.raw<{ text: string; message: string; line?: number } | null>(null);
  /** By the id of the rules: the text editor's own undo history, kept while it is out of sight. */
  readonly undoHistories: Partial<Record<number, unknown>> = {};
  private readonly solves = new PausedSolve(() => this.run());

  constructor(
    private readonly context: EditorContext,
    private readonly state: EditorState,
  ) {}

  readonly work = $derived.by(() => this.context.own.find('rules', this.state.rules));
  readonly shown = $derived.by(() => this.state.shown && this.work !== undefined);
  readonly text = $derived(this.work?.source ?? '');
  readonly solved = $derived.by(() => sourceOf(this.context.explorer?.game) === this.text);
  /** It stays in sight while the next text is typed, and goes when that has run. */
  readonly fault = $derived(this.solved ? null : this.failure);

  /** Shows the rules with this text, adding them to the study if it has none such. */
  begin(source: string, name = titleInRules(source)): void {
    const { own } = this.context;
    const known = own.ofKind('rules').find((work) => work.source === source);
    this.show(known?.id ?? own.add({ kind: 'rules', name, source, ran: null }));
  }

  /** Shows the rules that it last held, or else the first template. */
  resume(): void {
    if (this.work) this.show(this.work.id);
    else this.begin(this.templates[0]);
  }

  show(id: number): void {
    this.turnTo(id);
    void this.solve();
  }

  type(text: string): void {
    if (!this.work || text === this.text) return;
    // A solve of the text as it was would only be in the way.
    this.context.abandon();
    this.context.own.replace({ ...this.work, source: text });
    this.solves.afterPause();
  }

  /** Gives up a solve that is waiting for the typing to pause. */
  stop(): void {
    this.solves.stop();
  }

  settled(): Promise<void> {
    return this.solves.settled();
  }

  solve(): Promise<void> {
    return this.solves.now();
  }

  private async run(): Promise<void> {
    const { work, context } = this;
    if (!work || !this.shown) return;
    context.abandon();
    if (this.solved) {
      this.markRun(work.id, work.source);
      return;
    }
    const { id, source } = work;
    // An edit leaves it the same game, so the ending and the user's place stay.
    const edited = work.ran !== null && work.ran === sourceOf(context.game);
    // The chosen start, and a meaning kept from an older study, hold only for the text that last ran.
    const { from, read } = source === work.ran ? work : { from: undefined, read: undefined };
    const load = (rules: Rules): Promise<Explorer | null> =>
      context.load(withRead({ game: 'script', rules, from }, read), {
        fromEditor: true,
        keepPlace: edited,
      });
    try {
      const explorer = await load(rulesOf(work)).catch((error: unknown) => {
        // The rules may have stopped taking an option, which the form can then no longer put back.
        const mayBeSetting =
          work.settings && hasCode(error, 'bad-input') && error.details.line === undefined;
        if (!mayBeSetting) throw error;
        return load(rulesOf({ ...work, settings: {} }));
      });
      if (explorer) this.markRun(id, source);
    } catch (error) {
      const message = hasCode(error, 'closed') ? 'Solving was cancelled.' : messageOf(error);
      this.failure = {
        text: source,
        message,
        line: error instanceof CallError ? error.details.line : undefined,
      };
    }
  }

  /** Keeps up with a game that was opened from elsewhere, such as a note. */
  follow(opened: StoredGame): void {
    const source = sourceOf(opened);
    if (source === null) {
      this.state.shown = false;
      return;
    }
    if (this.work?.ran !== source) {
      const { own } = this.context;
      const known = workOfGame(opened, own.all);
      this.turnTo(
        known?.id ?? own.add({ kind: 'rules', name: titleInRules(source), source, ran: source }),
      );
    }
    this.state.shown = true;
    this.catchUp();
  }

  /** Solves the text that is shown, unless it is already known to fail. */
  catchUp(): void {
    if (this.failure?.text !== this.text) void this.solve();
  }

  private get templates(): string[] {
    const { presets } = this.context.environment.catalogue.game('script');
    return presets.map(({ rules }) => String(rules.source));
  }

  private turnTo(id: number): void {
    const left = this.work;
    if (left?.id !== id) this.failure = null;
    this.state.rules = id;
    this.state.building = false;
    this.state.shown = true;
    if (left && left.id !== id && this.isBareTemplate(left)) this.context.own.discard(left.id);
  }

  /** A template that was only looked at is no work of the user's, and would clutter the list. */
  private isBareTemplate({ name, source }: OwnRules): boolean {
    const noted = this.context.notebook.notes.some((note) => sourceOf(note) === source);
    return this.templates.includes(source) && name === titleInRules(source) && !noted;
  }

  /** Files the rules' notes under the text that has just run, and follows a change of title. */
  private markRun(id: number, source: string): void {
    const { own, notebook } = this.context;
    const work = own.find('rules', id);
    if (!work || work.ran === source) return;
    this.failure = null;
    own.replace({ ...work, ran: source });
    if (work.ran === null) return;
    const shared = own.ofKind('rules').some(({ ran }) => ran === work.ran);
    notebook.carryOver(id, work.ran, this.context.game.rules, shared);
    own.followTitle(id, titleInRules(work.ran), titleInRules(source));
  }
}
