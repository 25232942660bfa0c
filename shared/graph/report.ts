import type { PathwayKind } from './analysis/pathways';
import { formatCount, formatList, pluralise } from '../core/text';
import { moveTitle } from '../figure/pictures/move';
import { compactTable, reportOf, sectionBlock, type Article } from '../document/article';
import { figurePages } from '../document/article-figures';
import type { Block } from '../document/blocks';
import { joinSentences, pictureFigure, type Figure } from '../document/figure';
import { USUAL_LOOK, type Look, type NodeContent } from '../document/look';
import { captionFor, referring } from '../document/outline';
import { renamedColumn, withoutColumn } from '../document/table';
import type { CheatSheet } from './answers';
import type { NotePlace, ReportFacts } from './report-facts';
import { countSections, leftBy, strategyAsTable } from './tables';
import { notationOf } from './words/line-tables';
import { PATHWAY_TITLES, pathwayAbout, pathwayLength } from './words/pathways';
import { defenceTable, defenceTitle, proofWords } from './views/proof/words';
import { sheetFigure } from './views/cheat-sheet/card';
import {
  sheetAssurance,
  sheetInstruction,
  sheetTitle,
  whyNoSheet,
} from './views/cheat-sheet/words';
import { moveVerdict, strategyTitle } from './words/verdict';
import type { Drawing } from './drawing/drawing';
import { DEFAULT_HIGHLIGHTS, usualHighlights } from './drawing/highlights';
import { stripFigure } from './figures/strip';
import type { PlayedStep } from './results';
import { plainMarks, viewFigure } from './figures/view-figure';

// Writes up a solved game. The facts come from the worker, and only their wording is here.

export const REPORT_SECTIONS = {
  rules: 'The rules',
  verdict: 'The verdict',
  counts: 'The counts',
  opening: 'The Map, or the first generations',
  pathways: 'The pathways',
  traps: 'The deepest traps',
  strategy: 'The strategy',
  sheet: 'The cheat sheet',
  proof: 'The proof',
  notes: 'Your notes',
  appendix: 'The whole tree or network',
};

export type ReportSection = keyof typeof REPORT_SECTIONS;

export const REPORT_SECTION_NAMES = Object.keys(REPORT_SECTIONS) as ReportSection[];

export interface ReportNote {
  at: NotePlace;
  named: string;
  text: string;
}

/** The cheat sheet that a report asks for. The work ends its search, so it is the same every time. */
export const REPORT_SHEET = {
  side: null,
  habit: { sight: 2 },
  work: 24_000,
  seconds: 10,
  limit: 200,
};

/** What a report holds besides the facts. */
export interface ReportExtras {
  notes: readonly ReportNote[];
  /** Null if the game is too large to have one, or it is not wanted. */
  sheet: CheatSheet | null;
  /** What the nodes of its figures hold. */
  content?: NodeContent;
}

type Facts = ReportFacts & Pick<ReportExtras, 'content'>;

/** A longer strategy is cut short. */
const MAX_STRATEGY_ROWS = 200;
/** The numbers of generations that the opening tree is cut down to, in turn. */
const OPENING_CUTS = [4, 3, 2];

/** The report has given the game's name and its rules already. */
function figureOf(
  view: Drawing,
  { overview, features, content }: Facts,
  highlights = usualHighlights(view),
  generations: Look['generations'] = null,
): Figure {
  const subject = { ...overview, words: '', verdict: '', from: null };
  const figure = viewFigure(
    { view, marks: plainMarks(features, highlights), subject },
    { ...USUAL_LOOK, ...content, generations },
  );
  return { ...figure, title: '' };
}

function rulesBlocks({ about, overview, picture }: ReportFacts): Block[] {
  const start = joinSentences(
    `Play starts at ${overview.start.named}, with ${overview.start.player} to move.`,
    overview.reading,
  );
  const rules = [sectionBlock('The rules'), joinSentences(about, overview.words)];
  if (picture.kind === 'text') return [...rules, start];
  const caption = captionFor('Figure', `The start, ${overview.start.named}`);
  return [
    ...rules,
    referring`${start} ${caption} shows the start.`,
    { kind: 'figure', figure: pictureFigure(picture), caption },
  ];
}

