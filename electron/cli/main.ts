import './configure-zod';
import fs from 'node:fs';
import path from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { badInput } from '../../shared/core/errors';
import { noProgress } from '../../shared/core/progress';
import { Answers } from '../../shared/core/reading';
import { formatNames, tableNames } from '../../shared/document/format';
import { PAPERS } from '../../shared/document/places';
import { PICTURE_FORMATS } from '../../shared/document/writers';
import { GAMES, TREES } from '../../shared/games';
import { REPORT_SECTION_NAMES } from '../../shared/graph/report';
import { graphService } from '../../shared/graph/service';
import type { OpenGame } from '../../shared/graph/service/open';
import { PAGE_FORMAT } from '../../shared/graph/snapshot/format';
import { EXPORT_FORMATS, failureOf } from '../../shared/protocol';
import { readGambit } from '../../shared/strategic/formats/efg';
import { TREE_SECTION_NAMES } from '../../shared/strategic/report';
import { valuesService } from '../../shared/values/service';
import { settledExpression } from '../../shared/values/service/sums';
import { pathOfArgument } from '../storage/arguments';
import { readContents } from '../storage/contents';
import { fileError, systemCode } from '../storage/files';
import { load } from '../worker/load';
import { availableBytes } from '../worker/memory';
import { printEquilibria } from './equilibria';
import { writeExercises } from './exercises';
import { exportGame } from './export';
import { printFamily } from './family';
import { takingFigure } from './figures';
import { gameOf } from './files';
import {
  checkJson,
  pathwaysJson,
  queryJson,
  sheetJson,
  solveJson,
  trapsJson,
  treeJson,
  valueJson,
} from './json';
import { optionsInFile, withOwnFlagsRewritten } from './own-flags';
import { print, printWatched, type Printed } from './progress';
import {
  checkReport,
  conditionOf,
  matchesFor,
  queryReport,
  sheetFor,
  sheetReport,
  takingSheet,
  type SheetFlags,
} from './questions';
import { readingsText, readOption, refuseUnusedAnswers } from './readings';
import { refuseRepeatedFlags } from './repeated-flags';
import { positionsOption, valuesOption } from './node-content';
import { writeReport } from './report';
import {
  gamesReport,
  optionsReport,
  pathwaysReport,
  solveReport,
  trapsReport,
  valueReport,
} from './reports';
import { takingGame, withGame, type GameFlags } from './rules';
import { printSearch, takingSearch } from './search';
import { treeReport, withTree } from './trees';
import { refuseIdleOwn } from './typed-game';
import { wholeNumber } from './whole-number';

/** Reads a study or a tree first, so that a bad one is refused here and not in a window. */
function checkedStudy(file: string): string {
  const contents = readContents(file);
  if ('efg' in contents) readGambit(contents.efg, contents.name, noProgress);
  return path.resolve(file);
}

const program = new Command('plyscope')
  .description(
    'Solve a game, and see who wins and why. With no command, opens the app, on FILE if one is given.',
  )
  .usage('[FILE] | <command> [options]')
  .version(version)
  .helpCommand(true)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({
    outputError: (message, write) => {
      write(message.replace(/^error:/, 'plyscope:'));
    },
  });

function reportCommand(name: string, description: string): Command {
  return takingGame(program.command(name).description(description)).option('--json', 'print JSON');
}

program
  .command('serve')
  .description('serve the app to a browser on this machine')
  .argument('[file]', 'a study, rules, a graph or a tree to open')
  .option('--port <N>', 'the port; any free one by default', wholeNumber(0, 65535, 8080))
  .action(async (file: string | undefined, { port = 0 }: { port?: number }) => {
    const { serveUntilStopped } = await import('./launch');
    await serveUntilStopped(port, file && checkedStudy(file));
  });

