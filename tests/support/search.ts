import { Fraction } from '../../shared/core/fraction';
import { scoreOf, showScore } from '../../shared/search/score';

/** A nested list as a space and a whole outline, with MAX at the root and nodes numbered in prefix order. */
export function listSpace(list) {
  const nodes = [];
  const grow = (item, depth) => {
    const node = { id: nodes.length, name: `N${nodes.length}`, item, depth, children: [] };
    nodes.push(node);
    if (Array.isArray(item)) node.children = item.map((child) => grow(child, depth + 1));
    return node;
  };
  const outline = grow(list, 0);
  const leaves = [list].flat(Infinity);
  const space = {
    root: 0,
    role: (id) => (nodes[id].children.length === 0 ? 'end' : nodes[id].depth % 2 ? 'min' : 'max'),
    children: (id) => nodes[id].children.map((child) => child.id),
    moveName: (_, move) => String(move + 1),
    chances: () => [],
    chanceTexts: () => [],
    valueAt: (id) => scoreOf(new Fraction(nodes[id].item)),
    evaluate: () => scoreOf(new Fraction(0)),
    truth: (id) => scoreOf(new Fraction(naiveMinimax(nodes[id].item, nodes[id].depth % 2 === 0))),
    range: [Math.min(...leaves), Math.max(...leaves)],
    show: showScore,
  };
  return { space, outline, nodes };
}

export function naiveMinimax(item, isMax = true) {
  if (!Array.isArray(item)) return item;
  return (isMax ? Math.max : Math.min)(...item.map((child) => naiveMinimax(child, !isMax)));
}
