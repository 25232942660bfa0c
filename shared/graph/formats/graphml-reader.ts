import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { badInput, quote } from '../../core/errors';
import type { Progress } from '../../core/progress';
import type { Answers } from '../../core/reading';
import { GraphBuilder, tidyName } from '../model/move-graph';
import { exportedTree, placeIn, type GraphDraft } from './draft';
import { addEntry, newField, type DraftField } from './fields';
import { outcomeField, startClaimOf, type DeclaredNode, type NamedStart } from './graphml-nodes';

const PIECE = 1 << 18;
const DEEPEST = 200;

/** The data that can name a node or an edge, best first. `drawn` is yEd's. */
const NODE_NAMES = ['label', 'name', 'drawn', 'id'];
const EDGE_NAMES = ['move', 'label', 'edge label', 'name', 'drawn'];
/** What is read of a node for a purpose of its own. Any other data is a field. */
const NODE_DATA = new Set([
  ...NODE_NAMES,
  'desc',
  'outcome',
  'start',
  'is_start',
  'generation',
  'distance',
  'cut_off',
]);
/** What Plyscope writes of its solution. These keys say nothing of the rules. */
const EXPORTED_KEYS = ['value', 'player'];
const TRUE = /^(true|1)$/i;

type Data = Map<string, string>;
type OwnerKind = 'graph' | 'node' | 'edge';

/** A graph, node or edge that is open, with its data so far. */
interface Owner {
  kind: OwnerKind;
  attributes: Partial<Record<string, string>>;
  data: Data;
  line: number;
  /** Whether it holds a graph, as a group in yEd does. */
  isGroup: boolean;
}

function isOwnerKind(name: string): name is OwnerKind {
  return name === 'graph' || name === 'node' || name === 'edge';
}

function nameIn(data: Data, names: string[]): string {
  return names.map((name) => data.get(name)).find(Boolean) ?? '';
}

/** yEd changes only the label that it draws. One that still matches the `desc` has not been changed. */
function takeEditedLabel(data: Data): void {
  const drawn = data.get('drawn');
  if (drawn && data.has('label') && drawn !== data.get('desc')) data.set('label', drawn);
}

class Reader {
  /** It knows the five entities of XML, and no others whatever a DOCTYPE says. */
  private readonly parser = new SaxesParser();
  private readonly graph = new GraphBuilder(() => `That is at ${this.place()}.`);
  private readonly keys = new Map<string, string>();
  private readonly defaults: Record<OwnerKind, Data> = {
    graph: new Map(),
    node: new Map(),
    edge: new Map(),
  };
  private readonly fields = new Map<string, DraftField>();
  /** By position: the line of its node. */
  private readonly declaredAt = new Map<number, number>();
  private readonly nodes: DeclaredNode[] = [];
  private readonly labels = new Map<number, string>();
  /** By position: the line that first names it. */
  private readonly namedAt: number[] = [];
  /** igraph numbers nodes afresh, and keeps their ids as data. */
  private readonly formerIds = new Map<string, number>();
  private readonly groups: Owner[] = [];
  private readonly owners: Owner[] = [];
  private readonly directed: boolean[] = [];
  private whole: Owner | null = null;
  /** The key that was declared last, to which a default belongs. */
  private lastKey = { name: '', domain: 'all' };
  private depth = 0;
  /** The element whose own text is being collected, and what is then done with that. */
  private reading: { depth: number; text: string; keep: (text: string) => void } | null = null;