program
  .command('games')
  .description('list the games, their presets and their options')
  .argument('[file]', 'your own rules, to list their options instead')
  .option('--json', 'print JSON')
  .action(async (file: string | undefined, flags: GameFlags) => {
    if (file !== undefined) {
      const options = await optionsInFile(file);
      print(flags.json ? { options } : optionsReport(options));
      return;
    }
    const games = [...GAMES, ...TREES].map(({ listing }) => listing);
    print(flags.json ? { games } : gamesReport());
  });

reportCommand('solve', 'say who wins, and rank the first moves').action(
  (game: string, flags: GameFlags) =>
    withGame(game, flags, flags.json ? solveJson : solveReport, { verdictOnly: true }),
);

reportCommand('traps', 'list the traps, deepest first')
  .option('--limit <N>', 'how many; 0 is all', wholeNumber(0, Infinity, 20), 20)
  .option('--where <condition>', 'only the traps that meet a condition')
  .action((game: string, flags: GameFlags & { limit: number; where?: string }) => {
    const limit = flags.limit || Infinity;
    const where = flags.where === undefined ? undefined : conditionOf(flags.where, false);
    return withGame(game, flags, (open) =>
      flags.json ? trapsJson(open, limit, where) : trapsReport(open, limit, where),
    );
  });

reportCommand('query', 'count and list the positions that meet a condition')
  .requiredOption('--where <condition>', 'such as "draw and safe = 1"')
  .option('--limit <N>', 'how many to list; 0 is all', wholeNumber(0, Infinity, 20), 20)
  .action((game: string, flags: GameFlags & { where: string; limit: number }) => {
    const condition = conditionOf(flags.where, false);
    return withGame(game, flags, (open) => {
      const matches = matchesFor(open, condition, flags.limit || Infinity);
      return flags.json ? queryJson(matches) : queryReport(open, matches);
    });
  });

reportCommand('check', 'test a claim at every position')
  .requiredOption('--claim <condition>', 'such as "loss iff xor(p) = 0"')
  .action((game: string, flags: GameFlags & { claim: string }) => {
    const condition = conditionOf(flags.claim, true);
    return withGame(game, flags, (open) => {
      const matches = matchesFor(open, condition, 1);
      return flags.json ? checkJson(matches) : checkReport(open, matches);
    });
  });

takingSheet(
  reportCommand('strategy', 'find the fewest positions to remember, to win or never to lose'),
).action((game: string, flags: GameFlags & SheetFlags) => {
  async function report(open: OpenGame): Promise<Printed> {
    const sheet = await sheetFor(open, flags);
    return flags.json ? sheetJson(open, sheet) : sheetReport(open, sheet);
  }
  return withGame(game, flags, report, { vet: graphService.checkSheetSize });
});

reportCommand('family', 'solve your own rules from every number, or pair of numbers')
  .option('--up-to <N>', 'the largest number', wholeNumber(0, Infinity, 100))
  .action(printFamily);

reportCommand('pathways', 'show the shortest and longest games, and best play').action(
  (game: string, flags: GameFlags) =>
    withGame(game, flags, flags.json ? pathwaysJson : pathwaysReport),
);

reportCommand(
  'tree',
  'count and solve a tree with chance, an efg file, or a board game unfolded',
).action((game: string, flags: GameFlags) =>
  withTree(game, flags, flags.json ? treeJson : treeReport),
);

takingSearch(
  reportCommand('search', 'search a game or a tree by minimax, alpha-beta or Monte Carlo'),
).action(printSearch);

reportCommand(
  'equilibria',
  'find the Nash equilibria of a tree, an nfg file or a CSV matrix',
).action(printEquilibria);

takingFigure(
  takingGame(
    program
      .command('export')
      .description('write the whole graph, a figure of it, or a page to play, to a file'),
  ),
)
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
  .option('--opening-words <text>', 'for a page to play: your own words; each line is a paragraph')
  .option('--bom', 'begin a CSV file with a byte-order mark, for Excel')
  .option(
    '--ascii',
    'for efg and nfg; changes nothing, as text that Gambit would refuse is always converted',
  )
  .requiredOption('--output <file>', 'where to write it')
  .action(exportGame);

