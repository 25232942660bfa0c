import path from 'node:path';
import type { Command } from 'commander';
import { badInput, quote } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import type { StoredGame } from '../../shared/core/schemas';
import { formatList } from '../../shared/core/text';
import type { Article } from '../../shared/document/article';
import { DEFAULT_DPI, type PaperSize } from '../../shared/document/places';
import { ARTICLE_FORMATS, type ArticleFormat } from '../../shared/document/writers';
import { findGame } from '../../shared/games';
import {
  graphReport,
  REPORT_SECTION_NAMES,
  REPORT_SHEET,
  type ReportNote,
} from '../../shared/graph/report';
import type { Overview } from '../../shared/graph/results';
import { graphService } from '../../shared/graph/service';
import { whyNoSheet } from '../../shared/graph/views/cheat-sheet/words';
import { treeArticle, treeSections } from '../../shared/strategic/report';
import { strategicService } from '../../shared/strategic/service';
import type { OpenTree } from '../../shared/strategic/service/open';
import { notesOn, sameRules } from '../../shared/study/notes';
import { readContents } from '../storage/contents';
import { isFile } from './files';
import { checkNotInput, saveOutput, writeOptions } from './publish';
import { withGame, type GameFlags } from './rules';
import { isTree, withTree } from './trees';

export type ReportFlags = GameFlags & { output: string; page: PaperSize; sections?: string };

function formatOf(output: string): ArticleFormat {
  const ending = path.extname(output).slice(1).toLowerCase();
  const format = ARTICLE_FORMATS.find(({ extension }) => extension === ending);
  if (format) return format;
  const endings = formatList(
    ARTICLE_FORMATS.map(({ extension }) => `.${extension}`),
    'or',
  );
  throw badInput(
    `The name of a report ends in ${endings}, which says what kind of file it is. ${quote(output)} does not.`,
  );
}

function sectionsOf(typed: string | undefined, known: readonly string[]): readonly string[] {
  if (typed === undefined) return known;
  const names = typed
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((name) => name !== '');
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined && names.length > 0) return names;
  throw badInput(
    `This report has no section ${quote(unknown ?? '')}. Choose from ${formatList(known)}.`,
  );
}

/** What a study holds on the game that was solved from it, whose rules or start the flags may have changed. */
function workIn(file: string, overview: Overview): { notes: ReportNote[]; mapTraps?: string[] } {
  const contents = isFile(file) ? readContents(file) : null;
  if (!contents || !('study' in contents)) return { notes: [] };
  const { study } = contents;
  // It may have been saved before one of the options existed.
  const fields = overview.options ?? findGame(overview.game).listing.options;
  const defaults = Object.fromEntries(fields.map((field) => [field.name, field.default]));
  const inFull = <G extends StoredGame>(game: G): G => ({
    ...game,
    rules: { ...defaults, ...game.rules },
  });
  const solved = { game: overview.game, rules: overview.rules };
  const isAsSaved = sameRules(inFull(study), solved) && (study.from ?? null) === overview.from;
  return {
    notes: notesOn(solved, study.notes.map(inFull)),
    mapTraps: isAsSaved ? study.mapTraps : undefined,
  };
}

export function writeReport(game: string, flags: ReportFlags, command: Command): Promise<void> {
  const { output, page } = flags;
  const format = formatOf(output);
  if (command.getOptionValueSource('page') === 'cli' && format.name === 'html')
    throw badInput('--page goes with a report in .pdf or .tex. A web page has no paper.');
  checkNotInput(game, output);

  async function publish(article: Article, progress: Progress): Promise<string> {
    await saveOutput(
      await format.write(article, page, writeOptions(article.title, DEFAULT_DPI, progress)),
      game,
      output,
    );
    return '';
  }

  function publishTree(open: OpenTree): Promise<string> {
    const ticked = sectionsOf(flags.sections, Object.keys(treeSections(open.overview)));
    const facts = strategicService.queries.treeFacts(open, {});
    return publish(treeArticle(facts, ticked), open.progress);
  }

  if (isTree(game, flags)) return withTree(game, flags, publishTree);
  const sections = sectionsOf(flags.sections, REPORT_SECTION_NAMES);
  return withGame(game, flags, async (open) => {
    const { notes, mapTraps } = workIn(game, open.overview);
    if (flags.sections !== undefined && sections.includes('notes') && notes.length === 0)
      throw badInput('The section “notes” needs a study that has notes on this game.');
    const facts = graphService.queries.report(open, { mapTraps });
    const hasSheet = sections.includes('sheet') && whyNoSheet(open.overview) === null;
    const sheet = hasSheet ? await graphService.queries.cheatSheet(open, REPORT_SHEET) : null;
    return publish(graphReport(facts, sections, { notes, sheet }), open.solution.progress);
  });
}
