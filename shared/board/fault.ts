import { PlyscopeError } from '../core/errors';

/** The keys that lead to a part of a game's data: `['moves', 0, 'to']`. */
export type DataPath = readonly (string | number)[];

/** As a person would look for it in a file: `moves[0].to`. */
export function pathText(path: DataPath): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return steps.join('').replace(/^\./, '');
}

/** Something in a game's data that makes no sense. A form can show `problem` and `cure` at `path`. */
export class RulesFault extends PlyscopeError {
  constructor(
    readonly path: DataPath,
    readonly problem: string,
    readonly cure: string,
  ) {
    super('bad-input', `${path.length > 0 ? `At ${pathText(path)}: ` : ''}${problem} ${cure}`);
  }
}
