import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import type { Fault } from '../../../shared/conditions/fault';
import type { Completion } from '../../../shared/conditions/vocabulary';
import { LIMITS } from '../../../shared/core/limits';

export interface ConditionEditor {
  setText(text: string): void;
  mark(fault: Fault | null): void;
  focus(): void;
  destroy(): void;
}

interface Options {
  text: string;
  label: string;
  example: string;
  completions(): readonly Completion[];
  onchange(text: string): void;
  onenter(): void;
  /** Called in place of a change that would make the text too long. */
  onlong(): void;
}

const THEME = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '1.45' },
  '&.cm-editor .cm-content': {
    padding: '5px 1px',
    caretColor: 'var(--ink)',
    fontVariantLigatures: 'none',
  },
  '&.cm-editor .cm-placeholder': { color: 'var(--muted)' },
  '&.cm-editor .cm-tooltip': {
    border: '1px solid var(--branch)',
    borderRadius: '6px',
    background: 'var(--raised)',
    overflow: 'hidden',
  },
  '&.cm-editor .cm-tooltip-autocomplete > ul': { fontFamily: 'inherit' },
  '&.cm-editor .cm-tooltip-autocomplete > ul > li': { padding: '3px 8px' },
  '&.cm-editor .cm-tooltip-autocomplete > ul > li[aria-selected]': {
    color: 'var(--ink)',
    background: 'var(--accentSoft)',
  },
  '&.cm-editor .cm-completionDetail': {
    marginLeft: '10px',
    fontStyle: 'normal',
    color: 'var(--muted)',
  },
  '.cm-lintRange-error': { backgroundColor: 'var(--matchSoft)' },
});

function complete(
  context: CompletionContext,
  words: readonly Completion[],
): CompletionResult | null {
  const typed = context.matchBefore(/[\w.]+/);
  if (typed ? !/^[a-z]+$/i.test(typed.text) : !context.explicit) return null;
  const begun = typed?.text.toLowerCase() ?? '';
  // A word that is whole needs no list, which would take the next Enter.
  if (
    !context.explicit &&
    words.some(({ name, takesBrackets }) => name === begun && !takesBrackets)
  )
    return null;
  const options = words
    .filter(({ name }) => name.toLowerCase().startsWith(begun))
    .map(({ name, about, takesBrackets }) => ({
      label: name,
      detail: about,
      apply: takesBrackets ? `${name}(` : name,
    }));
  return { from: typed?.from ?? context.pos, options, filter: false };
}

export function conditionEditor(host: HTMLElement, options: Options): ConditionEditor {
  // In a shadow root its styles are adopted, which the content security policy allows.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  function enter(): boolean {
    options.onenter();
    return true;
  }
  const extensions = [
    [history(), THEME, EditorView.lineWrapping, placeholder(options.example)],
    autocompletion({
      override: [(context) => complete(context, options.completions())],
      icons: false,
    }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      { key: 'Enter', run: enter, shift: enter },
      ...standardKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0' }),
    EditorView.clipboardInputFilter.of((text) => text.trim().replace(/\s*[\r\n]\s*/g, ' ')),
    // A dropped file is the window's to open.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorState.changeFilter.of(({ newDoc }) => {
      if (newDoc.length > LIMITS.conditionLength) options.onlong();
      return newDoc.length <= LIMITS.conditionLength;
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) options.onchange(state.doc.toString());
    }),
  ];
  const view = new EditorView({ root, parent: root, doc: options.text, extensions });
  return {
    setText(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        selection: { anchor: text.length },
      });
    },
    mark(fault) {
      const { length } = view.state.doc;
      const marks = (fault ? [fault] : []).map(({ from, to, message }) => ({
        from: Math.min(from, length),
        to: Math.min(to, length),
        message,
        severity: 'error' as const,
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
