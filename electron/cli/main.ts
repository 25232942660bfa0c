import '../../shared/core/configure-zod';
import fs from 'node:fs';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { failureOf } from '../../shared/protocol/failure';
import { pathOfArgument } from '../storage/arguments';
import { COMMANDS } from './commands';
import { readingsText } from './readings';
import { refuseRepeatedFlags } from './repeated-flags';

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

/** 2 is for bad input, an open question or a refused size, and 1 for anything else. */
function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { code, message, expression, ambiguity } = failureOf(error);
  const advice = expression === undefined ? '' : ` Use: plyscope value "${expression}"`;
  console.error(`plyscope: ${message}${advice}`);
  if (ambiguity) console.error(readingsText(ambiguity));
  return ['bad-input', 'ambiguous', 'too-large'].includes(code) ? 2 : 1;
}

async function stopOnOutputError(error: unknown): Promise<void> {
  const { fileError, systemCode } = await import('../storage/files');
  // A reader such as `head` may close the pipe early.
  if (systemCode(error) === 'EPIPE') return;
  process.exit(exitStatus(fileError(error, 'write', 'to standard output')));
}

async function openApp(file?: string): Promise<void> {
  const { launch } = await import('./launch');
  if (file === undefined) return launch();
  const { checkedStudy } = await import('./game-file');
  return launch(checkedStudy(file));
}

async function main(args: string[]): Promise<void> {
  const first = args.at(0);
  if (first === undefined) return openApp();
  const named = COMMANDS.find(({ name }) => name === first);
  const isCommand = named !== undefined || first.startsWith('-') || first === 'help';
  const opensFile =
    !isCommand && args.length === 1 && (/[./\\]/.test(first) || fs.existsSync(first));
  if (opensFile) return openApp(first);

  // The help needs every command, and so does the guess at a misspelt one.
  for (const entry of named ? [named] : COMMANDS) {
    const file = await entry.load();
    file.define(program.command(entry.name).description(entry.about));
  }
  const command = program.commands.find((each) => each.name() === first);
  if (command) refuseRepeatedFlags(command);
  const { withOwnFlagsRewritten } = await import('./own-flags');
  await program.parseAsync(await withOwnFlagsRewritten(command, args), { from: 'user' });
}

process.stdout.on('error', (error) => void stopOnOutputError(error));

main(process.argv.slice(2).map(pathOfArgument)).catch((error: unknown) => {
  process.exitCode = exitStatus(error);
});
