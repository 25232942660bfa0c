import { boxFor, graphmlDocument } from '../../document/graphml-writer';
import type { Point } from '../../figure/geometry';
import { LIGHT } from '../../figure/palette';
import { layOutSlice } from '../views/tree/layout';
import type { TreeSlice } from '../views/tree/slice';
import type { TreeExport, TreeFormat } from './source';
import {
  ABOUT_TREE_FORMATS,
  branchLabel,
  treeEdgeKeys,
  treeNodeId,
  treeNodeKeys,
  treeNodeLabel,
  treeNodeStyle,
} from './tree-graph';

/** A graph editor draws larger nodes than the tree's own figure does, so they need more room. */
const STRETCH = { x: 1.6, y: 1.3 };

function placesIn(slice: TreeSlice): Point[] {
  return layOutSlice(slice, 'right').nodes.map(({ x, y }) => ({
    x: Math.round(x * STRETCH.x),
    y: Math.round(y * STRETCH.y),
  }));
}

function writeGraphml(source: TreeExport): Iterable<string> {
  const { tree } = source;
  const edgeKeys = treeEdgeKeys(source.behaviour());
  const nodeKeys = treeNodeKeys(tree);
  const drawing = source.bareDrawing();
  const places = drawing && placesIn(drawing);
  if (places) {
    nodeKeys.push(['x', 'double', ({ id }) => places[id].x]);
    nodeKeys.push(['y', 'double', ({ id }) => places[id].y]);
  }
  return graphmlDocument({
    graph: { game: tree.title, rules: tree.comment, start: treeNodeId(tree.nodes[0]) },
    nodes: {
      all: tree.nodes,
      keys: nodeKeys,
      look(node) {
        const title = treeNodeLabel(tree, node);
        const box = { ...boxFor(title), ...places?.[node.id] };
        return { ...box, id: treeNodeId(node), title, style: treeNodeStyle(node) };
      },
    },
    edges: {
      all: tree.nodes.slice(1),
      keys: edgeKeys,
      look: (node) => ({
        from: treeNodeId(node.parent ?? node),
        to: treeNodeId(node),
        label: branchLabel(edgeKeys, node),
        colour: LIGHT.branch,
        dashed: false,
      }),
    },
  });
}

export const treeGraphml: TreeFormat = {
  name: 'graphml',
  label: 'GraphML',
  about: ABOUT_TREE_FORMATS,
  ofView: true,
  tables: [],
  answers: true,
  write: writeGraphml,
};
