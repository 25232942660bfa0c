import type { GuestTools, heapRules, Rule, TableRequest, tabulator } from './guest-families';

/** One export, as the checks see it. */
export interface Exported {
  /** Such as “a function” or “true”. */
  kind: string;
  /** Of a function: how many it has before the first with a default value. */
  parameters: number;
  inDefault: boolean;
}

export interface Exports {
  named: Record<string, Exported>;
  /** The entries of the default export, if that is an object. */
  inDefault: Record<string, Exported> | null;
  /** The names that have one value by name, and another in the default export. */
  twice: string[];
  /** As they are declared. */
  options: Record<string, unknown>;
}

/** Which exports are to be read, and which of those are given the options. */
export interface GuestSetup {
  named: string[];
  inDefault: string[];
  takers: string[];
  /** Whether to leave out the labels and pictures. */
  isBare?: boolean;
  /** Whether another sandbox has taken the first positions, which are checked more closely. */
  isHelping?: boolean;
}

/** What is known of rules before they are run. */
export interface Header {
  title: string;
  description: string;
  splits: boolean;
  /** Whether Left and Right have moves of their own. */
  partizan: boolean;
  hasEnding: boolean;
  hasAnotherMove: boolean;
}

/** A line of play, of which only some positions are wanted. */
export interface LineRequest {
  /** A key. */
  from: string;
  /** Which of a position's moves is made, counted from 0 and round again. */
  choice: number;
  /** The moves from one wanted position to the next. */
  stride: number;
  /** How many are wanted. Any past the least are given only if they come in a moment. */
  least: number;
  most: number;
}

/** What the sandbox gives back. Texts are all that crosses. */
export interface Guest {
  /** As JSON: the `Exports`. */
  exports(): string;
  /** Given a `GuestSetup`, gives a `Header`. Both are JSON. */
  header(setup: string): string;
  /** Given the options' values, gives the start. Both are JSON. */
  start(options: string): string;
  /** Given a `TableRequest`, gives what a `tabulator` does. Both are JSON. */
  tabulate(request: string): string;
  /** Given positions a line each, gives a line for each, but stops early if that takes long. */
  expand(keys: string): string;
  /** Has every later move checked for what JSON cannot hold. Gives, as JSON, whether that is a change. */
  beWary(): string;
  /** Given a `LineRequest`, gives its positions, or fewer if the line ends or is slow. Both are JSON. */
  follow(request: string): string;
  /** As JSON: the export that was last called, and the position that it was given. */
  doing(): string;
}

/** Where `settleOptions` leaves the options as they were declared. */
interface Globals {
  declaredOptions?: object;
}

/**
 * Is put round the declaration of the options, and gives them the values in some JSON, or else
 * their usual ones. Like the guest, it is run inside the sandbox.
 */
export function settleOptions(declared: unknown, values: string): unknown {
  if (Object.prototype.toString.call(declared) !== '[object Object]') return declared;
  (globalThis as Globals).declaredOptions = declared as object;
  const given = JSON.parse(values) as Record<string, unknown>;
  const settled = Object.entries(declared as object).map(([name, usual]: [string, unknown]) => {
    const isChoice = Array.isArray(usual) && typeof usual[0] === 'string';
    return [name, given[name] ?? (isChoice ? (usual[0] as string) : usual)];
  });
  return Object.fromEntries(settled);
}

/**
 * Calls a user's rules. This function's text is run inside the sandbox, so it may use nothing from
 * outside itself. A line is JSON texts parted by tabs: the moves, the moves again if they differ,
 * the ending, the label, the picture, the moves' labels, which moves give another and, where Right's
 * moves follow Left's, how many are Left's.
 */
