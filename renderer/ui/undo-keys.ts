/** Undoes or redoes on the usual keys, except in a field, which has its own history. */
export function undoByKey(
  event: KeyboardEvent,
  history: { undo(): unknown; redo(): unknown },
): void {
  const key = event.key.toLowerCase();
  if (
    !(event.ctrlKey || event.metaKey) ||
    !['z', 'y'].includes(key) ||
    event.target instanceof HTMLInputElement
  )
    return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) history.redo();
  else history.undo();
}
