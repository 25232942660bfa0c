import { PlyscopeError } from '../../shared/core/errors';
import { abridge } from '../../shared/core/text';
import { RuleFault, Sandbox } from './sandbox';

/** Stands for an export's name where it is not known which one failed. */
const WHOLE = 'the rules';

/** The line on which an export is defined or, with `entry`, on which that key of it is. */
export function lineOf(source: string, name: string, entry?: string): number | undefined {
  const lines = source.split('\n');
  const defined = new RegExp(`\\b(?:const|let|var|function)[\\s*]+${name}\\b`);
  const first = lines.findIndex((text) => defined.test(text));
  if (first < 0) return undefined;
  const hasEntry = (text: string): boolean =>
    text.split(/[{,]/).some((part) => part.replace(/["'\s]/g, '').startsWith(`${entry}:`));
  return (
    first + 1 + (entry === undefined ? 0 : Math.max(0, lines.slice(first).findIndex(hasEntry)))
  );
}

/** What is wrong with one export. The cause follows its name, and ends with the cure. */
export interface Objection {
  name: string;
  cause: string;
  line?: number;
  /** The position at which it showed. */
  key?: string;
}

/** A fault with no line of its own is marked where the export is defined. */
export function fault(source: string, { name, key, cause, line }: Objection): PlyscopeError {
  const at = line ?? lineOf(source, name);
  const place = [at && `line ${at}`, key && `position ${abridge(key)}`].filter(Boolean).join(', ');
  const unplaced = name === WHOLE ? 'The rules' : `In the rules, ${name}`;
  const subject = place ? `At ${place}: ${name}` : unplaced;
  return new PlyscopeError('bad-input', `${subject} ${cause}`, { line: at });
}

/** The export that was running and its position, as far as a broken sandbox can still say. */
function lastCall(sandbox: Sandbox): [string, string] {
  try {
    return JSON.parse(sandbox.call('doing')) as [string, string];
  } catch {
    return [WHOLE, ''];
  }
}

/** The error to report: a fault in the rules is put into words, and any other stays as it is. */
export function inWords(error: unknown, source: string, sandbox: Sandbox): unknown {
  if (!(error instanceof RuleFault)) return error;
  const [name, key] = lastCall(sandbox);
  return fault(source, { name, key, cause: error.cause, line: error.line });
}

/** Does some work in a new sandbox, and puts any fault in the rules into words. */
export async function withSandbox<T>(
  source: string,
  work: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  const sandbox = await Sandbox.create();
  try {
    return await work(sandbox);
  } catch (error) {
    throw inWords(error, source, sandbox);
  }
}
