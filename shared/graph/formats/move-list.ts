// A list of moves, as people and programs save one. This settles what its rows and columns are.
import { quote } from '../../core/errors';
import type { Progress } from '../../core/progress';
import type { Answers, ReadingOffer } from '../../core/reading';
import { withNoWayIn } from '../model/move-graph';
import type { Row } from './csv-rows';
import {
  DROPPED,
  exportedTree,
  isEnd,
  placeIn,
  positionsWhere,
  redraft,
  targetsOf,
  type GraphDraft,
} from './draft';
import { isAmountMoved, looksLikeMatrix } from './matrix-shape';
import { isParted } from './meaning/start';
import { RowReader } from './move-rows';
import {
  COMMENT,
  headedBy,
  isBody,
  layoutOf,
  listedIn,
  MOVE_HEADINGS,
  numberedHeader,
  plainLines,
  previewOfMoves,
  usualDelimiter,
  type Layout,
} from './move-table';

const TREE_HEADER = 'from,to,move,probability,solution';
/** What R and pandas call columns that have no names. */
const UNNAMED_COLUMN = /^[VX]?\d$/;

/** One way to lay the list out. */
interface LayoutOffer extends Omit<ReadingOffer<string>, 'preview'> {
  layout: Layout;
}

function chooseLayout(
  message: string,
  offers: LayoutOffer[],
  answers: Answers,
  stored?: string,
): Layout {
  const previewed = offers.map((offer) => ({
    ...offer,
    preview: () => previewOfMoves(offer.layout),
  }));
  const chosen = answers.choose(message, previewed, stored);
  return (offers.find(({ name }) => name === chosen) ?? offers[0]).layout;
}

/** Both ways in which two columns may run. */
function directions(layout: Layout, header: Row, left: number): LayoutOffer[] {
  const offer = (name: string, from: number, to: number): LayoutOffer => ({
    name,
    label: `A header: from ${quote(header.cells[from])} to ${quote(header.cells[to])}`,
    layout: headedBy(layout, header, from, to),
  });
  const namesMoves = MOVE_HEADINGS.includes(header.cells[left + 1].toLowerCase());
  const right = namesMoves && header.cells.length > left + 2 ? left + 2 : left + 1;
  const offers = [offer('header', left, right), offer('header-reversed', right, left)];
  return UNNAMED_COLUMN.test(header.cells[left]) ? offers.slice(0, 1) : offers;
}

/** The layout as far as the opening shows it. */
function openingLayout(text: string, name: string, answers: Answers): Layout {
  let layout = layoutOf(text);
  const { header, delimiter, columns } = layout;
  const keepsStored = (kind: string, words: string): boolean =>
    answers.keepsStored(kind, () => `${name}: ${words}`);

  const usual = usualDelimiter(text) ?? delimiter;
  if (usual !== delimiter && keepsStored('spaces', 'today spaces or arrows would part its cells.'))
    layout = layoutOf(text, usual);
  if (looksLikeMatrix(layout))
    keepsStored('matrix', 'it is a list of moves. Opened again from Payoffs, it is a matrix.');
  if (columns.moreTo.length > 0 && keepsStored('to', 'only its first “to” column is read.'))
    return { ...layout, columns: { ...columns, moreTo: [] } };
  if (header?.cells.join() === TREE_HEADER) answers.refuseUnlessStored('tree', exportedTree(name));

  const top = numberedHeader(layout);
  if (!top) return layout;
  const offers = directions(layout, top, 1);
  if (offers.length === 1) return offers[0].layout;
  const finding = `${placeIn(name, top.line)}: no column is called “from” or “to”.`;
  return chooseLayout(`${finding} Which way do the moves go?`, offers, answers);
}

/** What is above the list is a title, unless it names a position. */
function checkTitle(
  { name, keys }: GraphDraft,
  { header, firstLine, opening }: Layout,
  answers: Answers,
): void {
  const above = opening.filter(({ line }) => line < firstLine);
  for (const { cells, line } of above) {
    if ((cells.length < 2 && header) || COMMENT.test(cells[0])) continue;
    const position = cells.slice(0, 2).find((cell) => keys.includes(cell));
    if (position === undefined) continue;
    answers.refuseUnlessStored(
      'above the header',
      `${placeIn(name, line)}: this row names the position ${quote(position)}, but is above ${header ? 'the header' : 'the moves'}. If it is a move, put it among the others. If it is a title, begin it with #.`,
    );
  }
}

/** Whether the first move touches no other, or is the numbers that pandas gives to unnamed columns. */
function mayBeHeader(draft: GraphDraft, { cells }: Row): boolean {
  const { values } = draft.moves;
  if (values.length < 2 || targetsOf(draft, 0).length > 1 || cells[0] === cells[1]) return false;
  if (isEnd(draft, 1) && values.lastIndexOf(1) === 0 && !values.includes(0)) return true;
  const areCounted = cells.every((cell, index) => cell === String(index));
  return areCounted && (values.includes(0) || withNoWayIn(draft).length > 1);
}

