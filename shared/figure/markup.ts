const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** A text in which each character that XML forbids has become U+FFFD. */
export function allowedInXml(text: string): string {
  return text.replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

/** Any text as XML content or an attribute's value. */
export function escapeXml(text: string): string {
  return allowedInXml(text).replace(/[&<>"]/g, (character) => ESCAPES[character]);
}

export type Attributes = Record<string, string | number | undefined>;

/** An XML element. `content` is markup, so text must go through `escapeXml` first. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let open = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    const text = typeof value === 'number' ? roundCoordinate(value) : escapeXml(value);
    open += ` ${key}="${text}"`;
  }
  return content === undefined ? `${open}/>` : `${open}>${content}</${name}>`;
}

export function roundCoordinate(value: number): number {
  return Math.round(value * 1000) / 1000;
}
