import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { badInput, quote } from '../../core/errors';
import { GraphBuilder, isOutcome, tidyName, type MoveGraph } from '../model/move-graph';
import type { Progress } from '../../core/progress';
import { formatCount } from '../../core/text';

const PIECE = 1 << 18;
const DEEPEST = 200;

/** The data that can name a node or an edge, best first. `drawn` is yEd's. */
const NODE_NAMES = ['label', 'name', 'drawn', 'id'];
const EDGE_NAMES = ['move', 'label', 'edge label', 'name', 'drawn'];
const WANTED = new Set([...NODE_NAMES, ...EDGE_NAMES, 'outcome', 'start']);

/** A graph, node or edge that is open, with its data so far. */
interface Owner {
  attributes: Partial<Record<string, string>>;
  data: Map<string, string>;
}

function nameIn({ data }: Owner, names: string[]): string {
  return names.map((name) => data.get(name)).find(Boolean) ?? '';
}

class Reader {
  /** It knows the five entities of XML, and no others whatever a DOCTYPE says. */
  private readonly parser = new SaxesParser();
  private readonly graph = new GraphBuilder(() => `That is at ${this.place()}.`);
  private readonly keys = new Map<string, string>();
  private readonly labels = new Map<number, string>();
  /** igraph numbers nodes afresh, and keeps their ids as data. */
  private readonly formerIds = new Map<string, number>();
  private readonly owners: Owner[] = [];
  private readonly directed: boolean[] = [];
  private whole: Owner | null = null;
  private depth = 0;
  /** The element whose own text is being collected. */
  private reading: { name: string; depth: number; text: string } | null = null;

  constructor(
    private readonly name: string,
    private readonly linesBefore: number,
  ) {
    const collect = (text: string): void => {
      if (this.reading?.depth === this.depth) this.reading.text += text;
    };
    this.parser.on('opentag', (tag) => this.open(tag));
    this.parser.on('closetag', (tag) => this.close(tag));
    this.parser.on('text', collect);
    this.parser.on('cdata', collect);
    this.parser.on('error', ({ message }) => {
      const cause = message.replace(/^[\d:]+\s*|\.$/g, '');
      throw this.fault(
        cause === 'undefined entity'
          ? 'it uses an entity of its own, and those are never expanded. Write the text out'
          : `it is not well-formed XML (${cause})`,
      );
    });
  }

  read(text: string, progress: Progress): MoveGraph {
    for (let at = 0; at < text.length; at += PIECE) {
      progress('Reading the graph', at, text.length);
      this.parser.write(text.slice(at, at + PIECE));
    }
    this.parser.close();
    const { graph, name } = this;
    if (graph.keys.length === 0) throw badInput(`${name} has no nodes.`);
    const labels = graph.keys.map((id, node) => this.labels.get(node) ?? (tidyName(id) || '""'));
    const start = this.start(labels);
    return { ...graph.finish(), title: name, start, json: false, labels, pictures: null };
  }

  private start(labels: string[]): number {
    const marked = this.whole?.data.get('start');
    if (!marked) return this.graph.firstSource ?? 0;
    const start = this.formerIds.get(marked) ?? this.graph.find(marked) ?? labels.indexOf(marked);
    // The marked node may have been deleted in an editor.
    return start < 0 ? (this.graph.firstSource ?? 0) : start;
  }

  private place(): string {
    return `${this.name}, line ${formatCount(this.parser.line + this.linesBefore)}`;
  }

  private fault(cause: string): Error {
    return badInput(`${this.place()}: ${cause}.`);
  }

  private open({ name: qualified, attributes }: SaxesTagPlain): void {
    const name = qualified.slice(qualified.indexOf(':') + 1);
    const owner: Owner = { attributes, data: new Map() };
    const { id = '', key = '', directed, edgedefault } = owner.attributes;
    this.depth++;
    if (this.depth > DEEPEST) throw this.fault(`elements are nested more than ${DEEPEST} deep`);
    if (this.depth === 1 && name !== 'graphml')
      throw this.fault(`it is not GraphML, as its first element is ${quote(name)}`);
    const collect = (wanted: string): void => {
      if (WANTED.has(wanted)) this.reading = { name: wanted, depth: this.depth, text: '' };
    };
    if (name === 'key') this.keys.set(id, (owner.attributes['attr.name'] ?? id).toLowerCase());
    else if (name === 'data') collect(this.keys.get(key) ?? key.toLowerCase());
    else if (name === 'NodeLabel' || name === 'EdgeLabel') collect('drawn');
    else if (name === 'hyperedge')
      throw this.fault('a hyperedge is not a move between two positions');
    else if (name === 'graph') {
      if (this.owners.length === 0 && this.whole)
        throw this.fault('there is a second graph, and a game is one. Keep one in each file');
      this.whole ??= owner;
      this.directed.push(edgedefault?.toLowerCase() !== 'undirected');
      this.owners.push(owner);
    } else if (name === 'node' || name === 'edge') {
      const required = name === 'node' ? ['id'] : ['source', 'target'];
      const missing = required.find((each) => !(each in attributes));
      if (missing) throw this.fault(`this ${name} has no ${missing}`);
      const isDirected = directed ? /^(true|1)$/i.test(directed) : this.directed.at(-1);
      if (name === 'edge' && !isDirected) {
        throw this.fault(
          'this edge is undirected, so it does not say which way the move goes. Save the graph as a directed one',
        );
      }
      this.owners.push(owner);
    }
  }

  private close({ name: qualified }: SaxesTagPlain): void {
    const name = qualified.slice(qualified.indexOf(':') + 1);
    const { reading, graph } = this;
    if (reading?.depth === this.depth) {
      const data = this.owners.at(-1)?.data;
      if (!data?.get(reading.name)) data?.set(reading.name, tidyName(reading.text));
      this.reading = null;
    }
    this.depth--;
    const owner = ['graph', 'node', 'edge'].includes(name) ? this.owners.pop() : undefined;
    if (!owner) return;
    const { id = '', source = '', target = '' } = owner.attributes;
    if (name === 'graph') this.directed.pop();
    else if (name === 'edge')
      graph.move(graph.position(source), graph.position(target), nameIn(owner, EDGE_NAMES));
    else {
      const node = graph.position(id);
      const label = nameIn(owner, NODE_NAMES);
      const formerId = owner.data.get('id');
      const outcome = owner.data.get('outcome')?.toLowerCase();
      if (label !== '') this.labels.set(node, graph.counted(label));
      if (formerId) this.formerIds.set(formerId, node);
      if (isOutcome(outcome) && outcome !== 'loss') graph.endings.set(node, outcome);
    }
  }
}

/** A directed graph as Plyscope, NetworkX, igraph, yEd or Gephi writes it. */
export function readGraphml(source: string, name: string, progress: Progress): MoveGraph {
  // XML allows nothing before its declaration, but blank lines get there.
  const text = source.trimStart();
  if (text === '') throw badInput(`${name} is empty.`);
  const linesBefore = source.slice(0, source.length - text.length).split('\n').length - 1;
  return new Reader(name, linesBefore).read(text, progress);
}
