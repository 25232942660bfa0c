import { leftOf, topOf, type Caption } from '../../figure/geometry';
import {
  captionFont,
  NODE_FONT,
  NODE_HEIGHT,
  NOTE_FONT,
  tagWidth,
  noteWidth,
} from '../../figure/metrics';
import type { Colour, Palette } from '../../figure/palette';
import { imageIn, wordsDrop, WORDS_HEIGHT } from '../../figure/node-picture';
import { FORK, LAYER, bareBox, type Box } from '../../figure/scene';
import { PLAIN_NODE, TONES, TRAP_BADGE, type NodeStyle } from '../../figure/styles';
import { pictureIn, textIn } from './content';
import type { Drawing, ViewNode } from './drawing';

export function captionBox(caption: Caption, index: number, palette: Palette): Box {
  const bold = caption.kind === 'title';
  const colour = bold ? palette.ink : palette.muted;
  const text = { content: caption.text, colour, size: captionFont(caption), bold };
  return { ...bareBox(`caption ${index}`, caption, palette, text), layer: LAYER.node };
}

/** A node that is not `labelled` gives nothing away. */
export function nodeBox(
  view: Drawing,
  node: ViewNode,
  labelled: NodeStyle | null,
  outline: Colour | undefined,
  palette: Palette,
): Box {
  const style = labelled ?? PLAIN_NODE;
  const picture = pictureIn(node);
  const text = textIn(node);
  const { id, x, y, width, height } = node;
  const repeat = node.repeatOf !== undefined;
  const tone = TONES.find((each) => [`${each}Soft`, `${each}Strong`].includes(style.fill));
  const ground = palette[tone ? (`${tone}Soft` as const) : 'raised'];
  // A picture takes most of a node, so a decided one has a firmer rim.
  const rim = picture && tone && tone !== 'draw' ? (`${tone}Strong` as const) : style.stroke;
  return {
    id,
    x,
    y,
    width,
    height,
    layer: LAYER.node,
    shape: style.shape,
    fill: palette[style.fill],
    stroke: palette[outline ?? (repeat ? 'muted' : rim)],
    strokeWidth: outline ? 2 : 1,
    dashed: repeat,
    text: {
      content: labelled || view.form !== 'table' ? text : '',
      colour: palette[style.ink],
      size: NODE_FONT,
      bold: false,
      drop: picture ? wordsDrop(node) : 0,
      shift: labelled && node.tag !== undefined ? -tagWidth(node.tag) / 2 - 1 : 0,
    },
    image: picture && { ...imageIn(node, picture, text !== '' || node.tag !== undefined), ground },
    closeUp: node.pictureIsExtra && !picture ? node.picture : undefined,
    target: { action: 'choose', node: id },
  };
}

export function tagBox(node: ViewNode, tag: string, palette: Palette): Box {
  const { id, x, y, width } = node;
  const isPictured = pictureIn(node) !== undefined;
  const size = { width: tagWidth(tag), height: isPictured ? WORDS_HEIGHT - 2 : NODE_HEIGHT - 6 };
  const besideText = (width - size.width) / 2 - (isPictured ? 8 : 5);
  return {
    id: `tag ${id}`,
    layer: LAYER.badge - 1,
    shape: 'round',
    ...size,
    x: x + (textIn(node) === '' ? 0 : besideText),
    y: y + (isPictured ? wordsDrop(node) : 0),
    fill: palette.paper,
    stroke: palette.paper,
    strokeWidth: 0,
    text: { content: tag, colour: palette.ink, size: NOTE_FONT, bold: true },
  };
}

export function trapBadge({ id, x, y, width, height }: ViewNode, palette: Palette): Box {
  return {
    id: `trap ${id}`,
    layer: LAYER.badge,
    width: 13,
    height: 11,
    x: x + width / 2 - 3,
    y: y - height / 2 + 1,
    shape: TRAP_BADGE.shape,
    fill: palette[TRAP_BADGE.fill],
    stroke: palette[TRAP_BADGE.stroke],
    strokeWidth: 1,
    target: { action: 'choose', node: id },
  };
}

/** The button after a tree's node: it folds, unfolds, or follows a repeat to its first appearance. */
export function branchButton(
  node: ViewNode,
  first: ViewNode | undefined,
  downward: boolean,
  palette: Palette,
): Box {
  const { id, branch } = node;
  let content = first?.cell ? `↺ ${first.cell}` : '↺';
  if (branch) content = branch.open ? '−' : `+${branch.moves}`;
  const width = branch?.open ? 13 : Math.max(19, noteWidth(content) + 10);
  const height = branch?.open ? 13 : 17;
  const reach = branch?.open ? FORK : (downward ? height : width) / 2 + 5;
  return {
    id: `button ${id}`,
    layer: LAYER.badge,
    width,
    height,
    shape: 'pill',
    control: branch?.open,
    x: node.x + (downward ? 0 : node.width / 2 + reach),
    y: node.y + (downward ? node.height / 2 + reach : 0),
    fill: palette.raised,
    stroke: palette.branch,
    strokeWidth: 1,
    text: { content, colour: palette.muted, size: NOTE_FONT, bold: true },
    target: { action: branch ? 'fold' : 'followRepeat', node: id },
  };
}

export function ring(node: ViewNode, regions: boolean, palette: Palette): Box {
  const shape = regions && node.outcome === 'draw' ? 'pill' : 'round';
  return {
    id: 'chosen',
    layer: LAYER.halo,
    x: node.x,
    y: node.y,
    shape,
    width: node.width + 7,
    height: node.height + 7,
    fill: palette.walked,
    stroke: palette.ink,
    strokeWidth: 1.6,
  };
}

export function star(node: ViewNode, palette: Palette): Box {
  const corner = { x: leftOf(node) + 2, y: topOf(node) + 1 };
  const text = {
    content: '★',
    colour: palette.ink,
    size: NODE_FONT,
    bold: false,
    rim: palette.paper,
  };
  return bareBox(`star ${node.id}`, corner, palette, text);
}