/** Whether the rows may each be a position and then its options, and not “from”, “to” and “move”. */
function mayListOptions(draft: GraphDraft): boolean {
  const { labels, moves, moveLabels } = draft;
  if (!moveLabels) return false;
  const sources = positionsWhere(draft, (_, position) => !isEnd(draft, position));
  // Such a list has one row for each position, and so one move from each.
  if (sources.length < moves.values.length) return false;
  const areAmounts = sources.every((from, move) =>
    isAmountMoved(labels[from], labels[moves.values[move]], moveLabels[move]),
  );
  const names = new Set(moveLabels);
  return !areAmounts && labels.some((label) => names.has(label));
}

/** The layout of a list with no known header, now that all its rows have been seen. */
function unheadedLayout(draft: GraphDraft, layout: Layout, answers: Answers): Layout {
  const top = layout.opening.find((row) => isBody(row, layout));
  if (top && !layout.hasDictionaries && mayBeHeader(draft, top)) {
    const [from, to] = top.cells.map(quote);
    const chosen = chooseLayout(
      `${placeIn(draft.name, top.line)}: is the first row, ${from} and ${to}, a header or a move?`,
      [...directions(layout, top, 0), { name: 'no-header', label: 'A move', layout }],
      answers,
      'no-header',
    );
    if (chosen !== layout) return chosen;
  }
  if (!mayListOptions(draft)) return layout;
  const options = { ...layout, columns: { ...layout.columns, moreTo: [2], move: -1 } };
  return chooseLayout(
    `${draft.name} has no header, and its third column names positions. Does that hold more moves, or the names of moves?`,
    [
      { name: 'more-moves', label: 'More moves', layout: options },
      { name: 'move-names', label: 'The names of moves', layout },
    ],
    answers,
    'move-names',
  );
}

/** A “to” cell may list several positions, if the game falls apart otherwise. */
function layoutOfCells(draft: GraphDraft, layout: Layout, answers: Answers): Layout {
  const { labels, lines, name } = draft;
  const lists = positionsWhere(
    draft,
    (label, position) => isEnd(draft, position) && /[,;| [{]/.test(label),
  );
  if (lists.length === 0 || !isParted(draft)) return layout;
  const names = new Set(labels);
  const list = lists.find((position) => listedIn(labels[position]).some((each) => names.has(each)));
  if (list === undefined) return layout;
  return chooseLayout(
    `${placeIn(name, lines[list])}: is ${quote(labels[list])} a list of positions, or the name of one?`,
    [
      {
        name: 'lists',
        label: 'A list, with a move to each',
        layout: { ...layout, hasListsInCells: true },
      },
      { name: 'no-lists', label: 'The name of one position', layout },
    ],
    answers,
    'no-lists',
  );
}

/** A remark with a delimiter in it reads as a move that no other move touches. */
function withoutRemarks(draft: GraphDraft, answers: Answers): GraphDraft {
  const { values } = draft.moves;
  const hashed = positionsWhere(draft, (label) => /^#+ \p{L}/u.test(label));
  if (hashed.length === 0) return draft;
  const waysIn = new Uint32Array(draft.keys.length);
  for (const to of values) waysIn[to]++;
  const remarks = hashed.filter((position) => {
    const targets = targetsOf(draft, position);
    if (targets.length !== 1 || waysIn[position] > 0) return false;
    return waysIn[targets[0]] === 1 && isEnd(draft, targets[0]);
  });
  if (remarks.length === 0 || remarks.length === values.length) return draft;
  const describe = (): string =>
    `${placeIn(draft.name, draft.lines[remarks[0]])} is a move, and today it would be a remark.`;
  if (answers.keepsStored('remark', describe)) return draft;
  const dropped = remarks.flatMap((position) => [position, ...targetsOf(draft, position)]);
  return redraft(draft, new Map(dropped.map((position) => [position, DROPPED])));
}

/** CSV, TSV, or an edge list parted by spaces. */
export function readMoveList(
  source: string,
  name: string,
  answers: Answers,
  progress: Progress,
): GraphDraft {
  const text = plainLines(source);
  const read = (layout: Layout): GraphDraft =>
    withoutRemarks(new RowReader(text, layout, name).read(progress), answers);
  const layout = openingLayout(text, name, answers);
  const draft = read(layout);
  checkTitle(draft, layout, answers);
  const listed = layoutOfCells(draft, layout, answers);
  const reread = listed === layout ? draft : read(listed);
  const settled = listed.header ? listed : unheadedLayout(reread, listed, answers);
  return settled === listed ? reread : read(settled);
}
