import { PlyscopeError } from '../core/errors';

/** The keys that lead to a part of a game's data: `['moves', 0, 'to']`. */
export type DataPath = readonly (string | number)[];

/** As a person would look for it in a file: `moves[0].to`. */
export function pathText(path: DataPath): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return steps.join('').replace(/^\./, '');
}

/** A new value for a part of a game's data. With no value, the key or the item is removed. */
export interface Change {
  path: DataPath;
  value?: unknown;
}

/** A cure that is one obvious edit. `label` is for its button. */
export interface Remedy {
  label: string;
  changes: Change[];
}

/** The remedy that gives one part of the data a new value or, with none, removes it. */
export function remedyOf(label: string, path: DataPath, value?: unknown): Remedy {
  return { label, changes: [{ path, value }] };
}

/** Something in a game's data that makes no sense. A form can show `problem` and `cure` at `path`. */
export class RulesFault extends PlyscopeError {
  readonly remedies: Remedy[];

  constructor(
    readonly path: DataPath,
    readonly problem: string,
    readonly cure: string,
    ...remedies: Remedy[]
  ) {
    super('bad-input', `${path.length > 0 ? `At ${pathText(path)}: ` : ''}${problem} ${cure}`);
    this.remedies = remedies;
  }
}

/** Nothing is wrong, but something has still to be said. A form shows it as a next step. */
export class Unfinished extends RulesFault {}
