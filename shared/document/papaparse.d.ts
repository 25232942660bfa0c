// The published types bring in Node's globals, which nothing in `shared` may see.
declare module 'papaparse' {
  interface Step {
    data: string[];
    errors: { code: string }[];
    /** `cursor` is the offset just after the row. */
    meta: { cursor: number };
  }

  interface Config {
    delimiter: string;
    newline: string;
    fastMode: boolean;
    step(row: Step, parser: { abort(): void }): void;
  }

  const Papa: { parse(text: string, config: Config): void };
  export default Papa;
}
