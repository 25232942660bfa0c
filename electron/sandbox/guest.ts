import type { GuestTools, heapRules, Rule, TableRequest, tabulator } from './guest-families';

/** What is known of rules before they are run. */
export interface Header {
  title: string;
  /** As they are declared. Null unless the rules take them. */
  options: Record<string, unknown> | null;
  /** Whether options are exported that the rules do not take. */
  idleOptions: boolean;
  splits: boolean;
  /** Whether Left and Right have moves of their own. */
  partizan: boolean;
  hasEnding: boolean;
}

/** What the sandbox gives back. Texts are all that crosses. */
export interface Guest {
  /** As JSON: a `Header`. */
  header(): string;
  /** Given the options' values, gives the start. Both are JSON. */
  start(options: string): string;
  /** Given a `TableRequest`, gives what a `tabulator` does. Both are JSON. */
  tabulate(request: string): string;
  /** Given positions a line each, gives a line for each, but stops early if that takes long. */
  expand(keys: string): string;
  /** As JSON: the export that was last called, and the position that it was given. */
  doing(): string;
}

/**
 * Calls a user's rules. This function's text is run inside the sandbox, so it may use nothing from
 * outside itself. A line is JSON texts parted by tabs: the moves, the moves again if they differ,
 * the ending, the label, the picture, the moves' labels and, where Right's moves follow Left's, how many are Left's.
 */
export function guest(
  module: Partial<Record<string, unknown>>,
  makeHeapRules: typeof heapRules,
  makeTabulator: typeof tabulator,
): Guest {
  const { parse, stringify } = JSON;
  const { now } = Date;
  const whole = module.default;
  const rules = (
    typeof whole === 'object' && whole && !module.moves ? whole : module
  ) as typeof module;
  // The export that is being used, and the position that it is given, for the report of a fault.
  let name = 'start';
  let key = '';
  let asked = 0;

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

  function strict(_: string, each: unknown): unknown {
    const plain =
      typeof each === 'object'
        ? each === null || Array.isArray(each) || kindOf(each) === 'an object'
        : typeof each === 'string' || typeof each === 'boolean' || Number.isFinite(each);
    if (plain) return each;
    return refuse(`gave ${each === undefined ? 'undefined' : kindOf(each)}, which is not JSON`);
  }

  /** JSON writes much that it cannot hold as null or {}, so only those texts need a closer look. */
  function json(value: unknown): string {
    const text = stringify(value) as string | undefined;
    return text === undefined || text.includes('null') || text.includes('{}')
      ? stringify(value, strict)
      : text;
  }

  function rule(wanted: string): Rule | undefined {
    name = wanted;
    const found = rules[name];
    if (found === undefined) return undefined;
    if (typeof found !== 'function')
      return refuse(`must be a function, and it is ${kindOf(found)}`);
    if (!takesOptions) return found as Rule;
    return wanted === 'moveLabel'
      ? (from, to) => (found as Rule)(from, to, options)
      : (position) => (found as Rule)(position, options);
  }

  // Older rules may export anything under this name. Only those that have a place for options are given them.
  const declaresOptions = kindOf(rules.options) === 'an object';
  const SIDES = ['leftMoves', 'rightMoves'];
  const partizan = rules.moves === undefined && SIDES.some((each) => each in rules);
  const movers = partizan ? SIDES : ['moves'];
  const hasPlaceForOptions = (each: string): boolean =>
    typeof rules[each] === 'function' && rules[each].length > 1;
  const takesOptions =
    rules.options !== undefined &&
    (typeof rules.start === 'function' || (declaresOptions && movers.some(hasPlaceForOptions)));
  const splits = rules.splits === true;
  let options: unknown;
  /** Outside `expand`, the position being asked about, which is made into a key only for a fault. */
  let member: unknown;
  let fillTable: ReturnType<typeof tabulator> | undefined;

  const tools: GuestTools = {
    refuse,
    movesFrom(position) {
      name = 'moves';
      member = position;
      return listOf(givenMoves?.(position));
    },
  };
  const heaps = makeHeapRules(tools);

  function listOf(given: unknown): unknown[] {
    if (Array.isArray(given)) return given;
    if (typeof given === 'object' && given !== null && Symbol.iterator in given)
      return [...(given as Iterable<unknown>)];
    return refuse(`must return an array of positions, and it returned ${kindOf(given)}`);
  }

  let givenMoves: Rule | undefined;
  let moves: Rule | undefined;
  let ending: Rule | undefined;
  let label: Rule | undefined;
  let picture: Rule | undefined;
  let moveLabel: Rule | undefined;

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
    return json(listOf(given));
  }

  function lineOf(): string {
    const next = movesOf();
    // Asking twice doubles the time, so in a large game only some positions are.
    asked++;
    const twice = asked <= 10_000 || asked % 16 === 0;
    const again = twice ? movesOf() : next;
    const line = again === next ? next + '\t' : next + '\t' + again;
    if (partizan) return [line, extras(next), leftCount].join('\t');
    return (ending ?? label ?? picture ?? moveLabel) ? line + '\t' + extras(next) : line;
  }

  function words(given: unknown): string {
    if (typeof given === 'string' || typeof given === 'number') return String(given);
    return refuse(`must return a text, and it returned ${kindOf(given)}`);
  }

  function extras(next: string): string {
    const cells = ['', '', '', ''];
    if (ending && next === '[]') {
      name = 'ending';
      const given = ending(parse(key));
      if (given === 'win' || given === 'loss' || given === 'draw') cells[0] = given;
      else refuse(`must return "win", "loss" or "draw", and it returned ${kindOf(given)}`);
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
    return cells.join('\t');
  }

  return {
    header() {
      const known = ['start', ...movers, 'ending', 'label', 'picture', 'moveLabel', 'title'];
      for (name of Object.keys(rules)) {
        const plain = (text: string): string => text.toLowerCase().replace(/_|s$/g, '');
        const meant = known.find((each) => plain(each) === plain(name) && !(each in rules));
        if (meant) refuse(`is exported, but nothing reads it. It is spelled ${meant}`);
      }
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
      name = 'title';
      const { title = '' } = rules;
      if (typeof title !== 'string') refuse(`must be a text, and it is ${kindOf(title)}`);
      name = 'start';
      if (typeof rules.start === 'function' && !takesOptions)
        refuse('must be a position, and it is a function');
      name = 'options';
      if (takesOptions && !declaresOptions)
        refuse(`must be an object, such as { heap: 20 }, and it is ${kindOf(rules.options)}`);
      const header: Header = {
        title: String(title),
        options: takesOptions
          ? (parse(stringify(rules.options, strict)) as Header['options'])
          : null,
        idleOptions: declaresOptions && !takesOptions,
        splits,
        partizan,
        hasEnding: ending !== undefined,
      };
      return stringify(header);
    },
    start(values) {
      name = 'start';
      options = parse(values);
      // Rules may read the exported object as well as the one that they are given.
      for (const [option, value] of takesOptions ? Object.entries(options as object) : [])
        Reflect.set(rules.options as object, option, value);
      const start: unknown =
        typeof rules.start === 'function' ? (rules.start as Rule)(options) : rules.start;
      return json(splits ? heaps.startOf(start) : start);
    },
    tabulate(request) {
      fillTable ??= makeTabulator(tools, heaps, parse(request) as TableRequest);
      return stringify(fillTable());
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
    doing: () => stringify([name, member === undefined ? key : stringify(member)]),
  };
}
