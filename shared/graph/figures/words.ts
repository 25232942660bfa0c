import type { SideNames } from '../../core/players';
import { pluralise } from '../../core/text';
import { joinSentences, rulesOf, type Subject } from '../../document/figure';
import type { LegendEntry, LegendSection, Swatch } from '../../figure/legend';
import { LIGHT } from '../../figure/palette';
import { LAYER, type Scene } from '../../figure/scene';
import { PLAIN_NODE, regionStyle, type Tone } from '../../figure/styles';
import { drawingOf } from '../views';
import { OUTLINE_NOTE } from '../views/table/cells';
import { textIn } from '../drawing/content';
import { focusKey, legendOf, storyKey } from '../drawing/highlights';
import { shadedSteps, starredNodes, type Marks } from '../drawing/painter';
import { faded, pickedOutKey } from '../drawing/picked-out';
import { readingFor } from '../words/reading';
import { toneNames } from '../words/verdict';
import { winTones, type Drawing } from '../drawing/drawing';

// The title, the legend and the caption of a view's figure. They explain only what it holds.

const UNDECIDED: LegendEntry = { swatch: { node: PLAIN_NODE }, text: 'undecided' };

/** It never gives away who wins, except in a view that is nothing but the answer. */
export function viewTitle(view: Drawing, subject: Subject): string {
  if (view.title !== undefined) return `${subject.title}. ${view.title}`;
  return `${subject.title}: ${drawingOf(view).called(view)}`;
}

function isDrawn({ boxes, arrows }: Scene, swatch: Swatch): boolean {
  if ('line' in swatch) return arrows.some(({ kind }) => kind === swatch.line);
  const fills = [LIGHT[swatch.node.fill], faded(LIGHT[swatch.node.fill], LIGHT)];
  // A ring has the shape of whichever node it is round.
  const isRing = (layer: number): boolean => layer === LAYER.matchRing || layer === LAYER.sheetRing;
  return boxes.some(
    ({ fill, shape, layer }) =>
      fills.includes(fill) && (shape === swatch.node.shape || isRing(layer)),
  );
}

/** An entry with no text shares the next one's, and takes it over if that one is left out. */
function drawnEntries(entries: LegendEntry[], scene: Scene): LegendEntry[] {
  const drawn = entries.map(({ swatch }) => swatch !== null && isDrawn(scene, swatch));
  if (!drawn.includes(true)) return [];
  return entries.flatMap((entry, index) => {
    if (entry.swatch && !drawn[index]) return [];
    return entry.text === '' && !drawn[index + 1]
      ? { ...entry, text: entries[index + 1].text }
      : entry;
  });
}

/** A solid colour is named in full where the figure lacks the tint that would explain it. */
function withCertainNamed(
  entries: LegendEntry[],
  view: Drawing,
  sides: SideNames,
  scene: Scene,
): LegendEntry[] {
  const isUsed = (tone: Tone, certain: boolean): boolean =>
    isDrawn(scene, { node: regionStyle(tone, certain) });
  const tones = winTones(view.colouring);
  if (!tones.some((tone) => isUsed(tone, true) && !isUsed(tone, false))) return entries;
  const names = toneNames(sides);
  return entries.map((entry) => {
    const fill = entry.swatch && 'node' in entry.swatch ? entry.swatch.node.fill : null;
    const tone = tones.find((each) => regionStyle(each, true).fill === fill);
    return tone ? { ...entry, text: `${names[tone]}, whatever anyone plays` } : entry;
  });
}

function certainSection(view: Drawing, sides: SideNames): LegendSection {
  const names = toneNames(sides);
  const certain = winTones(view.colouring).map((tone) => ({
    swatch: { node: regionStyle(tone, true) },
    text: names[tone],
  }));
  return { title: 'Whatever anyone plays', entries: [...certain, UNDECIDED] };
}

function moveKey(view: Drawing): LegendEntry[] {
  return view.form === 'story' ? storyKey(view) : focusKey(view);
}

export function viewLegend(
  view: Drawing,
  marks: Marks,
  scene: Scene,
  certainOnly: boolean,
): LegendSection[] {
  const { features, highlights, colourBy, chosen } = marks;
  const all = features ? legendOf(features, view, colourBy) : [];
  const offered = all
    .filter(({ highlight }) => highlights[highlight])
    .map((each) => {
      if (!features || each.highlight !== 'regions') return each;
      if (certainOnly) return certainSection(view, features.sides);
      return { ...each, entries: withCertainNamed(each.entries, view, features.sides, scene) };
    });
  const picked = Object.values(pickedOutKey(view, marks)).filter((each) => each !== undefined);
  const sections = [...offered, ...picked, { title: 'Moves', entries: moveKey(view) }]
    .map(({ title, entries }) => ({ title, entries: drawnEntries(entries, scene) }))
    .filter(({ entries }) => entries.length > 0);

  if (chosen && marks.chosenName !== undefined && scene.boxes.some(({ id }) => id === chosen.id)) {
    const outlined = view.form === 'table' ? ', with its moves outlined' : '';
    sections.push({
      title: 'Ringed',
      entries: [{ swatch: null, text: `the position ${marks.chosenName}${outlined}` }],
    });
  }
  const walked: Swatch = { line: 'walked' };
  if (isDrawn(scene, walked)) {
    const partly = shadedSteps(view, marks).length < marks.walked.length;
    const text = partly ? 'the line played, near it' : 'the line played';
    sections.push({ title: 'Shaded', entries: [{ swatch: walked, text }] });
  }
  return sections;
}

function signsOf(view: Drawing, marks: Marks, subject: Subject): string {
  const { nodes, edges, form } = view;
  if (form === 'table') return '';
  const written = nodes.filter((node) => node.shows !== 'pictures' && textIn(node) === node.text);
  const abridged = written.find(
    ({ text, label, position }) => label !== position && text.endsWith(label),
  );
  const folded = nodes.find(({ branch }) => branch?.open === false)?.branch;
  const actions = form === 'network' ? [] : edges.map(({ action }) => action);
  return joinSentences(
    abridged && `${abridged.label} is short for ${abridged.position}.`,
    readingFor(subject.reading, actions, written.length > 0),
    folded && `+${folded.moves} is ${pluralise(folded.moves, 'move')} not drawn.`,
    starredNodes(view, marks).length > 0 && '★ marks a bookmark or a note.',
    nodes.some(({ repeatOf }) => repeatOf) &&
      'A dashed node with ↺ repeats one that is unfolded elsewhere.',
  );
}

function tableNote(
  { note, nodes, table }: Drawing,
  { chosen, chosenName, unlabelled }: Marks,
): string {
  let text = note ?? '';
  if (!chosen || chosenName === undefined) text = text.replace(OUTLINE_NOTE, '');
  if (unlabelled?.size === nodes.length && table?.key)
    text = text.replace(table.key, 'A position that is never reached has no box.');
  return text.trim();
}

/** `view` has only the nodes that the figure shows. */
export function viewCaption(
  view: Drawing,
  marks: Marks,
  subject: Subject,
  withVerdict: boolean,
): string {
  const note = view.form === 'table' ? tableNote(view, marks) : view.note;
  return joinSentences(
    rulesOf(subject),
    withVerdict && view.title === undefined && subject.verdict,
    note,
    signsOf(view, marks, subject),
  );
}
