import { compareText, formatList, pluralise } from '../../core/text';
import type { Locator } from './locate';
import { positionKey, type ViewNode } from './drawing';

const MAX_LISTED = 14;

/** The solving of a view's positions, one at a time from the ends backward. */
export class Labelling {
  /** A tree may show one position in several nodes. The draws come last, all together. */
  private readonly groups: ViewNode[][];

  constructor(private readonly locator: Locator) {
    const { nodes, seated } = locator.view;
    const groups = new Map<string, ViewNode[]>();
    const late = ({ round }: ViewNode): number => round ?? Number.MAX_SAFE_INTEGER;
    for (const node of [...nodes].sort(
      (a, b) => late(a) - late(b) || compareText(a.position, b.position),
    )) {
      const name = seated ? positionKey(node) : node.position;
      const key = node.round === null ? '' : name;
      const group = groups.get(key);
      if (group) group.push(node);
      else groups.set(key, [node]);
    }
    this.groups = [...groups.values()];
  }

  get steps(): number {
    return this.groups.length;
  }

  /** The ids of the nodes that have no label yet after this many steps. */
  unlabelled(step: number): Set<string> {
    return new Set(this.groups.slice(step).flatMap((group) => group.map(({ id }) => id)));
  }

  /** The node that this step labels, and preferably one whose moves are drawn. */
  node(step: number): ViewNode | undefined {
    const group = step > 0 ? this.groups[step - 1] : [];
    const node = group.find((each) => this.options(each).length === each.degree) ?? group.at(0);
    return node?.round === null ? undefined : node;
  }

  private options(node: ViewNode): ViewNode[] {
    return this.locator.edgesFrom(node.id).flatMap(({ to }) => this.locator.nodes.get(to) ?? []);
  }

  /** Why this step's label is what it is. `classes` words it in N and P. */
  reason(step: number, wantsClasses: boolean): string {
    if (step === 0) return 'Nothing is labelled yet. The ends come first.';
    const node = this.node(step);
    if (!node)
      return `No rule labels the last ${pluralise(this.groups[step - 1].length, 'node')}: neither side can force a win from there.`;
    const wins = node.winner === node.side;
    // The rules for N and P take it that every move passes the turn.
    const { seated } = this.locator.view;
    const movesAgain = seated && this.options(node).some(({ side }) => side === node.side);
    const classes = wantsClasses && !movesAgain;
    const won = classes ? 'N' : `won for ${node.player}`;
    const lost = classes ? 'P' : `lost for ${node.player}`;
    const name = seated || (!classes && node.grundy === null) ? node.named : node.position;
    const label =
      node.grundy === null || classes
        ? `it is ${wins ? won : lost}`
        : `its value is ${node.grundy}`;
    if (node.degree === 0) return `${name} has no move, so ${label}.`;
    const options = this.options(node);
    if (options.length < node.degree)
      return `Not all the moves from ${name} are drawn. By them, ${label}.`;
    if (node.grundy !== null && !classes) {
      const values = [...new Set(options.map(({ grundy }) => grundy ?? 0))].sort((a, b) => a - b);
      const shown =
        values.length > MAX_LISTED
          ? `${values.length} different values`
          : `${values.length > 1 ? 'values' : 'value'} ${formatList(values.map(String))}`;
      return `The moves from ${name} lead to ${shown}. The least that is missing is ${node.grundy}, so ${label}.`;
    }
    if (!wins)
      return `Every move from ${name} leads to a position that is ${classes ? 'N' : lost}, so ${label}.`;
    const [way] = options.filter(
      ({ round, outcome, winner }) =>
        (round ?? Infinity) < (node.round ?? 0) &&
        (seated ? winner === node.winner : outcome === 'loss'),
    );
    return `${name} has a move to ${way.position}, which is ${classes ? 'P' : won}, so ${label}.`;
  }
}
