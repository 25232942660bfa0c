/** Whether a click is the second of a double click, or a later one. */
export function isRepeatedClick(event: MouseEvent): boolean {
  return event.detail > 1;
}