function verdictBlocks({ overview, moves, moveCount }: ReportFacts): Block[] {
  const { start } = overview;
  const verdict = joinSentences(
    overview.verdict,
    start.grundy !== null && `The Grundy value of the start is ${start.grundy}.`,
    start.value !== undefined && `The value of the start is ${start.value}.`,
    moves.length > 0 && `${start.player} has ${pluralise(moveCount, 'first move')}.`,
  );
  const rows = moves.map((move) => [
    moveTitle(move),
    leftBy(move).named,
    moveVerdict(move.result, move.to),
  ]);
  if (rows.length === 0) return [sectionBlock('The verdict'), verdict];
  const all = moveCount === 1 ? 'it' : 'them';
  const listed = moves.length < moveCount ? `the best ${moves.length}` : all;
  const caption = captionFor('Table', 'The first moves');
  const table: Block = {
    kind: 'table',
    caption,
    table: { columns: ['First move', 'Leaves', 'With best play it'], rows },
  };
  return [sectionBlock('The verdict'), referring`${verdict} ${caption} lists ${listed}.`, table];
}

/** `unprinted` says that the appendix which was asked for is left out. */
function countBlocks({ overview, summary }: ReportFacts, unprinted: boolean): Block[] {
  const shape = joinSentences(
    overview.cyclic
      ? 'Positions can repeat, so the game is a network with cycles.'
      : 'No position can repeat, so every play ends.',
    unprinted && 'The whole game is too large to print.',
  );
  const captions = [
    captionFor('Table', 'The size of the game'),
    captionFor('Table', 'Who wins where'),
  ];
  const headings = [
    'What is counted',
    overview.seated ? 'Region' : 'Region, counting whose turn it is',
  ];
  const tables = countSections(overview, summary).map(({ rows }, index): Block => ({
    kind: 'table',
    caption: captions[index],
    table: {
      columns: [headings[index], 'Count'],
      rows: rows.map(([name, count]) => [name, formatCount(count)]),
      numeric: [1],
    },
  }));
  return [
    sectionBlock('The counts'),
    tables.length > 1
      ? referring`${shape} ${captions[0]} and ${captions[1]} count every position that can be reached from the start.`
      : referring`${shape} ${captions[0]} counts every position that can be reached from the start.`,
    ...tables,
  ];
}

/** The view on one sheet, if it fits. A tree gives up generations until it does. */
function uncutFigure(view: Drawing, facts: Facts): Figure | undefined {
  const fewer = view.form === 'tree' ? OPENING_CUTS : [];
  for (const generations of [null, ...fewer]) {
    const figure = figureOf(view, facts, usualHighlights(view), generations);
    if (figurePages(figure).length === 1) return figure;
  }
  return undefined;
}

/** The first of the openings that can be seen at a glance, or else the first of all. */
function chosenOpening(facts: Facts): { heading: string; figure: Figure } {
  for (const { heading, view } of facts.openings) {
    const figure = uncutFigure(view, facts);
    if (figure) return { heading, figure };
  }
  const [{ heading, view }] = facts.openings;
  return { heading, figure: figureOf(view, facts) };
}

function openingBlocks(facts: Facts): Block[] {
  const { heading, figure } = chosenOpening(facts);
  const caption = captionFor('Figure', heading);
  const [best] = facts.openings;
  const instead =
    heading === best.heading
      ? ''
      : `${best.heading} of this game is too large for one page. In its place, `;
  return [
    sectionBlock(heading),
    referring`${instead}${caption} shows how play can go from the start.`,
    { kind: 'figure', figure, caption },
  ];
}

function lineFigure(steps: PlayedStep[], { overview, content }: Facts): Figure {
  const source = { name: '', steps, moves: steps.length - 1, subject: overview };
  return { ...stripFigure(source, { ...USUAL_LOOK, ...content }), title: '', caption: '' };
}

function pathwayBlocks(facts: Facts): Block[] {
  const { pathways, content } = facts;
  const blocks = [sectionBlock('The pathways')];
  const written = new Map<string, PathwayKind>();
  for (const { name, pathway, steps, played } of pathways) {
    blocks.push({
      kind: 'subsection',
      text: `${PATHWAY_TITLES[name]}: ${pathwayLength(name, pathway)}`,
    });
    if (!pathway || steps.length < 2) continue;
    const line = steps.map(({ solved }) => solved.named).join('\n');
    const twin = written.get(line);
    if (twin) {
      blocks.push(
        joinSentences(
          pathwayAbout(name, pathway),
          `It is the same line as under “${PATHWAY_TITLES[twin]}”.`,
        ),
      );
      continue;
    }
    written.set(line, name);
    const cut =
      steps.length < pathway.length &&
      `Only its first ${pluralise(steps.length - 1, 'move')} are written out.`;
    const title = `${PATHWAY_TITLES[name]}, move by move`;
    const about = joinSentences(pathwayAbout(name, pathway), cut);
    if (played && content?.positions !== 'text') {
      const caption = captionFor('Figure', title);
      const figure = lineFigure(played, facts);
      blocks.push(referring`${about} ${caption} follows it.`, { kind: 'figure', caption, figure });
      continue;
    }
    const caption = captionFor('Table', title);
    const full = notationOf(steps, true);
    const table = compactTable(full, renamedColumn(full, 'Generation', 'Gen.'));
    blocks.push(referring`${about} ${caption} follows it.`, { kind: 'table', caption, table });
  }
  return blocks;
}

