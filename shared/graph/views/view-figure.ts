import {
  composeFigure,
  headingsSvg,
  rulesOf,
  type Figure,
  type Subject,
} from '../../figure/figure';
import type { Key } from '../../figure/flow';
import type { Rect } from '../../figure/geometry';
import type { Swatch } from '../../figure/legend';
import { overlap } from '../../figure/metrics';
import { LIGHT } from '../../figure/palette';
import type { Scene } from '../../figure/scene';
import { sceneSvg } from '../../figure/svg';
import { legendOf } from './highlights';
import { shadedSteps, type Marks, type Painter } from './painter';
import type { View } from './view';

function isDrawn(scene: Scene, swatch: Swatch | null): boolean {
  if (!swatch) return false;
  if ('line' in swatch) return scene.arrows.some(({ kind }) => kind === swatch.line);
  const { node } = swatch;
  return scene.boxes.some(({ fill, shape }) => fill === LIGHT[node.fill] && shape === node.shape);
}

/** Explains only what the scene shows. */
function keysOf(view: View, marks: Marks, scene: Scene): Key[] {
  const groups = marks.features ? legendOf(marks.features, view, marks.colourBy) : [];
  const keys: Key[] = groups
    .filter(({ highlight }) => marks.highlights[highlight])
    .filter(({ entries }) => entries.some(({ swatch }) => isDrawn(scene, swatch)));
  if (marks.chosen) {
    const outlined = view.form === 'table' ? ', with its moves outlined' : '';
    const text = `the position ${marks.chosenName ?? marks.chosen.named}${outlined}`;
    keys.push({ title: 'Ringed', entries: [{ swatch: null, text }] });
  }
  const walked: Swatch = { line: 'walked' };
  if (isDrawn(scene, walked)) {
    const partly = shadedSteps(view, marks).length < marks.walked.length;
    const text = partly ? 'the line played, near it' : 'the line played';
    keys.push({ title: 'Shaded', entries: [{ swatch: walked, text }] });
  }
  return keys;
}

function footnoteOf({ nodes, form }: View, marks: Marks, subject: Subject): string {
  const abridged = nodes.find(
    ({ text, label, position }) => label !== position && text.endsWith(label),
  );
  const signs = [
    abridged && `${abridged.label} is short for ${abridged.position}.`,
    form !== 'table' && subject.reading,
    nodes.some(({ branch }) => branch?.open === false) && '+3 is three moves not drawn.',
    nodes.some(({ position }) => marks.noted?.includes(position)) &&
      '★ marks a bookmark or a note.',
    nodes.some(({ repeatOf }) => repeatOf) &&
      'A dashed node with ↺ repeats one that is unfolded elsewhere.',
  ];
  return signs.filter(Boolean).join(' ');
}

/** A view, or the visible part of it, with the legend of the highlights that are on. */
export function viewFigure(
  painter: Painter,
  marks: Marks,
  subject: Subject,
  visible: Rect | null,
): Figure {
  const { view } = painter;
  const crop = (visible && overlap(visible, view.bounds)) ?? view.bounds;
  const scene = painter.paint(marks, LIGHT);
  const withoutControls = { ...scene, boxes: scene.boxes.filter(({ control }) => !control) };
  const headline = marks.unlabelled?.size
    ? 'Label the positions, from the ends backward.'
    : (view.title ?? subject.verdict);
  return composeFigure({
    content: sceneSvg(withoutControls) + headingsSvg(view, crop),
    footnote: footnoteOf(view, marks, subject),
    title: `${subject.title}. ${headline}`,
    notes: [rulesOf(subject), painter.note].filter(Boolean),
    legend: keysOf(view, marks, scene),
    crop,
  });
}
