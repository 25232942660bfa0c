// Integer programs are solved by HiGHS. Loading it compiles megabytes of WebAssembly, so import this file only on demand.
import loadHighs, { type Highs, type ModelData } from 'highs';
import type { IntegerProgram, Minimiser, Minimising } from './integer-program';

/** HiGHS works in floating point, so a bound of 6 may come as 6.0000001. */
const TOLERANCE = 1e-4;

function modelOf({ counted, constraints }: IntegerProgram): ModelData {
  const starts = [0];
  for (const { terms } of constraints) starts.push(starts[starts.length - 1] + terms.length);
  const terms = constraints.flatMap((constraint) => constraint.terms);
  const size = { numCols: counted.length, numRows: constraints.length };
  return {
    ...size,
    colCost: counted.map(Number),
    colLower: counted.map(() => 0),
    colUpper: counted.map(() => 1),
    integrality: Int32Array.from(counted, Number),
    rowLower: constraints.map(({ min }) => min),
    rowUpper: constraints.map(({ max }) => max),
    matrix: {
      ...size,
      format: 'csr',
      starts,
      indices: terms.map(([variable]) => variable),
      values: terms.map(([, weight]) => weight),
    },
  };
}

function minimise(highs: Highs, program: IntegerProgram, minimising: Minimising): boolean {
  const { callbackType, modelStatus } = highs.constants;
  const { below } = minimising;
  const failures: unknown[] = [];
  let steps = 0;
  const model = highs.createModel(modelOf(program));
  try {
    model.options.set({
      output_flag: false,
      time_limit: minimising.seconds,
      mip_rel_gap: 0,
      // Starting again after each round of simplifying more than doubles the time of the slowest sheets.
      mip_allow_restart: false,
      objective_bound: below - 0.5,
    });
    const run = model.run({
      [callbackType.mipImprovingSolution]({ data }) {
        if (data.mip_solution) minimising.onSolution(data.mip_solution);
      },
      [callbackType.mipInterrupt](event) {
        try {
          const bound = Math.ceil((event.data.mip_dual_bound ?? 0) - TOLERANCE);
          minimising.onBound(Math.min(bound, below));
          if (++steps >= minimising.steps) event.interrupt();
        } catch (failure) {
          // An error cannot pass through WebAssembly, so it waits until the solver has returned.
          failures.push(failure);
          event.interrupt();
        }
      },
    });
    if (failures.length > 0) throw failures[0];
    if (run.modelStatus !== modelStatus.optimal) return run.modelStatus === modelStatus.infeasible;
    // A program that is solved while it is being simplified reports no solution on the way.
    minimising.onSolution(model.getSolution().colValue);
    return true;
  } finally {
    model.dispose();
  }
}

/** Left to itself, HiGHS names its WebAssembly by a URL, which Electron does not look for in the app's archive. */
function locateFile(name: string, scriptFolder = ''): string {
  return scriptFolder + name;
}

export const minimiser: Promise<Minimiser> = loadHighs({ locateFile }).then(
  (highs) => (program, minimising) => minimise(highs, program, minimising),
);
