import { formatBytes, pluralise } from '../../../../shared/core/text';
import type { FormatListing } from '../../../../shared/document/format';
import {
  graphReport,
  REPORT_SECTIONS,
  REPORT_SHEET,
  type ReportNote,
} from '../../../../shared/graph/report';
import type { ReportFacts } from '../../../../shared/graph/report-facts';
import type { Condition } from '../../../../shared/graph/schemas';
import type { PositionRef } from '../../../../shared/graph/drawing/drawing';
import type { ExportRequest } from '../../../../shared/protocol';
import { notesOn } from '../../../../shared/study/notes';
import type { DataExport, Exportable, ReportExport } from '../../../core/exportable';
import type { Explorer } from '../state/explorer.svelte';
import type { View } from '../../../../shared/graph/views';
import CheatSheets from '../views/cheat-sheet/state.svelte';

// The data files and the report that a solved game offers to the export dialog.

function describeSize(positions: number, moves: number, bytes: number | null = null): string {
  const weight = bytes === null ? '' : `: a file of about ${formatBytes(bytes)}`;
  return `${pluralise(positions, 'position')} and ${pluralise(moves, 'move')}${weight}`;
}

function formatsFor({ context }: Explorer): FormatListing[] {
  return context.environment.catalogue.formats.graph;
}

function saver(
  { session }: Explorer,
  part: Pick<ExportRequest, 'view' | 'under' | 'where'>,
): DataExport['save'] {
  return ({ format, table }, name) =>
    session.call('export', {
      name,
      request: { format: format.name, table, bom: true, ...part },
    });
}

export function viewData(explorer: Explorer, view: View): DataExport {
  const size = describeSize(view.nodes.length, view.edges.length);
  const remark = view.slice
    ? 'This view leaves out some moves, so the file is not the whole game.'
    : undefined;
  return {
    // Some arrows of a diagram are several moves, so it is no graph of the game.
    formats: view.form === 'diagram' ? [] : formatsFor(explorer).filter(({ ofView }) => ofView),
    describe: () => Promise.resolve({ size, remark, warnings: [] }),
    save: saver(explorer, { view: explorer.shownRequest }),
  };
}

/** The whole game, or what lies under one position. */
export function gameData(explorer: Explorer, under?: PositionRef): DataExport {
  const { session, overview } = explorer;
  return {
    formats: formatsFor(explorer),
    async describe({ format, table }) {
      const request = { format: format.name, table, under };
      const [subgame, bytes, warnings] = await Promise.all([
        under && session.call('subgame', { at: under, traps: 1 }),
        session.call('exportSize', { request }),
        session.call('exportWarnings', { request }),
      ]);
      const { positions, moves } = subgame?.overview ?? overview;
      return { size: describeSize(positions, moves, bytes), warnings };
    },
    save: saver(explorer, { under }),
  };
}

/** Every position that a condition picks out, however many there are. */
export function matchesExport(explorer: Explorer, where: Condition, count: number): Exportable {
  const tabular = formatsFor(explorer).filter(({ name }) => name === 'csv');
  return {
    id: 'matches',
    label: 'The positions found',
    stem: `${explorer.overview.game}-positions-found`,
    data: {
      formats: tabular.map((format) => ({ ...format, tables: ['positions'] })),
      describe: () => Promise.resolve({ size: pluralise(count, 'position'), warnings: [] }),
      save: saver(explorer, { where }),
    },
  };
}

/** Ticking a section does not ask the worker again. */
const knownFacts = new WeakMap<Explorer, { question: string; facts: ReportFacts }>();

async function factsOf(explorer: Explorer, notes: ReportNote[]): Promise<ReportFacts> {
  const params = { traps: explorer.savedPlace.mapTraps, noted: notes.map(({ at }) => at) };
  const question = JSON.stringify(params);
  const known = knownFacts.get(explorer);
  if (known?.question === question) return known.facts;
  const facts = await explorer.session.call('report', params);
  knownFacts.set(explorer, { question, facts });
  return facts;
}

export function reportExport(explorer: Explorer): ReportExport {
  return {
    sections: REPORT_SECTIONS,
    hasFrontMatter: true,
    async article(sections) {
      const content = { positions: explorer.setup.positions, values: explorer.showsValues };
      const notes = notesOn(explorer.game, explorer.context.notebook.notes);
      const facts = await factsOf(explorer, notes);
      const sheetFinder = explorer.stateOf(CheatSheets).finder;
      const hasSheet = sections.includes('sheet') && sheetFinder.refusal === null;
      const sheet = hasSheet ? await sheetFinder.find(REPORT_SHEET) : null;
      return graphReport(facts, sections, { notes, sheet, content });
    },
  };
}
