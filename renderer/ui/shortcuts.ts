import { COMMANDS, type Command } from '../../shared/protocol/commands';
import type { Commands } from '../core/commands';
import { desktop } from '../core/transport';

const ON_MAC = navigator.userAgent.includes('Mac');

export function shortcutOf(command: Command): string | null {
  return COMMANDS[command].keys?.replace('CmdOrCtrl', ON_MAC ? '⌘' : 'Ctrl') ?? null;
}

/** The keys that were pressed, spelled as the list of commands spells them. */
function keysOf(event: KeyboardEvent): string {
  const letter = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const key = letter === '+' ? '=' : letter;
  const control = ON_MAC ? event.metaKey : event.ctrlKey;
  const shift = event.shiftKey && /^[A-Z]$/.test(key);
  const keys = `${control ? 'CmdOrCtrl+' : ''}${shift ? 'Shift+' : ''}${key}`;
  return keys === 'CmdOrCtrl+Shift+Z' ? COMMANDS.redo.keys : keys;
}

/** A field has a history of its own, and nothing behind a dialog is undone. */
function mayUndo({ target }: KeyboardEvent): boolean {
  const isField = target instanceof Element && target.closest('input, textarea, [contenteditable]');
  const dialog = document.querySelector('dialog');
  return !isField && (dialog === null || dialog.querySelector('[aria-label="Undo"]') !== null);
}

/** The desktop's menu also has these keys, but gets only those that the page leaves alone. */
export function runShortcut(event: KeyboardEvent, commands: Commands): void {
  if (event.altKey || event.defaultPrevented) return;
  const pressed = keysOf(event);
  const command = (Object.keys(COMMANDS) as Command[]).find(
    (each) => COMMANDS[each].keys === pressed,
  );
  if (!command) return;
  if ((command === 'undo' || command === 'redo') && !mayUndo(event)) return;
  // In a browser these keys zoom the page, unless a graph has the focus.
  const zooms = command === 'zoomIn' || command === 'zoomOut' || command === 'fit';
  if (zooms && !desktop && document.activeElement?.role !== 'application') return;
  event.preventDefault();
  commands.run(command);
}