function trapBlocks(facts: Facts): Block[] {
  const { trapView, summary } = facts;
  const { rows: traps, splitsTie } = facts.traps;
  if (!trapView)
    return [sectionBlock('The traps'), 'This game has no traps: nobody who is safe can go wrong.'];
  const about = joinSentences(
    'A trap is a drawn or won position with a move that lets the opponent force a win. Its depth is the number of moves that this win then takes.',
    `This game has ${pluralise(summary.traps, 'trap')}.`,
  );
  const all = summary.traps === 1 ? 'it' : 'them';
  const deepest = `${splitsTie ? `${traps.length} of the` : `the ${traps.length}`} deepest`;
  const listed = joinSentences(
    `${traps.length < summary.traps ? deepest : all}.`,
    splitsTie && 'Others are as deep as the last of them.',
  );
  const list = captionFor('Table', 'The deepest traps');
  const drawn = captionFor('Figure', (trapView.title ?? '').replace(/\.$/, ''));
  const rows = traps.map(({ solved, depth, trapMove, escape }) => [
    solved.position,
    solved.winner === null ? 'drawn' : 'won',
    depth,
    trapMove,
    escape,
  ]);
  return [
    sectionBlock('The deepest traps'),
    referring`${about} ${list} lists ${listed} ${drawn} plays out the first.`,
    {
      kind: 'table',
      caption: list,
      table: {
        columns: ['Position', 'Outcome', 'Depth', 'Slowest trap move', 'Best escape'],
        rows,
      },
    },
    { kind: 'figure', figure: figureOf(trapView, facts), caption: drawn },
  ];
}

/** The cheat sheet and the proof each choose among equally good moves, so as to be short. Says so, if one opens otherwise. */
function otherOpening(
  { overview, strategy, proof }: ReportFacts,
  sheet: CheatSheet | null,
  hasProof: boolean,
): string | false {
  const [{ solved, move }] = strategy.rows;
  if (solved.named !== overview.start.named) return false;
  const defence = hasProof ? proof.defences.find(({ side }) => side === strategy.side) : undefined;
  const entry = sheet?.entries.find((each) => each.solved.named === solved.named);
  const openings = { 'the cheat sheet': entry?.move, 'the proof': defence?.opening.at(0) };
  const others = Object.entries(openings).flatMap(([name, other]) =>
    other && other.to.named !== move.to.named ? `${name} with “${other.label}”` : [],
  );
  return (
    others.length > 0 &&
    `Several first moves have the same outcome. This strategy opens with “${move.label}” and, to be shorter, ${formatList(others)}.`
  );
}

function strategyBlocks(facts: ReportFacts, sheet: CheatSheet | null, hasProof: boolean): Block[] {
  const { overview, strategy } = facts;
  const rows = strategy.rows.slice(0, MAX_STRATEGY_ROWS);
  const player = overview.sides[strategy.side];
  if (rows.length === 0) return [sectionBlock('The strategy'), `${player} has no move to choose.`];
  const extent =
    strategy.complete && rows.length === strategy.rows.length
      ? `Playing this way, ${player} can meet only ${pluralise(rows.length, 'position')}.`
      : `These are the first ${rows.length} positions that ${player} can meet. The strategy has more.`;
  const about = joinSentences(
    strategyTitle(overview.start, player),
    extent,
    otherOpening(facts, sheet, hasProof),
  );
  const caption = captionFor('Table', `The strategy for ${player}`);
  const full = strategyAsTable(rows);
  const written = withoutColumn(full, 'Play');
  const brief = renamedColumn(written, 'Written', 'Play');
  const table = compactTable(full, brief, withoutColumn(brief, 'Which leaves'));
  return [
    sectionBlock('The strategy'),
    referring`${about} ${caption} gives a move for each position.`,
    { kind: 'table', table, caption },
  ];
}

