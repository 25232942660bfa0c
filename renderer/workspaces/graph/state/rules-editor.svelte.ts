import { LIMITS } from '../../../../shared/core/limits';
import type { GameChoice } from '../../../../shared/core/schemas';
import { abridge } from '../../../../shared/core/text';
import type { EditorState, Study } from '../../../../shared/study/schema';
import { notices } from '../../../core/notices.svelte';
import { settings } from '../../../core/settings.svelte';

/** The text of a game's rules, if it is the user's own. */
export function sourceOf(choice: Pick<GameChoice, 'game' | 'rules'> | undefined): string | null {
  return choice?.game === 'script'
    ? String('source' in choice.rules ? choice.rules.source : '')
    : null;
}

/** What to call an earlier text, which may not run: its number, and its title or else how it begins. */
export function earlierTitle(text: string, index: number): string {
  const title = /\btitle\s*=\s*(["'`])(.{1,200}?)\1/.exec(text)?.[2];
  return `${index + 1}. ${abridge(title ?? text.trim().split('\n', 1)[0], 40)}`;
}

/** The rules in the editor. A text that is replaced is put aside, and not lost. */
class RulesDesk {
  /** As a study saves it. */
  state = $state<EditorState>({ text: '', earlier: [], shown: false });
  /** The texts that are no loss, as they are always on offer. */
  templates: string[] = [];
  /** The last text that the editor sent to be solved. */
  asked: string | null = null;
  /** Whether the text came from the open game's by editing, so that it is still the same game. */
  continues = false;
  /** The editor's undo history, kept while it is out of sight. */
  history: unknown = null;

  get saved(): EditorState | undefined {
    const { text, earlier, shown } = this.state;
    return text !== '' || earlier.length > 0 || shown ? $state.snapshot(this.state) : undefined;
  }

  load(study: Pick<Study, 'game' | 'rules' | 'editor'>): void {
    const source = sourceOf(study);
    const shown = source !== null;
    this.state = structuredClone(study.editor) ?? { text: source ?? '', earlier: [], shown };
    this.state.shown ||= shown;
    [this.continues, this.history] = [shown, null];
  }

  /** Brings the editor into sight, which solves what it holds. */
  show(text: string): void {
    this.replace(text);
    Object.assign(settings, { workspace: 'games', rulesPanel: true, leftTab: 'rules' });
  }

  /** Keeps up with a game that was opened from elsewhere, such as a note. */
  follow(opened: GameChoice, before: GameChoice | undefined): void {
    const source = sourceOf(opened);
    if (source === null) this.state.shown = false;
    else if (source !== this.asked && source !== sourceOf(before)) {
      const [latest] = this.state.earlier;
      this.replace(source);
      if (this.state.earlier[0] !== latest)
        notices.tell('The editor now has other rules. What it held is under “Start from”.');
    }
    this.continues = source !== null;
  }

  private replace(text: string): void {
    const { text: old, earlier } = this.state;
    const kept = [old, ...earlier].filter(
      (each) => each !== text && each.trim() !== '' && !this.templates.includes(each),
    );
    this.continues &&= text === old;
    this.state = { text, earlier: kept.slice(0, LIMITS.earlierRules), shown: true };
  }
}

export const rulesDesk = new RulesDesk();
