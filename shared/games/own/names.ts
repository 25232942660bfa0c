import { memoize } from '../../core/memoize';
import { jsonKey, tidyName, type MoveGraph } from '../../graph/model/move-graph';

/** Spacing, letter case and the shape of a bracket make no difference. */
export function normaliseName(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d)\s+(?=\d)/g, ',')
    .replace(/[\s"\p{Cf}]/gu, '')
    .replace(/[({]/g, '[')
    .replace(/[)}]/g, ']')
    .replace(/^\[([^[\]]*)\]$/, '$1');
}

/** Two lists of digits, as Chopsticks shows its hands in a node: “(4,1) (3,2)” is “41|32”. */
export function shortenHands(text: string): string {
  const lists = /^[([](\d(?:,\d)+)[)\]] ?[([](\d(?:,\d)+)[)\]]$/.exec(text);
  return lists ? `${lists[1]}|${lists[2]}`.replaceAll(',', '') : text;
}

/** A text that two positions share stands for neither. */
const SHARED = -1;

function indexOf(texts: string[]): Map<string, number> {
  const index = new Map<string, number>();
  texts.forEach((text, position) => index.set(text, index.has(text) ? SHARED : position));
  return index;
}

/** The one text of each position, and the position that a text stands for. */
export class Names {
  readonly texts: string[];
  private exact?: Map<string, number>;
  private byKey?: Map<string, number>;
  private loose?: Map<string, number>;

  constructor(private readonly graph: MoveGraph) {
    const { labels, keys } = graph;
    this.texts = labels;
    if (labels === keys) return;
    // Positions that share a label are told apart by their keys.
    let exact = indexOf(labels);
    for (let round = 0; exact.size < keys.length; round++) {
      this.texts = this.texts.map((text, position) => {
        if (exact.get(text) !== SHARED) return text;
        return `${text} ‹${round === 0 ? tidyName(keys[position]) : position}›`;
      });
      exact = indexOf(this.texts);
    }
    this.exact = exact;
  }

  private exactly(text: string): number | undefined {
    this.exact ??= indexOf(this.texts);
    return this.exact.get(text);
  }

  withKey(key: string | undefined): number | undefined {
    if (key === undefined) return undefined;
    this.byKey ??= indexOf(this.graph.keys);
    return this.byKey.get(key);
  }

  /** By its text, by its JSON or its id, or by something near enough to its text. */
  find(typed: string): number | undefined {
    const text = tidyName(typed);
    const key = this.graph.json ? jsonKey(typed) : text;
    return this.exactly(text) ?? this.withKey(key) ?? this.near(text);
  }

  near(text: string): number | undefined {
    const roughly = (each: string): string => shortenHands(normaliseName(each));
    this.loose ??= indexOf(this.texts.map(roughly));
    const position = this.loose.get(roughly(text));
    return position === SHARED ? undefined : position;
  }
}

export const namesOf = memoize((graph: MoveGraph) => new Names(graph));