  constructor(
    private readonly name: string,
    private readonly linesBefore: number,
    private readonly answers: Answers,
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

  read(text: string, progress: Progress): GraphDraft {
    for (let at = 0; at < text.length; at += PIECE) {
      progress('Reading the graph', at, text.length);
      this.parser.write(text.slice(at, at + PIECE));
    }
    this.parser.close();
    return this.finish();
  }

  private finish(): GraphDraft {
    const { graph, name, nodes, answers } = this;
    // A group is a position only if an edge touches it.
    for (const group of this.groups)
      if (graph.find(group.attributes.id ?? '') !== undefined) this.addNode(group);
    if (graph.keys.length === 0) throw badInput(`${name} has no nodes.`);
    const declaredKeys = [...this.keys.values()];
    if (declaredKeys.includes('information_set') && declaredKeys.includes('payoffs'))
      answers.refuseUnlessStored('tree', exportedTree(name));
    this.checkUndeclared();

    const labels = graph.keys.map((id, node) => this.labels.get(node) ?? (tidyName(id) || '""'));
    const { keys, moves, moveLabels } = graph.finish();
    const exported = nodes.filter(({ generation }) => generation !== '');
    const draft: GraphDraft = {
      name,
      isList: false,
      keys,
      labels,
      moves,
      moveLabels,
      lines: this.namedAt,
      literal: new Set(exported.map(({ position }) => position)),
      fields: [],
      firstSource: graph.firstSource ?? 0,
    };
    const outcomes = outcomeField(draft, nodes, this.defaults.node.get('outcome') ?? '', answers);
    return {
      ...draft,
      fields: [outcomes, ...this.otherFields(exported.length > 0)],
      start: startClaimOf(draft, nodes, this.namedStart(labels)),
    };
  }

  private otherFields(isExported: boolean): DraftField[] {
    return [...this.fields.values()].filter(({ heading, role, entries }) => {
      if (isExported && EXPORTED_KEYS.includes(heading)) return false;
      if (entries.length === 0) return true;
      const describe = (): string =>
        `${this.name}: the key “ending” is not read. Today it would be.`;
      return role !== 'ending' || !this.answers.keepsStored('ending', describe);
    });
  }

  private namedStart(labels: string[]): NamedStart {
    const text = this.whole ? this.valueOf(this.whole, 'start') : '';
    if (text === '') return { text, byId: undefined, byLabel: undefined };
    const byId = this.formerIds.get(text) ?? this.graph.find(text);
    return { text, byId, byLabel: labels.includes(text) ? labels.indexOf(text) : undefined };
  }

  /** A file may list edges alone. But where it declares nodes, an id that it lacks is a slip. */
  private checkUndeclared(): void {
    if (this.nodes.length === 0) return;
    const position = this.graph.keys.findIndex((_, each) => !this.declaredAt.has(each));
    if (position < 0) return;
    this.answers.refuseUnlessStored(
      'undeclared',
      `${this.place(this.namedAt[position])}: no node has the id ${quote(this.graph.keys[position])}. Check its spelling, or add the node.`,
    );
  }

  private get line(): number {
    return this.parser.line + this.linesBefore;
  }

  private place(line = this.line): string {
    return placeIn(this.name, line);
  }

  private fault(cause: string): Error {
    return badInput(`${this.place()}: ${cause}.`);
  }

  private open({ name: qualified, attributes }: SaxesTagPlain): void {
    const name = qualified.slice(qualified.indexOf(':') + 1);
    const given: Owner['attributes'] = attributes;
    const { id = '', key = '' } = given;
    this.depth++;
    if (this.depth > DEEPEST) throw this.fault(`elements are nested more than ${DEEPEST} deep`);
    if (this.depth === 1 && name !== 'graphml')
      throw this.fault(`it is not GraphML, as its first element is ${quote(name)}`);
    if (name === 'hyperedge') throw this.fault('a hyperedge is not a move between two positions');

    if (name === 'key') this.declareKey(id, given['attr.name'] ?? id, given.for ?? 'all');
    else if (name === 'default') this.collect((text) => this.setDefault(text));
    else if (name === 'data') this.collectData(this.keys.get(key) ?? key.toLowerCase());
    else if (name === 'desc') this.collectData('desc');
    else if (name === 'NodeLabel' || name === 'EdgeLabel') this.collectData('drawn');
    else if (isOwnerKind(name)) {
      const owner = { kind: name, attributes, data: new Map(), line: this.line, isGroup: false };
      if (name === 'graph') this.openGraph(owner);
      else this.checkAttributes(owner);
      this.owners.push(owner);
    }
  }

  private declareKey(id: string, name: string, domain: string): void {
    this.lastKey = { name: tidyName(name).toLowerCase(), domain };
    this.keys.set(id, this.lastKey.name);
  }

  private setDefault(text: string): void {
    const { name, domain } = this.lastKey;
    for (const [kind, data] of Object.entries(this.defaults))
      if (domain === kind || domain === 'all') data.set(name, text);
  }

  private collect(keep: (text: string) => void): void {
    this.reading = { depth: this.depth, text: '', keep };
  }

  /** Of several texts under one name, the first that is not empty is kept. */
  private collectData(name: string): void {
    const data = this.owners.at(-1)?.data;
    this.collect((text) => {
      if (!data?.get(name)) data?.set(name, text);
    });
  }

  private openGraph(owner: Owner): void {
    const parent = this.owners.at(-1);
    if (parent) parent.isGroup = true;
    else if (this.whole)
      throw this.fault('there is a second graph, and a game is one. Keep one in each file');
    this.whole ??= owner;
    this.directed.push(owner.attributes.edgedefault?.toLowerCase() !== 'undirected');
  }

  private checkAttributes({ kind, attributes }: Owner): void {
    const required = kind === 'node' ? ['id'] : ['source', 'target'];
    const missing = required.find((each) => !(each in attributes));
    if (missing) throw this.fault(`this ${kind} has no ${missing}`);
    const isDirected = attributes.directed ? TRUE.test(attributes.directed) : this.directed.at(-1);
    if (kind === 'edge' && !isDirected) {
      throw this.fault(
        'this edge is undirected, so it does not say which way the move goes. Save the graph as a directed one',
      );
    }
  }

  private close({ name: qualified }: SaxesTagPlain): void {
    const name = qualified.slice(qualified.indexOf(':') + 1);
    if (this.reading?.depth === this.depth) {
      this.reading.keep(tidyName(this.reading.text));
      this.reading = null;
    }
    this.depth--;
    const owner = isOwnerKind(name) ? this.owners.pop() : undefined;
    if (!owner) return;
    takeEditedLabel(owner.data);
    if (name === 'graph') this.directed.pop();
    else if (name === 'edge') this.addEdge(owner);
    else if (owner.isGroup) this.groups.push(owner);
    else this.addNode(owner);
  }

  private valueOf({ kind, data }: Owner, name: string): string {
    return data.get(name) ?? this.defaults[kind].get(name) ?? '';
  }

  private labelOf({ kind, data }: Owner, names: string[]): string {
    return nameIn(data, names) || nameIn(this.defaults[kind], names);
  }

  private position(id: string, line: number): number {
    const position = this.graph.position(id);
    if (position === this.namedAt.length) this.namedAt.push(line);
    return position;
  }

  private addEdge(owner: Owner): void {
    const { source = '', target = '' } = owner.attributes;
    const from = this.position(source, owner.line);
    const to = this.position(target, owner.line);
    this.graph.move(from, to, this.labelOf(owner, EDGE_NAMES));
    this.addEntries(owner, to, from);
  }

  /** Gives a node's or an edge's data to the fields, with the defaults for what it lacks. */
  private addEntries({ kind, data, line }: Owner, position: number, source: number): void {
    const add = (text: string, key: string): void => {
      if (kind === 'node' && NODE_DATA.has(key)) return;
      const role = kind === 'edge' && EDGE_NAMES.includes(key) ? 'name' : undefined;
      const id = `${kind} ${key}`;
      const field = this.fields.get(id) ?? newField(`the key ${quote(key)}`, key, role);
      this.fields.set(id, field);
      addEntry(field, { position, source, text, line });
    };
    data.forEach(add);
    for (const [key, text] of this.defaults[kind]) if (!data.has(key)) add(text, key);
  }

  private addNode(owner: Owner): void {
    const { graph } = this;
    const { attributes, data, line } = owner;
    const { id = '' } = attributes;
    const position = this.position(id, line);
    const earlier = this.declaredAt.get(position);
    if (earlier !== undefined) {
      this.answers.refuseUnlessStored(
        'same id',
        `${placeIn(this.name, earlier, line)}: two nodes have the id ${quote(id)}. Give each its own.`,
      );
    }
    this.declaredAt.set(position, line);
    const label = this.labelOf(owner, NODE_NAMES);
    if (label !== '') this.labels.set(position, graph.counted(label));
    const formerId = data.get('id');
    if (formerId) this.formerIds.set(formerId, position);
    this.addEntries(owner, position, position);
    this.nodes.push({
      position,
      line,
      outcome: data.get('outcome')?.toLowerCase() ?? '',
      generation: data.get('generation') ?? '',
      distance: Number(data.get('distance') ?? 0),
      cutOff: TRUE.test(this.valueOf(owner, 'cut_off')),
      markedAsStart: TRUE.test(this.valueOf(owner, 'is_start') || this.valueOf(owner, 'start')),
    });
  }
}

/** A directed graph as Plyscope, NetworkX, igraph, yEd or Gephi writes it. */
export function readGraphml(
  source: string,
  name: string,
  answers: Answers,
  progress: Progress,
): GraphDraft {
  // XML allows nothing before its declaration, but blank lines get there.
  const text = source.trimStart();
  if (text === '') throw badInput(`${name} is empty.`);
  const linesBefore = source.slice(0, source.length - text.length).split('\n').length - 1;
  return new Reader(name, linesBefore, answers).read(text, progress);
}
