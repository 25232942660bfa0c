import { jsonKey, tidyName, type MoveGraph } from '../../graph/model/move-graph';

/** Spacing, letter case and the shape of a bracket make no difference. */
export function loosely(text: string): string {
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
export function shortened(text: string): string {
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
    for (let round = 0; (this.exact = indexOf(this.texts)).size < keys.length; round++) {
      const { exact } = this;
      this.texts = this.texts.map((text, position) =>
        exact.get(text) === SHARED
          ? `${text} ‹${round === 0 ? tidyName(keys[position]) : position}›`
          : text,
      );
    }
  }

  exactly(text: string): number | undefined {
    return (this.exact ??= indexOf(this.texts)).get(text);
  }

  /** By its text, by its JSON or its id, or by something near enough to its text. */
  find(typed: string): number | undefined {
    const text = tidyName(typed);
    const { keys, json } = this.graph;
    const key = json ? jsonKey(typed) : text;
    return (
      this.exactly(text) ??
      (key === undefined ? undefined : (this.byKey ??= indexOf(keys)).get(key)) ??
      this.near(text)
    );
  }

  near(text: string): number | undefined {
    const roughly = (each: string): string => shortened(loosely(each));
    const position = (this.loose ??= indexOf(this.texts.map(roughly))).get(roughly(text));
    return position === SHARED ? undefined : position;
  }
}

const known = new WeakMap<MoveGraph, Names>();

export function namesOf(graph: MoveGraph): Names {
  const names = known.get(graph) ?? new Names(graph);
  known.set(graph, names);
  return names;
}
