// A list of moves with a column of values.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { eachRow, trimQuotedCells } from '../../../graph/formats/csv-rows';
import { leaf, type Sketch } from '../../model/sketch';
import { checkTreeSize, tidyLabel } from '../../model/tree';
import { checkLevel, innerNode, numberOf, placeOf, playerNamed, refuse, type Word } from './places';
import { offer } from './words';

const COLUMNS = {
  from: /^(from|parent|source)$/i,
  to: /^(to|child|target|node)$/i,
  value: /^(value|score|utility)$/i,
  move: /^(move|action|label)$/i,
  probability: /^(probability|prob|p)$/i,
  player: /^player$/i,
};
type Move = Partial<Record<keyof typeof COLUMNS, Word>>;

const GROUPED = /^[-−+]?[1-9]\d{0,2}([.,]\d{3})+$/;
const DELIMITERS = ['\t', ';', '|', ',', ' '];
/** A title and notes may stand above the header. */
const HEADER_WITHIN = 20;

interface Header {
  line: number;
  delimiter: string;
  names: string[];
}

export function headerOf(text: string): Header | null {
  for (const [index, line] of text.split('\n', HEADER_WITHIN).entries()) {
    const delimiter = DELIMITERS.find((each) => line.includes(each)) ?? ',';
    const cells = line.split(delimiter === ' ' ? / +/ : delimiter);
    const names = cells.map((cell) => cell.replaceAll('"', '').trim());
    const has = (column: RegExp): boolean => names.some((name) => column.test(name));
    if ([COLUMNS.from, COLUMNS.to, COLUMNS.value].every(has))
      return { line: index + 1, delimiter, names };
  }
  return null;
}

function movesOf(source: string, { line: top, delimiter, names }: Header): Move[] {
  const text = delimiter === ' ' ? source.replace(/ +/g, ' ') : source;
  const moves: Move[] = [];
  eachRow(trimQuotedCells(text, delimiter), delimiter, ({ cells, line, misquoted }) => {
    if (line <= top || cells.every((cell) => /^[-:]*$/.test(cell)) || cells[0].startsWith('#'))
      return;
    if (misquoted) refuse({ text: '', line, column: 1 }, 'a quotation mark is not closed');
    if (cells.length > names.length)
      refuse({ text: '', line, column: names.length + 1 }, 'this cell has no heading');
    const cellOf = (column: RegExp): Word | undefined => {
      const place = names.findIndex((name) => column.test(name));
      const cell = tidyLabel(cells[place] ?? '');
      return cell === '' ? undefined : { text: cell, line, column: place + 1 };
    };
    const numberIn = (column: RegExp): Word | undefined => {
      const cell = cellOf(column);
      return cell && !/^(NA|NaN|null|None|-)$/i.test(cell.text) ? cell : undefined;
    };
    moves.push({
      from: cellOf(COLUMNS.from),
      to: cellOf(COLUMNS.to),
      move: cellOf(COLUMNS.move),
      player: cellOf(COLUMNS.player),
      value: numberIn(COLUMNS.value),
      probability: numberIn(COLUMNS.probability),
    });
    checkTreeSize(moves.length);
  });
  return moves;
}

/** Puts the numbers in plain form. In a cell a comma is a decimal comma, unless it could mark thousands. */
function settleNumbers(numbers: Word[], answers: Answers): void {
  const hasDecimalComma = numbers.some(({ text }) => /\d,\d/.test(text) && !GROUPED.test(text));
  const isDoubtful = ({ text }: Word): boolean =>
    GROUPED.test(text) && (hasDecimalComma || text.includes(','));
  const doubtful = numbers.find(isDoubtful);
  const reading =
    doubtful &&
    answers.choose(
      `At ${placeOf(doubtful)}: is ${quote(doubtful.text)} a decimal, or does it have thousands?`,
      [
        offer('decimal', 'A decimal', `It is ${doubtful.text.replace(',', '.')}.`),
        offer('thousands', 'It has thousands', `It is ${doubtful.text.replace(/[.,]/g, '')}.`),
      ],
    );
  for (const number of numbers) {
    const hasThousands = reading === 'thousands' && isDoubtful(number);
    number.text = hasThousands ? number.text.replace(/[.,]/g, '') : number.text.replace(',', '.');
  }
}

/** A value belongs to the node that its move leads to. A row with only one node gives that node's value. */
export function sketchOfMoves(text: string, header: Header, answers: Answers): Sketch {
  const given = movesOf(text, header);
  const numbers = given.flatMap(({ value, probability }) =>
    [value ?? [], probability ?? []].flat(),
  );
  settleNumbers(numbers, answers);
  const leaving = new Map<string, (Move & { to: Word })[]>();
  const reached = new Set<string>();
  const values = new Map<string, Word>();
  const nodes = new Map<string, Word>();
  for (const move of given) {
    const { from, to, value } = move;
    for (const node of [from, to]) if (node && !nodes.has(node.text)) nodes.set(node.text, node);
    const valued = (to ?? from)?.text;
    if (value) {
      if (valued === undefined) refuse(value, 'this value belongs to no node');
      const earlier = values.get(valued);
      if (earlier && !numberOf(earlier).equals(numberOf(value)))
        refuse(value, `${quote(valued)} has another value on line ${earlier.line}`);
      values.set(valued, value);
    }
    if (!from || !to) continue;
    const moves = leaving.get(from.text) ?? [];
    if (moves.some((each) => each.to.text === to.text && each.move?.text === move.move?.text))
      refuse(to, 'this move has been given already');
    moves.push({ ...move, to });
    leaving.set(from.text, moves);
    reached.add(to.text);
  }

  const path = new Set<string>();
  const unvisited = new Map(nodes);
  let size = 0;
  // A node that several moves lead to is copied under each.
  function grow(node: Word): Sketch {
    const name = node.text;
    if (path.has(name))
      refuse(node, `this move leads back to ${quote(name)}, and a tree has no cycles`);
    checkLevel(path.size, node);
    checkTreeSize(++size);
    unvisited.delete(name);
    const moves = leaving.get(name);
    if (!moves) {
      const value = values.get(name) ?? refuse(node, `the leaf ${quote(name)} has no value`);
      return { ...leaf(numberOf(value)), name };
    }
    path.add(name);
    const branches = moves.map(({ to, move, probability }) => ({
      child: { ...grow(to), move: move?.text },
      probability,
    }));
    path.delete(name);
    return { ...innerNode(node, branches, playerNamed(moves[0].player?.text ?? '')), name };
  }

  const all = [...nodes.values()];
  const root = all.find(({ text: name }) => leaving.has(name) && !reached.has(name)) ?? all.at(0);
  if (!root) refuse({ text: '', line: header.line, column: 1 }, 'no moves follow this header');
  const sketch = grow(root);
  for (const stray of unvisited.values())
    refuse(stray, `no moves lead from the root, ${quote(root.text)}, to ${quote(stray.text)}`);
  return sketch;
}
