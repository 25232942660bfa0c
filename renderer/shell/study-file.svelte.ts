import { canonical } from '../../shared/core/canonical';
import type { Params } from '../../shared/protocol';
import {
  DEFAULT_SETUP,
  DEFAULT_SUMS,
  DEFAULT_TREES,
  STUDY_EXTENSION,
  STUDY_FORMAT,
  STUDY_VERSION,
} from '../../shared/study/defaults';
import type { KeptState } from '../../shared/study/kept-state';
import type { Restored } from '../../shared/study/methods';
import type { Study } from '../../shared/study/schema';
import { messageOf, notices } from '../core/notices.svelte';
import { settings } from '../core/settings.svelte';
import { call, deliver } from '../core/transport';
import { learning } from '../learn/learning.svelte';
import type { Explorer } from '../workspaces/graph/state/explorer.svelte';
import { terms } from '../workspaces/graph/state/match.svelte';
import { notebook } from '../workspaces/graph/state/notebook.svelte';
import { rulesDesk, sourceOf } from '../workspaces/graph/state/rules-editor.svelte';
import { library } from '../workspaces/graph/state/workspace.svelte';
import { trees } from '../workspaces/strategic/state/workspace.svelte';
import { sums } from '../workspaces/values/state/workspace.svelte';

const FIRST_GAME = { game: 'chopsticks', preset: 'expanded', rules: {} };

export type Decision = 'save' | 'discard' | 'cancel';

/** Lines are revealed in a tree without the user's doing, so they are no change to a study. */
function substance(study: Study | null): string {
  return canonical(study && { ...study, tree: { ...study.tree, reveal: null } });
}

function showDesks(
  study: Pick<Study, 'game' | 'rules' | 'editor' | 'sums' | 'trees' | 'workspace'>,
): void {
  rulesDesk.load(study);
  sums.load(study.sums);
  trees.load(study.trees);
  settings.workspace = study.workspace;
}

/** The window's state as a document: what is open, and whether it has been saved. */
class StudyFile {
  name = $state<string | null>(null);
  handle = $state<string | null>(null);
  /** Set while the user is being asked about unsaved changes. */
  decide = $state.raw<((decision: Decision) => void) | null>(null);
  private saved = $state.raw<Study | null>(null);

  /** The user's study, while a lesson has the window. */
  private aside = $state.raw<Study | null>(null);
  private lent: Promise<unknown> = Promise.resolve();

  readonly current: Study | null = $derived.by(() => {
    if (this.aside) return { ...this.aside, notes: notebook.notes };
    const { explorer } = library;
    if (!explorer) return null;
    const { walk, choice, tree, trap } = explorer;
    return {
      ...{ format: STUDY_FORMAT, version: STUDY_VERSION, ...choice },
      view: $state.snapshot(settings.setup),
      tree: tree.state,
      trap: trap ?? undefined,
      line: { ...walk.written, cursor: walk.cursor },
      sums: $state.snapshot(sums.state),
      trees: $state.snapshot(trees.state),
      editor: rulesDesk.saved,
      workspace: settings.workspace,
      notes: notebook.notes,
    };
  });

  readonly changed = $derived(substance(this.current) !== substance(this.saved));

  get state(): KeptState | null {
    const { current: study, saved, name } = this;
    const learnt = $state.snapshot(learning.learnt);
    const playing = library.explorer?.match.active && !this.aside ? { ...terms } : undefined;
    return study && { study, saved, name, playing, theme: settings.theme, learnt };
  }

  /** Brings back the last state. If its game cannot be shown, its notes, sums and tree come back even so. */
  async restore({ state, handle, offered, warning }: Restored): Promise<void> {
    settings.theme = state?.theme ?? 'system';
    if (state?.learnt) learning.learnt = state.learnt;
    let problem = warning;
    try {
      const explorer = state && (await this.show(state.study));
      if (explorer) {
        this.markSaved(state.saved, state.name, handle);
        Object.assign(terms, state.playing);
        if (state.playing) settings.sideTab = 'play';
        explorer.match.active = state.playing !== undefined;
      }
    } catch (error) {
      problem = `The last game could not be opened again. ${messageOf(error)}`;
    }
    if (!library.explorer) await this.showFirstGame();
    if (state) {
      notebook.notes = state.study.notes;
      showDesks(state.study);
    }
    if (problem !== null) notices.fail(problem);
    if (offered) await this.open('offered');
  }

