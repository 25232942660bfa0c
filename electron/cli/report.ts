import path from 'node:path';
import type { Command } from 'commander';
import { badInput, quote } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { formatList } from '../../shared/core/text';
import { withFrontMatter, type Article, type FrontMatter } from '../../shared/document/article';
import { DEFAULT_DPI, type PaperSize } from '../../shared/document/places';
import { ARTICLE_FORMATS, type ArticleFormat } from '../../shared/document/writers';
import { graphReport, REPORT_SECTION_NAMES, REPORT_SHEET } from '../../shared/graph/report';
import { graphService } from '../../shared/graph/service';
import { whyNoSheet } from '../../shared/graph/views/cheat-sheet/words';
import { treeArticle, treeSections } from '../../shared/strategic/report';
import { strategicService } from '../../shared/strategic/service';
import type { OpenTree } from '../../shared/strategic/service/open';
import { contentOf, type ContentFlags } from './node-content';
import { checkNotInput, saveOutput, writeOptions } from './publish';
import { withGame, type GameFlags } from './rules';
import { workIn } from './saved-work';
import { isTree, withTree } from './trees';

export type ReportFlags = GameFlags &
  ContentFlags & {
    output: string;
    page: PaperSize;
    sections?: string;
    title?: string;
    author?: string;
    openingWords?: string;
  };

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

export function writeReport(game: string, flags: ReportFlags, command: Command): Promise<void> {
  const { output, page } = flags;
  const format = formatOf(output);
  if (command.getOptionValueSource('page') === 'cli' && format.name === 'html')
    throw badInput('--page goes with a report in .pdf, .docx or .tex. A web page has no paper.');
  checkNotInput(game, output);

  async function publish(
    body: Article,
    progress: Progress,
    saved: FrontMatter = {},
  ): Promise<string> {
    const { title = saved.title, author = saved.author, openingWords = saved.opening } = flags;
    const article = withFrontMatter(body, { title, author, opening: openingWords });
    const options = writeOptions(article.title, DEFAULT_DPI, progress);
    await saveOutput(await format.write(article, page, options), game, output);
    return '';
  }

  function publishTree(open: OpenTree): Promise<string> {
    if (flags.values) throw badInput('--values goes with a game of positions.');
    const ticked = sectionsOf(flags.sections, Object.keys(treeSections(open.overview)));
    const facts = strategicService.queries.treeFacts(open, { positions: flags.positions });
    return publish(treeArticle(facts, ticked), open.progress);
  }

  if (isTree(game, flags)) return withTree(game, flags, publishTree);
  const sections = sectionsOf(flags.sections, REPORT_SECTION_NAMES);
  return withGame(game, flags, async (open) => {
    const { notes, traps, frontMatter } = workIn(game, open.overview);
    if (flags.sections !== undefined && sections.includes('notes') && notes.length === 0)
      throw badInput('The section “notes” needs a study that has notes on this game.');
    const facts = graphService.queries.report(open, { traps, noted: notes.map(({ at }) => at) });
    const hasSheet = sections.includes('sheet') && whyNoSheet(open.overview) === null;
    const sheet = hasSheet ? await graphService.queries.cheatSheet(open, REPORT_SHEET) : null;
    return publish(
      graphReport(facts, sections, { notes, sheet, content: contentOf(flags) }),
      open.solution.progress,
      frontMatter,
    );
  });
}
