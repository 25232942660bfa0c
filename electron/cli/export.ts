import type { Command } from 'commander';
import { badInput } from '../../shared/core/errors';
import { formatBytes, formatList } from '../../shared/core/text';
import { formatNames } from '../../shared/document/format';
import { withMarkIfAsked } from '../../shared/document/table-writers';
import { PICTURE_FORMATS } from '../../shared/document/writers';
import { graphService } from '../../shared/graph/service';
import { PAGE_FORMAT } from '../../shared/graph/snapshot/format';
import { EXPORT_FORMATS } from '../../shared/protocol';
import { strategicService } from '../../shared/strategic/service';
import type { OpenTree } from '../../shared/strategic/service/open';
import { figureFlagIn, type FigureFlags } from './figure-flags';
import { exportFigure } from './figures';
import { exportPage } from './game-page';
import { tell, warn } from './progress';
import { checkNotInput } from './publish';
import { conditionOf } from './questions';
import { withGame, type GameFlags } from './rules';
import { isTree, withTree } from './trees';
import { writeUnlessStopped } from './write';

type ExportFlags = GameFlags &
  FigureFlags & {
    format: string;
    table?: string;
    ascii?: boolean;
    author?: string;
    openingWords?: string;
    output: string;
    bom?: boolean;
  };

function checkFlags(game: string, flags: ExportFlags): void {
  const { format, table, ascii, bom, where, answers } = flags;
  if (where !== undefined && (!answers || isTree(game, flags)))
    throw badInput(
      '--where goes with a solved game of positions, and not with a tree or --no-answers.',
    );
  const isFigure = PICTURE_FORMATS.some(({ name }) => name === format);
  if (where !== undefined && !isFigure && (format !== 'csv' || table === 'moves'))
    throw badInput('--where goes with a figure, or with a CSV table of positions or of traps.');
  const tabular = formatNames(EXPORT_FORMATS.filter(({ tables }) => tables.length > 0));
  if (table && !tabular.includes(format))
    throw badInput(`--table goes with --format ${formatList(tabular, 'or')}.`);
  if (ascii && format !== 'efg' && format !== 'nfg')
    throw badInput('--ascii goes with --format efg or nfg.');
  if ((flags.author ?? flags.openingWords) !== undefined && format !== PAGE_FORMAT.name)
    throw badInput('--author and --opening-words go with --format html.');
  if (bom && format !== 'csv') throw badInput('--bom goes with --format csv.');
}

/** A game is unfolded into a tree if its solution is not wanted, or the format cannot hold one. */
function isWrittenAsTree(game: string, flags: ExportFlags): boolean {
  const { format, answers } = flags;
  const holdsSolution = graphService.formats.some((each) => each.name === format && each.answers);
  return !answers || !holdsSolution || isTree(game, flags);
}

export function exportGame(game: string, flags: ExportFlags, command: Command): Promise<void> {
  checkFlags(game, flags);
  const { format, table, answers, output } = flags;
  checkNotInput(game, output);
  const picture = PICTURE_FORMATS.find(({ name }) => name === format);
  if (picture) return exportFigure(game, picture, flags);
  const isPage = format === PAGE_FORMAT.name;
  const idle = figureFlagIn(command, isPage ? ['--depth', '--title'] : []);
  if (idle !== undefined)
    throw badInput(`${idle} goes with --format ${formatList(formatNames(PICTURE_FORMATS), 'or')}.`);
  if (isPage) return exportPage(game, flags);

  const write = (text: Iterable<string>): Promise<void> =>
    writeUnlessStopped([{ file: output, content: withMarkIfAsked(flags, text) }]);

  async function writeTree(open: OpenTree): Promise<string> {
    const request = { format, table, answers };
    await write(strategicService.write(open, request));
    warn(strategicService.queries.treeExportWarnings(open, request));
    return '';
  }

  if (isWrittenAsTree(game, flags)) return withTree(game, flags, writeTree, format === 'nfg');
  return withGame(game, flags, async (open) => {
    const where = flags.where === undefined ? undefined : conditionOf(flags.where, false);
    const request = { format, table, where };
    const bytes = process.stderr.isTTY ? graphService.queries.exportSize(open, { request }) : null;
    if (bytes !== null) tell(`The file will have about ${formatBytes(bytes)}.`);
    await write(graphService.write(open, request));
    return '';
  });
}