  /** Puts the study aside, and lets `work` change the window. Each waits for the one before. */
  lend(work: () => Promise<void>): Promise<unknown> {
    this.aside ??= this.current;
    return (this.lent = this.lent.then(work));
  }

  /** Leaves Learn, and shows the study again if it was put aside. */
  async takeBack(): Promise<void> {
    learning.page = null;
    if (!this.aside) return;
    const shown = this.lent.then(async () => {
      const { aside, current } = this;
      if (!aside || !current || learning.page) return;
      try {
        await this.show(current);
      } finally {
        // If its game cannot be solved again, the rest of it comes back even so.
        showDesks(current);
        this.aside = null;
      }
    });
    this.lent = shown.catch(() => undefined);
    await shown;
  }

  async create(): Promise<void> {
    await this.takeBack();
    if (await this.mayLeave()) await this.showFirstGame();
  }

  async open(source: Params<'openStudy'>['source']): Promise<void> {
    const opened = await call('openStudy', { source });
    if (opened) await this.takeBack();
    if (opened && 'efg' in opened) {
      settings.workspace = 'trees';
      void trees.start();
      await trees.open({ efg: opened.efg, name: opened.name });
      return;
    }
    if (opened && 'choice' in opened) {
      const source = sourceOf(opened.choice);
      if (source !== null) rulesDesk.show(source);
      else if (await library.load(opened.choice)) settings.workspace = 'games';
      return;
    }
    if (!opened || !(await this.mayLeave())) return;
    try {
      if (await this.show(opened.study)) this.markSaved(this.current, opened.name, opened.handle);
    } catch (error) {
      notices.fail(
        `${opened.name} cannot be opened. ${messageOf(error)} The file has not been changed.`,
      );
    }
  }

  /** False if the user declined. */
  async save(inPlace: boolean): Promise<boolean> {
    const study = this.current;
    if (!study) return false;
    const stem =
      (
        this.name?.replace(/\.[^.]*$/, '') ??
        (study.workspace === 'trees' ? (trees.overview?.title ?? '') : '')
      )
        .replace(/[/\\:*?"<>|\p{Cc}]/gu, '-')
        .slice(0, 200) || study.game;
    const result = await call('saveStudy', {
      study,
      name: `${stem}.${STUDY_EXTENSION}`,
      handle: inPlace ? this.handle : null,
    });
    if (!result) return false;
    this.markSaved(study, result.name, result.handle);
    notices.saved(deliver(result.saved, result.name));
    return true;
  }

  private markSaved(study: Study | null, name: string | null, handle: string | null): void {
    [this.saved, this.name, this.handle] = [study, name, handle];
  }

  private async mayLeave(): Promise<boolean> {
    if (!this.changed) return true;
    this.decide?.('cancel');
    const decision = await new Promise<Decision>((resolve) => (this.decide = resolve));
    this.decide = null;
    return decision === 'save' ? this.save(true) : decision === 'discard';
  }

  private async showFirstGame(): Promise<void> {
    if (!(await library.load(FIRST_GAME))) return;
    settings.setup = structuredClone(DEFAULT_SETUP);
    notebook.notes = [];
    showDesks({ ...FIRST_GAME, sums: DEFAULT_SUMS, trees: DEFAULT_TREES, workspace: 'games' });
    this.markSaved(this.current, null, null);
  }

  private async show(shown: Study): Promise<Explorer | null> {
    const { game, rules, from, line, view, tree, trap, notes } = shown;
    // The study has the editor's text too, so its game displaces nothing.
    rulesDesk.asked = sourceOf(shown);
    const explorer = await library.load({ game, rules, from }, line);
    if (!explorer) return null;
    settings.setup = structuredClone(view);
    notebook.notes = notes.map((note) => ({ ...note, rules: library.withDefaults(note) }));
    showDesks(shown);
    explorer.trap = trap ?? null;
    if (tree) explorer.tree.state = tree;
    return explorer;
  }
}

export const study = new StudyFile();