takingGame(program.command('report').description('write up a game as PDF, Word, LaTeX or HTML'))
  .requiredOption('--output <file>', 'where to write it; it ends in .pdf, .docx, .tex or .html')
  .option('--title <text>', 'its title, in place of the game’s name')
  .option('--author <name>', 'who has written it')
  .option('--opening-words <text>', 'your own words, before the contents; each line is a paragraph')
  .option(
    '--sections <names>',
    `which sections, of ${REPORT_SECTION_NAMES.join(', ')}, or for a tree of ${TREE_SECTION_NAMES.join(', ')}; all by default`,
  )
  .addOption(new Option('--page <paper>', 'the paper').choices(PAPERS).default('a4'))
  .addOption(positionsOption())
  .addOption(valuesOption())
  .action(writeReport);

program
  .command('exercises')
  .description('write a study’s exercise set as a web page that marks the answers')
  .argument('<study>', 'the study’s file')
  .argument('[set]', 'the set’s title or number, if the study has several')
  .option('--versions <letters>', 'which versions, such as A,C; all by default')
  .requiredOption('--output <file>', 'where to write it; it ends in .html')
  .action(writeExercises);

program
  .command('value')
  .description('give the value of a game or a sum, such as "nim(13,19,10) + *2"')
  .argument('<expression...>', 'the game; quote it, so that the shell leaves it alone')
  .option('--json', 'print JSON')
  .option('--own <file>', 'the rules or the graph that own(…) stands for')
  .addOption(readOption())
  // An expression may begin with a minus.
  .allowUnknownOption()
  .action((words: string[], flags: GameFlags & { own?: string }) => {
    const flag = words.find((word) => /^--[a-z-]+(=|$)/i.test(word));
    if (flag !== undefined) throw badInput(`unknown option '${flag}'`);
    const answers = new Answers(flags.read);
    const expression = settledExpression(words.join(' '), answers);
    return printWatched(async (progress) => {
      if (flags.own !== undefined) refuseIdleOwn(expression);
      const own =
        flags.own === undefined
          ? undefined
          : await gameOf({ game: flags.own, rules: {} }, progress, answers);
      refuseUnusedAnswers(answers.unused, 'the expression');
      const open = await valuesService.open(
        { expression, games: { own } },
        { availableBytes: availableBytes(), progress, load: (choice) => load(choice, progress) },
      );
      return flags.json ? valueJson(open, expression) : valueReport(open, expression);
    });
  });

/** 2 is for bad input, an open question or a refused size, and 1 for anything else. */
function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { code, message, expression, ambiguity } = failureOf(error);
  const advice = expression === undefined ? '' : ` Use: plyscope value "${expression}"`;
  console.error(`plyscope: ${message}${advice}`);
  if (ambiguity) console.error(readingsText(ambiguity));
  return ['bad-input', 'ambiguous', 'too-large'].includes(code) ? 2 : 1;
}

process.stdout.on('error', (error) => {
  // A reader such as `head` may close the pipe early.
  if (systemCode(error) === 'EPIPE') return;
  process.exit(exitStatus(fileError(error, 'write', 'to standard output')));
});

async function openApp(study?: string): Promise<void> {
  const { launch } = await import('./launch');
  await launch(study);
}

async function main(args: string[]): Promise<void> {
  const first = args.at(0);
  if (first === undefined) return openApp();
  const isCommand =
    first.startsWith('-') ||
    first === 'help' ||
    program.commands.some((each) => each.name() === first);
  const opensFile =
    !isCommand && args.length === 1 && (/[./\\]/.test(first) || fs.existsSync(first));
  if (opensFile) return openApp(checkedStudy(first));
  const command = program.commands.find((each) => each.name() === first);
  if (command) refuseRepeatedFlags(command);
  await program.parseAsync(await withOwnFlagsRewritten(command, args), { from: 'user' });
}

main(process.argv.slice(2).map(pathOfArgument)).catch((error: unknown) => {
  process.exitCode = exitStatus(error);
});
