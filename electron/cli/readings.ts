// How the command line puts a question about its input, and takes the answer.
import { Option } from 'commander';
import { badInput, quote, type Ambiguity, type Reading } from '../../shared/core/errors';
import { withAnswer } from '../../shared/core/reading';
import { formatList } from '../../shared/core/text';
import { alignColumns } from './columns';

const INDENT = '    ';

/** It may be given once for each question, and its value is then all the answers. */
export function readOption(): Option {
  return new Option(
    '--read <name>',
    'answer a question about the input; the question lists the names',
  ).argParser((name: string, earlier: string | undefined) =>
    withAnswer(earlier ?? '', name.toLowerCase()),
  );
}

/** An answer that nothing asked for would otherwise be ignored in silence. */
export function refuseUnusedAnswers(unused: readonly string[], input: string): void {
  if (unused.length === 0) return;
  const flags = formatList(unused.map((name) => quote(`--read ${name}`)));
  throw badInput(`No question about ${input} is answered by ${flags}. Leave that out.`);
}

function readingLines({ name, label, preview }: Reading): string[] {
  const words = preview.words === undefined ? [] : [`  ${preview.words}`];
  const shown = [...words, ...alignColumns(preview.rows ?? [])];
  return ['', `  --read ${name}: ${label}`, ...shown.map((line) => INDENT + line)];
}

export function readingsText({ readings }: Ambiguity): string {
  return readings.flatMap(readingLines).join('\n');
}
