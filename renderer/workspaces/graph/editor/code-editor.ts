import { closeBrackets, closeBracketsKeymap, insertBracket } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentWithTab,
} from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export interface CodeEditor {
  mark(fault: { message: string; line?: number } | null): void;
  goTo(line: number): void;
  /** Gives the history, for the next editor. */
  destroy(): unknown;
}

const KEPT = { history: historyField };

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--match)' },
  { tag: [tags.string, tags.regexp], color: 'var(--sheet)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--longest)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.definition(tags.variableName), fontWeight: '600' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: '12.5px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    lineHeight: '1.5',
  },
  '&.cm-editor .cm-content': { caretColor: 'var(--ink)' },
  '&.cm-editor .cm-gutters': { border: 'none', color: 'var(--muted)', background: 'none' },
  '&.cm-editor .cm-tooltip': { maxWidth: '320px', background: 'var(--raised)' },
  '.cm-lintRange-error': { backgroundColor: 'var(--matchSoft)' },
});

/**
 * Puts what is typed in place of a selection. Left to do so itself, Chromium would keep the old text's
 * colour by an inline style, which the content security policy forbids.
 */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  if (inputType !== 'insertText' || !data || state.selection.main.empty) return false;
  const replacing = { userEvent: 'input.type', scrollIntoView: true };
  // A bracket or a quote goes round the selection instead.
  const bracketing = data.length === 1 ? insertBracket(state, data) : null;
  view.dispatch(bracketing ?? state.update(state.replaceSelection(data), replacing));
  return true;
}

/** `onlong` is called in place of a change that would pass `longest`. */
export function codeEditor(
  host: HTMLElement,
  options: {
    text: string;
    history: unknown;
    longest: number;
    onchange(text: string): void;
    onlong(): void;
  },
): CodeEditor {
  // In a shadow root its styles are adopted, which the content security policy allows.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const config = {
    extensions: [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
      [javascript(), syntaxHighlighting(COLOURS), THEME, EditorView.lineWrapping],
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ 'aria-label': 'Rules in JavaScript', tabindex: '0' }),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      // A dropped file is the window's to open.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > options.longest) options.onlong();
        return newDoc.length <= options.longest;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) options.onchange(state.doc.toString());
      }),
    ],
  };
  const state = options.history
    ? EditorState.fromJSON(options.history, config, KEPT)
    : EditorState.create({ ...config, doc: options.text });
  const view = new EditorView({ root, parent: root, state });
  const lineAt = (line: number): { from: number; to: number } =>
    view.state.doc.line(Math.min(line, view.state.doc.lines));
  return {
    mark(fault) {
      const place = fault?.line === undefined ? null : lineAt(fault.line);
      const marks =
        fault && place
          ? [{ from: place.from, to: place.to, message: fault.message, severity: 'error' as const }]
          : [];
      view.dispatch(setDiagnostics(view.state, marks));
    },
    goTo(line) {
      view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      view.focus();
    },
    destroy() {
      view.destroy();
      return view.state.toJSON(KEPT) as unknown;
    },
  };
}
