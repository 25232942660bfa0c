import type { z } from 'zod';

/** A function for each of a service's questions, given what is open and the question's parameters. */
export type Answerers<Open, Schemas, Results extends Record<keyof Schemas, unknown>> = {
  [M in keyof Schemas]: (open: Open, params: z.infer<Schemas[M]>) => Results[M];
};

/** The same before their results are known, so that those can be read from the functions. */
export type AnyAnswerers<Open, Schemas> = Answerers<Open, Schemas, Record<keyof Schemas, unknown>>;

export type ReturnsOf<Functions extends Record<string, (...args: never[]) => unknown>> = {
  [M in keyof Functions]: ReturnType<Functions[M]>;
};
