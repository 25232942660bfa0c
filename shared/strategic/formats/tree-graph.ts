import { memoize } from '../../core/memoize';
import { dotDocument } from '../../document/dot-writer';
import { graphmlDocument, type Key } from '../../document/graphml-writer';
import { csvRow } from '../../document/table-writers';
import type { Point } from '../../figure/geometry';
import { NODE_FONT, NODE_HEIGHT, textWidth } from '../../figure/metrics';
import { LIGHT } from '../../figure/palette';
import { PLAIN_NODE, type NodeStyle } from '../../figure/styles';
import { paidAt, type Behaviour } from '../analysis/payoffs';
import {
  actionNames,
  CHANCE,
  playerName,
  setName,
  type GameTree,
  type TreeNode,
} from '../model/tree';
import { playerStyle } from '../views/paint';

/** A tree as the formats for graphs take it. */
export interface TreeExport {
  tree: GameTree;
  /** The solution, if it is wanted and there is one. */
  behaviour: Behaviour | null;
  /** By node, if the tree is small enough to lay out. */
  places: Point[] | null;
}

const idOf = ({ id }: TreeNode): string => `n${id}`;
const styleOf = ({ set }: TreeNode): NodeStyle => (set ? playerStyle(set.player) : PLAIN_NODE);
const namesAt = memoize(actionNames);

function columnsOf({ tree, behaviour }: TreeExport): {
  nodes: Key<TreeNode>[];
  edges: Key<TreeNode>[];
  label: (node: TreeNode) => string;
} {
  const paid = paidAt(tree);
  const payoffs = (node: TreeNode): string | null =>
    node.set || tree.players.length === 0
      ? null
      : paid[node.id].map((payoff) => payoff.toFraction()).join(', ');
  const label = (node: TreeNode): string =>
    node.set
      ? playerName(tree, node.set.player)
      : (payoffs(node) ?? node.payment?.name ?? node.name);
  return {
    label,
    nodes: [
      ['label', 'string', label],
      ['name', 'string', ({ name }) => name || null],
      [
        'kind',
        'string',
        ({ set }) => (!set ? 'end' : set.player === CHANCE ? 'chance' : 'decision'),
      ],
      ['player', 'int', ({ set }) => (set && set.player !== CHANCE ? set.player + 1 : null)],
      ['information_set', 'int', ({ set }) => set?.number ?? null],
      ['set_name', 'string', ({ set }) => set && setName(set)],
      ['payoffs', 'string', payoffs],
      ['generation', 'int', ({ depth }) => depth + 1],
    ],
    // An edge is known by the node that it leads to.
    edges: [
      [
        'label',
        'string',
        ({ parent, action }) => (parent?.set ? namesAt(parent.set)[action] : null),
      ],
      [
        'probability',
        'string',
        ({ parent, action }) => parent?.set?.chances.at(action)?.toFraction() ?? null,
      ],
      [
        'solution',
        'string',
        ({ parent, action }) =>
          parent?.set && parent.set.player !== CHANCE
            ? (behaviour?.(parent.set, action)?.toFraction() ?? null)
            : null,
      ],
    ],
  };
}

function branchLabel(edges: Key<TreeNode>[], node: TreeNode): string {
  return edges.flatMap(([, , read]) => read(node) ?? []).join(' ');
}

export function treeGraphml(source: TreeExport): Iterable<string> {
  const { tree, places } = source;
  const { nodes, edges, label } = columnsOf(source);
  const placed: Key<TreeNode>[] = places
    ? [
        ['x', 'double', ({ id }) => places[id].x],
        ['y', 'double', ({ id }) => places[id].y],
      ]
    : [];
  return graphmlDocument({
    graph: { game: tree.title, rules: tree.comment, start: idOf(tree.nodes[0]) },
    nodes: {
      all: tree.nodes,
      keys: [...nodes, ...placed],
      look: (node) => ({
        id: idOf(node),
        title: label(node),
        style: styleOf(node),
        x: 0,
        y: 0,
        ...places?.[node.id],
        width: Math.ceil(textWidth(label(node), NODE_FONT)) + 14,
        height: NODE_HEIGHT,
      }),
    },
    edges: {
      all: tree.nodes.slice(1),
      keys: edges,
      look: (node) => ({
        from: idOf(node.parent ?? node),
        to: idOf(node),
        label: branchLabel(edges, node),
        colour: LIGHT.branch,
        dashed: false,
      }),
    },
  });
}

export function treeDot(source: TreeExport): Iterable<string> {
  const { tree } = source;
  const { edges, label } = columnsOf(source);
  function* statements(): Iterable<[string[], Record<string, string | false>]> {
    for (const node of tree.nodes) {
      const { fill, shape } = styleOf(node);
      yield [
        [idOf(node)],
        {
          label: label(node),
          shape: !node.set
            ? 'plaintext'
            : shape === 'pill'
              ? 'ellipse'
              : shape === 'hexagon'
                ? shape
                : 'box',
          style: node.set !== null && 'filled',
          fillcolor: LIGHT[fill],
        },
      ];
      if (node.parent) yield [[idOf(node.parent), idOf(node)], { label: branchLabel(edges, node) }];
    }
    for (const { nodes } of tree.sets.filter(({ player }) => player !== CHANCE))
      for (let i = 1; i < nodes.length; i++)
        yield [
          [idOf(nodes[i - 1]), idOf(nodes[i])],
          { style: 'dotted', dir: 'none', constraint: 'false' },
        ];
  }
  return dotDocument(
    tree.title,
    `${tree.title}\nDotted lines join an information set.`,
    statements(),
  );
}

export function* treeCsv(source: TreeExport, moves: boolean): Iterable<string> {
  const { nodes, edges } = columnsOf(source);
  const keys = moves ? edges : nodes;
  const names = keys.map(([name]) => (moves && name === 'label' ? 'move' : name));
  yield csvRow([...(moves ? ['from', 'to'] : ['node']), ...names]);
  for (const node of source.tree.nodes.slice(Number(moves))) {
    const cells = keys.map(
      ([, type, read]) =>
        (type === 'int' ? (read(node) as number | null) : read(node)?.toString()) ?? '',
    );
    yield csvRow([...(moves && node.parent ? [idOf(node.parent)] : []), idOf(node), ...cells]);
  }
}
