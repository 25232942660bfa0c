import type { Key } from '../../figure/flow';
import {
  composeFigure,
  headingsSvg,
  rulesOf,
  type Figure,
  type Subject,
} from '../../figure/figure';
import type { Rect } from '../../figure/geometry';
import type { Swatch } from '../../figure/legend';
import { overlap } from '../../figure/metrics';
import { LIGHT } from '../../figure/palette';
import { sceneSvg } from '../../figure/svg';
import { legendOf } from './highlights';
import { shadedSteps, type Marks, type Painter } from './painter';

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
  const drawn = (swatch: Swatch | null): boolean => {
    if (swatch && 'line' in swatch) return scene.arrows.some(({ kind }) => kind === swatch.line);
    return scene.boxes.some(
      ({ fill, shape }) =>
        fill === (swatch && LIGHT[swatch.node.fill]) && shape === swatch?.node.shape,
    );
  };
  const legend: Key[] = (marks.features ? legendOf(marks.features, view, marks.colourBy) : [])
    .filter(({ highlight }) => marks.highlights[highlight])
    .map(({ title, entries }) => ({
      title,
      entries: entries.some(({ swatch }) => drawn(swatch)) ? entries : [],
    }))
    .filter(({ entries }) => entries.length > 0);
  if (marks.chosen)
    legend.push({
      title: 'Ringed',
      entries: [
        {
          swatch: null,
          text: `the position ${marks.chosenName ?? marks.chosen.named}${view.form === 'table' ? ', with its moves outlined' : ''}`,
        },
      ],
    });
  if (drawn({ line: 'walked' }))
    legend.push({
      title: 'Shaded',
      entries: [
        {
          swatch: { line: 'walked' },
          text:
            shadedSteps(view, marks).length < marks.walked.length
              ? 'the line played, near it'
              : 'the line played',
        },
      ],
    });
  const abridged = view.nodes.find(
    ({ text, label, position }) => label !== position && text.endsWith(label),
  );
  const signs = [
    abridged && `${abridged.label} is short for ${abridged.position}.`,
    view.form !== 'table' && subject.reading,

    view.nodes.some(({ branch }) => branch?.open === false) && '+3 is three moves not drawn.',
    view.nodes.some(({ position }) => marks.noted?.includes(position)) &&
      '★ marks a bookmark or a note.',
    view.nodes.some(({ repeatOf }) => repeatOf) &&
      'A dashed node with ↺ repeats one that is unfolded elsewhere.',
  ];
  return composeFigure({
    content:
      sceneSvg({ ...scene, boxes: scene.boxes.filter(({ control }) => !control) }) +
      headingsSvg(view, crop),
    footnote: signs.filter(Boolean).join(' '),
    title: `${subject.title}. ${marks.unlabelled?.size ? 'Label the positions, from the ends backward.' : (view.title ?? subject.verdict)}`,
    notes: [rulesOf(subject), painter.note].filter(Boolean),
    legend,
    crop,
  });
}
