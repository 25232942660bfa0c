import { type Command, Option } from 'commander';
import { PAPERS } from '../../../shared/document/places';
import { REPORT_SECTION_NAMES } from '../../../shared/graph/report';
import { TREE_SECTION_NAMES } from '../../../shared/strategic/report';
import { positionsOption, valuesOption } from '../node-content';
import { writeReport } from '../report';
import { takingGame } from '../rules';

export function define(command: Command): void {
  takingGame(command)
    .requiredOption('--output <file>', 'where to write it; it ends in .pdf, .docx, .tex or .html')
    .option('--title <text>', 'its title, in place of the game’s name')
    .option('--author <name>', 'who has written it')
    .option(
      '--opening-words <text>',
      'your own words, before the contents; each line is a paragraph',
    )
    .option(
      '--sections <names>',
      `which sections, of ${REPORT_SECTION_NAMES.join(', ')}, or for a tree of ${TREE_SECTION_NAMES.join(', ')}; all by default`,
    )
    .addOption(new Option('--page <paper>', 'the paper').choices(PAPERS).default('a4'))
    .addOption(positionsOption())
    .addOption(valuesOption())
    .action(writeReport);
}