function sheetBlocks({ overview }: ReportFacts, sheet: CheatSheet | null): Block[] {
  const heading = sectionBlock('The cheat sheet');
  if (!sheet) return [heading, whyNoSheet(overview) ?? ''];
  const title = sheetTitle(sheet, overview.sides);
  // With no position on it, the sheet is only words.
  if (sheet.entries.length === 0) {
    const rule = sheet.goal !== null && sheet.rule;
    const instruction = sheetInstruction(sheet, overview.sides);
    return [heading, joinSentences(`${title}.`, rule, instruction, sheetAssurance(sheet))];
  }
  const figure = sheetFigure(sheet, overview);
  const caption = captionFor('Figure', title);
  return [
    heading,
    referring`${title}, remembering as little as possible: see ${caption}. ${sheetAssurance(sheet)}`,
    { kind: 'figure', figure: { ...figure, title: '', caption: '' }, caption },
  ];
}

function proofBlocks({ overview: { sides }, proof }: ReportFacts): Block[] {
  const tables = proof.defences
    .filter(({ rows }) => rows.length > 0)
    .map((defence) => ({
      kind: 'table' as const,
      caption: captionFor('Table', defenceTitle(defence, sides)),
      table: compactTable(defenceTable(defence, sides), defenceTable(defence, sides, true)),
    }));
  const heading = sectionBlock('The proof');
  const argument = proofWords(proof, sides);
  if (tables.length === 0) return [heading, ...argument];
  const close = argument[argument.length - 1];
  const [first, second] = tables.map(({ caption }) => caption);
  const pointer =
    tables.length > 1
      ? referring`${close} ${first} and ${second} give the answers.`
      : referring`${close} ${first} gives the answers.`;
  return [heading, ...argument.slice(0, -1), pointer, ...tables];
}

function noteBlocks({ noteBoards }: ReportFacts, notes: readonly ReportNote[]): Block[] {
  if (notes.length === 0) return [];
  const each = notes.flatMap(({ named, text }, index): Block[] => {
    const board = noteBoards.at(index);
    if (!board) return [{ kind: 'subsection', text: named }, text];
    const caption = captionFor('Figure', `The position of note ${index + 1}, ${named}`);
    return [
      { kind: 'subsection', text: `Note ${index + 1}` },
      { kind: 'figure', figure: pictureFigure(board), caption },
      text,
    ];
  });
  return [sectionBlock('Notes'), ...each];
}

function appendixBlocks(facts: Facts): Block[] {
  const { appendix, overview } = facts;
  if (!appendix)
    return [
      `With ${pluralise(overview.positions, 'position')} and ${pluralise(overview.moves, 'move')}, the whole game is too large to print.`,
    ];
  const size =
    appendix.form === 'tree'
      ? `tree, of ${pluralise(appendix.nodes.length, 'node')}`
      : `network, of ${pluralise(appendix.nodes.length, 'position')}`;
  return [
    sectionBlock(`Appendix: the whole ${size}`),
    {
      kind: 'figure',
      figure: figureOf(appendix, facts, DEFAULT_HIGHLIGHTS),
      caption: captionFor('Figure', `The whole ${size}`),
    },
  ];
}

export function graphReport(
  facts: ReportFacts,
  sections: readonly string[],
  { notes, sheet, content }: ReportExtras,
): Article {
  const writers: Record<ReportSection, (facts: Facts) => Block[]> = {
    rules: rulesBlocks,
    verdict: verdictBlocks,
    counts: () => countBlocks(facts, sections.includes('appendix') && !facts.appendix),
    opening: openingBlocks,
    pathways: pathwayBlocks,
    traps: trapBlocks,
    strategy: () => strategyBlocks(facts, sheet, sections.includes('proof')),
    sheet: () => sheetBlocks(facts, sheet),
    proof: proofBlocks,
    notes: () => noteBlocks(facts, notes),
    // That there is none is said with the counts, if they are there.
    appendix: facts.appendix || !sections.includes('counts') ? appendixBlocks : () => [],
  };
  const wanted = REPORT_SECTION_NAMES.filter((name) => sections.includes(name));
  const blocks = wanted.flatMap((name) => writers[name]({ ...facts, content }));
  return reportOf(facts.overview.title, blocks);
}
