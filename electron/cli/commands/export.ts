import { type Command, Option } from 'commander';
import { formatNames, tableNames } from '../../../shared/document/format';
import { PICTURE_FORMATS } from '../../../shared/document/writers';
import { PAGE_FORMAT } from '../../../shared/graph/snapshot/format';
import { EXPORT_FORMATS } from '../../../shared/protocol';
import { exportGame } from '../export';
import { takingFigure } from '../figure-flags';
import { takingGame } from '../rules';

export function define(command: Command): void {
  takingFigure(takingGame(command))
    .addOption(
      new Option('--format <format>', 'the file’s format')
        .choices(formatNames([...PICTURE_FORMATS, ...EXPORT_FORMATS, PAGE_FORMAT]))
        .makeOptionMandatory(),
    )
    .addOption(
      new Option('--table <table>', 'which table, for CSV; positions by default').choices(
        tableNames(EXPORT_FORMATS),
      ),
    )
    .option(
      '--where <condition>',
      'ring the positions that meet a condition or, in CSV, write only those',
    )
    .option('--no-answers', 'leave out the solution; with no --view, the game is written as a tree')
    .option('--author <name>', 'for a page to play: who has written it')
    .option(
      '--opening-words <text>',
      'for a page to play: your own words; each line is a paragraph',
    )
    .option('--bom', 'begin a CSV file with a byte-order mark, for Excel')
    .option(
      '--ascii',
      'for efg and nfg; changes nothing, as text that Gambit would refuse is always converted',
    )
    .requiredOption('--output <file>', 'where to write it')
    .action(exportGame);
}
