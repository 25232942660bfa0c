const [QUOTE, ESCAPE, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\,[]{}',
  (character) => character.charCodeAt(0),
);

/** The texts of the items of a list, from JSON that has no spaces between them. */
export function jsonItems(list: string): string[] {
  const items: string[] = [];
  const end = list.length - 1;
  let from = 1;
  let depth = 0;
  let isInText = false;
  for (let at = from; at < end; at++) {
    const code = list.charCodeAt(at);
    if (code === QUOTE) isInText = !isInText;
    else if (code === ESCAPE) at++;
    else if (isInText) continue;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === COMMA && depth === 0) {
      items.push(list.slice(from, at));
      from = at + 1;
    }
  }
  if (from < end) items.push(list.slice(from, end));
  return items;
}
