/** The texts of the items of a list, from JSON that has no spaces between them. */
export function jsonItems(list: string): string[] {
  const items: string[] = [];
  const end = list.length - 1;
  let from = 1;
  let depth = 0;
  let isInText = false;
  for (let at = from; at < end; at++) {
    const character = list[at];
    if (character === '"') isInText = !isInText;
    else if (character === '\\') at++;
    else if (isInText) continue;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
    else if (character === ',' && depth === 0) {
      items.push(list.slice(from, at));
      from = at + 1;
    }
  }
  if (from < end) items.push(list.slice(from, end));
  return items;
}
