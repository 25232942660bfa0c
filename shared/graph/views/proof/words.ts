import type { SideNames } from '../../../core/players';
import { formatCount, formatList, pluralise } from '../../../core/text';
import { moveTitle } from '../../../figure/pictures/move';
import { joinSentences, type Figure, type Subject } from '../../../document/figure';
import type { Cell, TableData } from '../../../document/table';
import { tableFigure } from '../../../document/table-figure';
import type { Defence, Proof, ProofMove } from '../../answers';
import { listedWords } from '../../words/symmetry';
import { wins } from '../../words/verdict';
import type { SolvedPosition } from '../../drawing/drawing';

export function proofTitle({ named, winner }: SolvedPosition, sides: SideNames): string {
  return winner === null ? `Why ${named} is a draw.` : `Why ${wins(sides[winner])} from ${named}.`;
}

export const OUTCOME_ONLY = 'The proof takes the quickest win, which may not be the largest.';

/** The argument that goes with a strategy drawn as a tree. */
export function treeArgument(
  { winner, distance, standsFor }: SolvedPosition,
  sides: SideNames,
): string {
  if (winner === null) return '';
  return joinSentences(
    `The tree has one move for ${sides[winner]} at each turn, and every move for ${sides[1 - winner]}.`,
    standsFor !== undefined && 'Moves that are alike by symmetry share one branch.',
    `The boxed number is the most moves that are left. It starts at ${formatCount(distance ?? 0)}, and falls with every move.`,
    `So play cannot go on for ever, and at 0 ${wins(sides[winner])}.`,
  );
}

function openingWords({ side, opening }: Defence, sides: SideNames): string | false {
  const moves = formatList(opening.map(({ label }) => `“${label}”`));
  const last = opening.at(-1);
  return (
    last !== undefined &&
    `${sides[side]} begins with ${moves}, which leaves ${(last.leaves ?? last.to).named}.`
  );
}

/** Whether the opponent keeps the turn after this reply, with the game still going on. */
function movesAgain(
  { move: { to } }: Defence['rows'][0]['replies'][0],
  { side, rows }: Defence,
): boolean {
  return to.side !== side && rows.some(({ solved }) => solved.named === to.named);
}

function defenceWords(defence: Defence, sides: SideNames): string {
  const { side, goal, rows, complete } = defence;
  const own = sides[side];
  const other = sides[1 - side];
  const opening = openingWords(defence, sides);
  if (complete && rows.length === 0) return joinSentences(opening, 'That ends the game.');
  const listed = pluralise(rows.length, 'position');
  const these = rows.length === 1 ? 'just one position' : `one of ${listed}`;
  const kind = goal === 'win' ? `lost for ${other}` : `safe for ${own}`;
  const set = complete ? these : `a position that is ${kind}`;
  const cut = !complete && `There are too many of them to list, so the table has only ${listed}.`;
  const again =
    rows.some(({ replies }) => replies.some((reply) => movesAgain(reply, defence))) &&
    `Where ${other} moves again, ${own} needs no answer, as that move leaves one of them too.`;
  const merged = listedWords(rows.map(({ solved }) => solved));
  if (goal === 'win')
    return joinSentences(
      opening,
      `${own} can always leave ${other} ${set}.`,
      `Whatever ${other} plays there, ${own} has an answer that wins, or that leaves another with fewer moves left.`,
      again,
      `The count cannot fall for ever, so ${wins(own)}.`,
      merged,
      cut,
    );
  return joinSentences(
    opening,
    `${own} can always leave ${other} ${set}.`,
    `Whatever ${other} plays there, ${own} has an answer that leaves one of them again, or the game ends with ${own} unbeaten.`,
    again,
    `So ${own} never loses, however long play goes on.`,
    merged,
    cut,
  );
}

/** The argument, in paragraphs. */
export function proofWords({ root, over, scored, defences }: Proof, sides: SideNames): string[] {
  if (over)
    return [
      `No moves are left, and by the rules ${root.winner === null ? 'it is a draw' : wins(sides[root.winner])}.`,
    ];
  const paragraphs = defences.map((defence) => defenceWords(defence, sides));
  if (root.winner !== null) return scored ? [...paragraphs, OUTCOME_ONLY] : paragraphs;
  return [
    ...paragraphs,
    'Neither side can be made to lose, so neither can force a win. That is a draw.',
  ];
}

export function defenceTitle({ side, goal }: Defence, sides: SideNames): string {
  return goal === 'win' ? `How ${wins(sides[side])}` : `How ${sides[side]} avoids losing`;
}

/** A brief one has each move as it is written, and a listed position by its number alone. */
export function defenceTable(
  { side, goal, rows, complete }: Defence,
  sides: SideNames,
  isBrief = false,
): TableData {
  const numbers = new Map(rows.map(({ solved }, index) => [solved.named, index + 1]));
  function whatIsLeft({ to, leaves = to }: ProofMove): string {
    const number = numbers.get(to.named);
    const position = isBrief ? '' : `, ${leaves.named}`;
    // The board that is left may be a turn or a reflection of the listed one.
    const likeness = leaves.named === to.named ? '' : 'like ';
    if (number !== undefined) return `${likeness}no. ${number}${position}`;
    if (to.distance === 0) return `${wins(sides[side])}${position}`;
    return complete ? `a drawn end${position}` : leaves.named;
  }

  function moveWords(move: ProofMove, step: number): string {
    if (isBrief) return move.action;
    return step === 0 ? moveTitle(move) : move.label;
  }

  const counted = (...cells: Cell[]): Cell[] => (goal === 'win' ? cells : []);
  const cells = rows.flatMap(({ solved, replies }, index) =>
    replies.map(({ move, answers }, place): Cell[] => {
      const last = answers.at(-1) ?? move;
      const heading = place === 0 ? [index + 1, solved.named] : ['', ''];
      const fall = `${solved.distance ?? 0} → ${last.to.distance ?? 0}`;
      const answer = answers.map(moveWords).join(', then ');
      return [...heading, moveWords(move, 0), answer, whatIsLeft(last), ...counted(fall)];
    }),
  );
  const own = sides[side];
  const other = sides[1 - side];
  const moves = isBrief
    ? [`If ${other}`, `Then ${own}`, 'Leaves']
    : [`If ${other} plays`, `${own} answers`, 'Which leaves'];
  return { columns: ['No.', 'From', ...moves, ...counted('Moves left').map(String)], rows: cells };
}

export function proofFigure(proof: Proof, subject: Subject & { sides: SideNames }): Figure {
  const { sides } = subject;
  const tables = proof.defences
    .filter(({ rows }) => rows.length > 0)
    .map((defence) => ({
      heading: defenceTitle(defence, sides),
      table: defenceTable(defence, sides),
    }));
  return tableFigure(
    proofTitle(proof.root, sides),
    proofWords(proof, sides).join(' '),
    tables,
    subject,
  );
}
