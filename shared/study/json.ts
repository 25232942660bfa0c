import { parse, type ParseError } from 'jsonc-parser';

/** JSON as people edit it, comments and trailing commas included. Gives the first fault, if any. */
export function readJson(source: string): { json?: unknown; fault?: string } {
  const errors: ParseError[] = [];
  let json: unknown;
  try {
    json = parse(source, errors, { allowTrailingComma: true });
  } catch {
    return { fault: 'it is nested too deeply' };
  }
  const error = errors.at(0);
  if (!error) return { json };
  if (error.offset + error.length >= source.trimEnd().length) return { fault: 'it is cut short' };
  const lines = source.slice(0, error.offset).split('\n');
  const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  return { fault: `it is not valid JSON at ${place}` };
}
