import { badInput } from '../../shared/core/errors';
import { formatBytes, formatList } from '../../shared/core/text';
import { formatNames } from '../../shared/document/format';
import { withMarkIfAsked } from '../../shared/document/table-writers';
import { graphService } from '../../shared/graph/service';
import { EXPORT_FORMATS } from '../../shared/protocol';
import { strategicService } from '../../shared/strategic/service';
import { writeAtomically } from '../storage/files';
import { tell } from './progress';
import { withGame, type GameFlags } from './rules';
import { isTree, withTree } from './trees';

type ExportFlags = GameFlags & {
  format: string;
  table?: string;
  answers: boolean;
  output: string;
  bom?: boolean;
};

function checkTable({ format, table }: ExportFlags): void {
  const tabular = formatNames(EXPORT_FORMATS.filter(({ tables }) => tables.length > 0));
  if (table && !tabular.includes(format))
    throw badInput(`--table goes with --format ${formatList(tabular, 'or')}.`);
}

/** A game is unfolded into a tree if its solution is not wanted, or the format cannot hold one. */
function isWrittenAsTree(game: string, { format, answers }: ExportFlags): boolean {
  const holdsSolution = graphService.formats.some((each) => each.name === format && each.answers);
  return !answers || !holdsSolution || isTree(game);
}

export function exportGame(game: string, flags: ExportFlags): Promise<void> {
  checkTable(flags);
  if (flags.bom && flags.format !== 'csv') throw badInput('--bom goes with --format csv.');
  const { format, table, answers, output } = flags;
  if (isWrittenAsTree(game, flags)) {
    return withTree(game, flags, (open) => {
      writeAtomically(
        output,
        withMarkIfAsked(flags, strategicService.write(open, { format, table, answers })),
      );
      return '';
    });
  }
  return withGame(game, flags, (open) => {
    const request = { format, table };
    const bytes = process.stderr.isTTY ? graphService.queries.exportSize(open, { request }) : null;
    if (bytes !== null) tell(`The file will have about ${formatBytes(bytes)}.`);
    writeAtomically(output, withMarkIfAsked(flags, graphService.write(open, request)));
    return '';
  });
}
