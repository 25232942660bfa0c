import { inspect } from 'node:util';
import vm from 'node:vm';
import type { QuickJSContext, QuickJSHandle, QuickJSSyncVariant } from 'quickjs-emscripten-core';
import { PlyscopeError } from '../../shared/core/errors';
import { abridge, formatBytes } from '../../shared/core/text';
import { guest, settleOptions, type Guest } from './guest';
import { heapRules, tabulator } from './guest-families';

const MEMORY_BYTES = 256 * 2 ** 20;
const STACK_BYTES = 200 * 2 ** 10;
/** For loading the module, or for one position. */
const STEP_SECONDS = 3;

const FILE = 'rules.js';
/** What people reach for out of habit, and the engine lacks. */
const STAND_INS = `globalThis.console = new Proxy({}, { get: () => () => {} });
  globalThis.structuredClone = (value) => JSON.parse(JSON.stringify(value));`;
/** Advice for the engine's commonest messages. */
const ADVICE: [RegExp, string][] = [
  [/^'(module|exports|require)' is not/, 'Rules are a module: write “export const moves = …”.'],
  [/^unexpected (token in expression: ''|end)/, 'Is a bracket or a quote left open?'],
  [/^not a function/, 'Is a name on that line misspelt?'],
];
const PAGE_BYTES = 2 ** 16;

/** Node has it, but only the DOM's types say so. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
};

interface Thrown {
  name?: unknown;
  message?: unknown;
  stack?: unknown;
}

const TOO_SLOW = `ran for more than ${STEP_SECONDS} seconds. Does a loop never end?`;
const TOO_DEEP = 'went too deep. Does a function call itself without end?';
const TOO_BIG = `used more than ${formatBytes(MEMORY_BYTES)} of memory, which is the limit.`;

/** What went wrong inside the sandbox. The cause follows the name of whatever was running. */
export class RuleFault extends Error {
  constructor(
    override readonly cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

/**
 * A JavaScript engine of its own for one set of rules. It is given no way to reach a file, the
 * network or the process, and all that it holds goes when it is dropped.
 */
export class Sandbox {
  private deadline = Infinity;
  private readonly watched = vm.createContext();
  private methods?: Record<keyof Guest, QuickJSHandle>;

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: { buffer: ArrayBuffer },
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => performance.now() > this.deadline);
  }

  static async create(): Promise<Sandbox> {
    const [{ newQuickJSWASMModuleFromVariant, newVariant }, build] = await Promise.all([
      import('quickjs-emscripten-core'),
      import('@jitl/quickjs-singlefile-cjs-release-sync'),
    ]);
    // The engine's own memory limit does not count all that it allocates.
    const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: MEMORY_BYTES / PAGE_BYTES });
    // A bundler wraps this CommonJS module in one more default than Node does.
    const { default: variant = build.default } = build.default as { default?: QuickJSSyncVariant };
    const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
    return new Sandbox(engine.newContext(), wasmMemory);
  }

  /**
   * The engine can be interrupted only between its own steps, and one step, such as searching a vast
   * array, may take minutes. This ends even that. `work` must begin nothing new after half a second.
   */
  guard<T>(work: () => T): T {
    this.watched.work = work;
    try {
      return vm.runInContext('work()', this.watched, { timeout: (STEP_SECONDS + 2) * 1000 }) as T;
    } catch (error) {
      if (error instanceof PlyscopeError || error instanceof RuleFault) throw error;
      const { name, code } = error as { name?: string; code?: string };
      if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw new RuleFault(TOO_SLOW);
      if (this.full) throw new RuleFault(TOO_BIG);
      throw name === 'RangeError' ? new RuleFault(TOO_DEEP) : error;
    }
  }

  load(source: string): void {
    const { context } = this;
    this.methods = undefined;
    this.deadline = performance.now() + STEP_SECONDS * 1000;
    const program = `(module) => (${guest.toString()})(module, ${heapRules.toString()}, ${tabulator.toString()})`;
    const globals = `${STAND_INS} globalThis.settleOptions = ${settleOptions.toString()};`;
    const begin = this.valueOf(context.evalCode(`${globals}(${program})`, 'guest.js'));
    const module = this.valueOf(context.evalCode(source, FILE, { type: 'module' }));
    context.runtime.executePendingJobs();
    const state = context.getPromiseState(module);
    if (state.type === 'pending') throw new RuleFault('wait for something that never comes.');
    const exported = this.valueOf(state.type === 'rejected' ? state : { value: state.value });
    const made = this.valueOf(context.callFunction(begin, context.undefined, exported));
    const method = (name: keyof Guest): QuickJSHandle => context.getProp(made, name);
    this.methods = {
      exports: method('exports'),
      header: method('header'),
      start: method('start'),
      tabulate: method('tabulate'),
      expand: method('expand'),
      beWary: method('beWary'),
      follow: method('follow'),
      doing: method('doing'),
    };
  }

  call(method: keyof Guest, argument = ''): string {
    const { context, methods } = this;
    if (!methods) throw new Error('The rules have not been loaded.');
    this.deadline = performance.now() + STEP_SECONDS * 1000;
    const given = context.newString(argument);
    const result = this.valueOf(context.callFunction(methods[method], context.undefined, given));
    const text = context.getString(result);
    given.dispose();
    result.dispose();
    return text;
  }

  /** One guarded call, whose argument and reply are JSON. */
  ask(method: keyof Guest, argument?: object): unknown {
    return JSON.parse(this.guard(() => this.call(method, JSON.stringify(argument))));
  }

  private get full(): boolean {
    return this.memory.buffer.byteLength > 0.9 * MEMORY_BYTES;
  }

  private valueOf(result: { value: QuickJSHandle } | { error: QuickJSHandle }): QuickJSHandle {
    if ('value' in result) return result.value;
    const late = performance.now() > this.deadline;
    this.deadline = performance.now() + 500;
    const thrown: unknown = this.context.dump(result.error);
    const { name, message, stack }: Thrown = typeof thrown === 'object' && thrown ? thrown : {};
    const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(String(stack))?.[1]) || undefined;
    const text = typeof message === 'string' ? abridge(message, 300) : null;
    if (late) throw new RuleFault(TOO_SLOW, line);
    if (text === 'out of memory' || (this.full && !text)) throw new RuleFault(TOO_BIG, line);
    if (text === 'stack overflow') throw new RuleFault(TOO_DEEP, line);
    if (name === 'Refusal') throw new RuleFault(`${text ?? ''}${text?.endsWith(';') ? '' : '.'}`);
    if (text?.startsWith('could not load module'))
      throw new RuleFault('cannot import anything. Put all of them in one file.', line);
    if (text === null) throw new RuleFault(`threw ${abridge(inspect(thrown), 300)}.`);
    const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1] ?? '';
    const sentence = `${text.replace(/\.$/, '')}. ${advice}`.trim();
    throw new RuleFault(
      name === 'SyntaxError' && !this.methods
        ? `have a syntax error: ${sentence}`
        : `stopped with ${abridge(String(name), 40)}: ${sentence}`,
      line,
    );
  }
}
