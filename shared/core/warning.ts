/** What one click can do about a warning. */
export type Remedy =
  /** Read the same input with these answers. */
  | { label: string; read: string }
  /** Put this expression in the place of the one that was read. */
  | { label: string; expression: string };

/** Something that was read, but perhaps not as its writer meant. A clean input has none. */
export interface Warning {
  /** Whole sentences, which name the place and say what to do. */
  message: string;
  remedy?: Remedy;
}