export function guest(
  module: Partial<Record<string, unknown>>,
  makeHeapRules: typeof heapRules,
  makeTabulator: typeof tabulator,
): Guest {
  const { parse, stringify } = JSON;
  const { now } = Date;
  const { isArray } = Array;
  const { isFinite } = Number;
  const { values } = Object;
  const whole = (module.default ?? {}) as typeof module;
  /** The exports that are read. */
  const rules: typeof module = {};
  let takers: string[] = [];
  // The export that is being used, and the position that it is given, for the report of a fault.
  let name = 'start';
  let key = '';
  /** The first positions are checked closely, and after them only a few. */
  const CHECKED = { first: 10_000, thenOneIn: 64 };
  let asked = 0;
  let isWary = false;

  // The error's name tells a fault that is found here from one that the rules throw.
  const refuse = (cause: string): never => {
    throw Object.assign(new Error(cause), { name: 'Refusal' });
  };

  function kindOf(value: unknown): string {
    if (value === undefined) return 'nothing';
    if (value === null) return 'null';
    if (typeof value === 'number' || typeof value === 'boolean') return String(value);
    if (typeof value === 'string') return `the text ${stringify(value.slice(0, 40))}`;
    if (typeof value !== 'object') return `a ${typeof value}`;
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    if (kind === 'Object') return 'an object';
    return kind === 'Array' ? 'an array' : `a ${kind}`;
  }

  /** Refuses anything in a value that JSON would write as something else, or leave out. */
  function checkPlain(given: object): void {
    const writer = given as { toJSON?: () => unknown };
    const value = typeof writer.toJSON === 'function' ? writer.toJSON() : given;
    let items: unknown[] = [value];
    if (isArray(value)) items = value;
    else if (Object.prototype.toString.call(value) === '[object Object]')
      items = values(value as object);
    else if (value === given) refuse(`gave ${kindOf(value)}, which is not JSON`);
    // Counting is far quicker here than an iterator.
    for (let i = 0, count = items.length; i < count; i++) {
      const item = items[i];
      if (item === null || typeof item === 'string') continue;
      if (typeof item === 'object') checkPlain(item);
      else if (!isFinite(item) && typeof item !== 'boolean')
        refuse(`gave ${item === undefined ? 'undefined' : kindOf(item)}, which is not JSON`);
    }
  }

  /** JSON writes much that it cannot hold as null or {}, so only those texts need a closer look. */
  function json(value: unknown): string {
    const text = stringify(value) as string | undefined;
    if (text === undefined || text.includes('null') || text.includes('{}')) checkPlain([value]);
    return text ?? '';
  }

  function rule(wanted: string): Rule | undefined {
    name = wanted;
    const found = rules[name];
    if (found === undefined) return undefined;
    if (typeof found !== 'function')
      return refuse(`must be a function, and it is ${kindOf(found)}`);
    if (!takers.includes(wanted)) return found as Rule;
    return wanted === 'moveLabel' || wanted === 'anotherMove'
      ? (from, to) => (found as Rule)(from, to, options)
      : (position) => (found as Rule)(position, options);
  }

  function describe(all: typeof module, inDefault: boolean): Record<string, Exported> {
    const entries = Object.entries(all).map(([each, value]): [string, Exported] => {
      const parameters = typeof value === 'function' ? value.length : 0;
      return [each, { kind: kindOf(value), parameters, inDefault }];
    });
    return Object.fromEntries(entries);
  }

  const SIDES = ['leftMoves', 'rightMoves'];
  let partizan = false;
  let splits = false;
  let options: unknown;
  /** Outside `expand`, the position being asked about, which is made into a key only for a fault. */
  let member: unknown;
  let fillTable: ReturnType<typeof tabulator> | undefined;

  const tools: GuestTools = {
    refuse,
    movesFrom(position) {
      name = 'moves';
      member = position;
      return iterable(givenMoves?.(position));
    },
  };
  const heaps = makeHeapRules(tools);

  function iterable(given: unknown): Iterable<unknown> {
    if (typeof given === 'object' && given !== null && Symbol.iterator in given)
      return given as Iterable<unknown>;
    return refuse(`must return an array of positions, and it returned ${kindOf(given)}`);
  }

  function listOf(given: unknown): unknown[] {
    return isArray(given) ? given : [...iterable(given)];
  }

  let givenMoves: Rule | undefined;
  let moves: Rule | undefined;
  let ending: Rule | undefined;
  let label: Rule | undefined;
  let picture: Rule | undefined;
  let moveLabel: Rule | undefined;
  let anotherMove: Rule | undefined;

  /** Whether `ending` says nothing of the start, as a test of whether play is over would. */
  let endingMayBeTest = false;
  let sideMoves: (Rule | undefined)[] = [];
  let leftCount = 0;

  function bothSidesMoves(): string {
    const [left, right] = SIDES.map((each, side) => {
      name = each;
      return parse(json(listOf(sideMoves[side]?.(parse(key))))) as unknown[];
    });
    leftCount = left.length;
    return stringify([...left, ...right]);
  }

  function movesOf(): string {
    if (partizan) return bothSidesMoves();
    name = 'moves';
    const position: unknown = parse(key);
    const given = moves?.(position);
    if (
      typeof position === 'object' &&
      position &&
      Array.isArray(given) &&
      given.indexOf(position) !== given.lastIndexOf(position)
    )
      refuse(
        'returned the very position that it was given, more than once. Copy it before each change, with structuredClone',
      );
    member = undefined;
    // To look through a text is slow in here. The host does so, and says when to be wary.
    return isWary || asked <= CHECKED.first ? json(listOf(given)) : stringify(listOf(given));
  }

  function lineOf(): string {
    const next = movesOf();
    asked++;
    const twice = asked <= CHECKED.first || asked % CHECKED.thenOneIn === 0;
    const again = twice ? movesOf() : next;
    const line = again === next ? next + '\t' : next + '\t' + again;
    if (partizan) return [line, extras(next), leftCount].join('\t');
    const hasExtras = ending ?? label ?? picture ?? moveLabel ?? anotherMove;
    return hasExtras ? line + '\t' + extras(next) : line;
  }

  function words(given: unknown): string {
    if (typeof given === 'string' || typeof given === 'number') return String(given);
    return refuse(`must return a text, and it returned ${kindOf(given)}`);
  }

  function truth(given: unknown): boolean {
    if (typeof given === 'boolean') return given;
    return refuse(`must return true or false, and it returned ${kindOf(given)}`);
  }

  /** What `ending` says of a position that has moves. It need not be able to say anything. */
  function endingMidway(): unknown {
    try {
      return ending?.(parse(key));
    } catch {
      return undefined;
    }
  }

  function extras(next: string): string {
    const cells = ['', '', '', '', ''];
    if (ending && next === '[]') {
      name = 'ending';
      const given = ending(parse(key));
      if (given === 'win' || given === 'loss' || given === 'draw') cells[0] = given;
      else if (Number.isFinite(given)) cells[0] = String(given);
      else
        refuse(`must return "win", "loss", "draw" or a number, and it returned ${kindOf(given)}`);
    } else if (endingMayBeTest) {
      name = 'ending';
      const given = endingMidway();
      if (given === 'win' || given === 'loss' || given === 'draw') cells[0] = given;
    }
    name = 'label';
    if (label) cells[1] = stringify(words(label(parse(key))));
    name = 'picture';
    if (picture) cells[2] = json(picture(parse(key)) ?? 0);
    name = 'moveLabel';
    if (moveLabel)
      cells[3] = stringify(
        (parse(next) as unknown[]).map((to) => words(moveLabel?.(parse(key), to))),
      );
    name = 'anotherMove';
    if (anotherMove)
      cells[4] = stringify(
        (parse(next) as unknown[]).map((to) => truth(anotherMove?.(parse(key), to))),
      );
    return cells.join('\t');
  }

  /** Where some moves lead, if play lasts so long, and that is found in time. */
  function after(from: string, count: number, choice: number, until: number): string | undefined {
    member = parse(from);
    for (let made = 0; made < count; made++) {
      const given = listOf(moves?.(member));
      if (given.length === 0 || now() > until) return undefined;
      member = given[choice % given.length];
    }
    return json(member);
  }

  return {
    exports() {
      name = 'options';
      const hasEntries = kindOf(module.default) === 'an object';
      const exported = module.options ?? whole.options;
      const declared = kindOf(exported) === 'an object' ? (exported as object) : {};
      const found: Exports = {
        named: describe(module, false),
        inDefault: hasEntries ? describe(whole, true) : null,
        twice: Object.keys(whole).filter((each) => each in module && module[each] !== whole[each]),
        options: { ...declared, ...(globalThis as Globals).declaredOptions },
      };
      // What JSON cannot hold is refused later, as null.
      return stringify(found, (_, each: unknown) =>
        each === undefined || typeof each === 'function' ? null : each,
      );
    },
    header(given) {
      const setup = parse(given) as GuestSetup;
      for (const each of setup.named) rules[each] = module[each];
      for (const each of setup.inDefault) {
        const value = whole[each];
        rules[each] = typeof value === 'function' ? value.bind(whole) : value;
      }
      takers = setup.takers;
      if (setup.isHelping) asked = CHECKED.first;
      partizan = rules.moves === undefined && SIDES.some((each) => each in rules);
      splits = rules.splits === true;
      const movers = partizan ? SIDES : ['moves'];
      for (const [wanted, example] of [
        ['start', '21'],
        ...movers.map((each) => [each, '(n) => (n > 0 ? [n - 1] : [])']),
      ]) {
        name = wanted;
        if (rules[name] === undefined)
          refuse(
            `is not exported. Define it with “export” in front, as in: export const ${name} = ${example};`,
          );
      }
      givenMoves = rule('moves');
      moves = splits ? heaps.moves : givenMoves;
      ending = rule('ending');
      label = rule('label');
      picture = rule('picture');
      moveLabel = rule('moveLabel');
      anotherMove = rule('anotherMove');
      if (anotherMove && (partizan || splits))
        refuse(`cannot go with ${splits ? 'splits' : 'leftMoves and rightMoves'}`);
      if (partizan) {
        sideMoves = SIDES.map(rule);
        name = splits ? 'splits' : 'ending';
        if (splits || ending) refuse('cannot go with leftMoves and rightMoves');
      }
      if (splits) {
        name = 'ending';
        if (ending) refuse('cannot go with splits, where whoever cannot move loses');
        label ??= (position) => (position as number[]).join('+');
        picture ??= (position) => ({ kind: 'heaps', heaps: (position as number[]).slice(0, 40) });
        moveLabel ??= heaps.moveLabel;
      }
      if (setup.isBare) label = picture = moveLabel = undefined;
      name = 'title';
      const { title = '' } = rules;
      if (typeof title !== 'string') refuse(`must be a text, and it is ${kindOf(title)}`);
      name = 'start';
      if (typeof rules.start === 'function' && rules.options === undefined)
        refuse('must be a position, and it is a function');
      const header: Header = {
        title: String(title),
        description: typeof rules.description === 'string' ? rules.description : '',
        splits,
        partizan,
        hasEnding: ending !== undefined,
        hasAnotherMove: anotherMove !== undefined,
      };
      return stringify(header);
    },
    start(chosen) {
      name = 'start';
      options = parse(chosen);
      // Rules may read the exported object as well as the one that they are given.
      if (kindOf(rules.options) === 'an object')
        for (const [option, value] of Object.entries(options as object))
          Reflect.set(rules.options as object, option, value);
      const start: unknown =
        typeof rules.start === 'function' ? (rules.start as Rule)(options) : rules.start;
      const text = json(splits ? heaps.startOf(start) : start);
      key = text;
      name = 'ending';
      endingMayBeTest = ending !== undefined && !endingMidway();
      key = '';
      return text;
    },
    tabulate(request) {
      const { members, ...family } = parse(request) as TableRequest;
      fillTable ??= makeTabulator(tools, heaps, family);
      return stringify(fillTable(members));
    },
    expand(keys) {
      // A game that is one long line asks for one position at a time.
      member = undefined;
      key = keys;
      if (!keys.includes('\n')) return lineOf();
      const all = keys.split('\n');
      const until = now() + 50;
      const lines: string[] = [];
      for (let i = 0; i < all.length && (i === 0 || now() < until); i++) {
        key = all[i];
        lines.push(lineOf());
      }
      return lines.join('\n');
    },
    beWary() {
      const isChange = !isWary && asked > CHECKED.first;
      isWary = true;
      return stringify(isChange);
    },
    follow(request) {
      name = 'moves';
      const { from, choice, stride, least, most } = parse(request) as LineRequest;
      const began = now();
      const line = [from];
      try {
        while (line.length <= least || (line.length <= most && now() < began + 20)) {
          const next = after(line[line.length - 1], stride, choice, began + 200);
          if (next === undefined) break;
          line.push(next);
        }
      } catch {
        // The line ends here. The fault is reported when the search comes to it.
      }
      return `[${line.slice(1).join()}]`;
    },
    doing: () => stringify([name, member === undefined ? key : stringify(member)]),
  };
}
