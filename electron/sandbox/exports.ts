// Checks that all which rules export is read, and that all which is meant to be read is exported.
import { formatList } from '../../shared/core/text';
import type { Exported, Exports } from './guest';
import type { Objections } from './objections';
import { isFunction, lineAt, type Declared, type RulesOutline } from './outline';

/** The exports that are functions, and how many positions each is given. The options come next. */
export const POSITIONS_GIVEN: Record<string, number> = {
  start: 0,
  moves: 1,
  leftMoves: 1,
  rightMoves: 1,
  ending: 1,
  label: 1,
  moveLabel: 2,
  anotherMove: 2,
  picture: 1,
};
export const MOVERS = ['moves', 'leftMoves', 'rightMoves'];
const SWITCHES = ['splits', 'misere'];
const KNOWN = [...Object.keys(POSITIONS_GIVEN), 'options', ...SWITCHES, 'title'];
/** Texts about the rules, which are no part of them. */
const NOTES = /^(about|author|date|description|licen[cs]e|name|notes?|source|url|version)$/i;

/** The exports that are read, by name. */
export type ExportTable = Partial<Record<string, Exported>>;

/** Our name that this one is, but for its case, its accents, an underscore or a plural. */
function meantBy(name: string): string | undefined {
  const plain = (text: string): string =>
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/\p{M}|_|s$/gu, '');
  return KNOWN.find((each) => plain(each) === plain(name));
}

/** A default export is an object of exports, which are read together with the named ones. */
export function chooseExports(
  { named, inDefault, twice }: Exports,
  outline: RulesOutline,
  objections: Objections,
): ExportTable {
  const { default: whole, ...others } = named as ExportTable;
  if (!whole) return others;
  const line = outline.exports.get('default')?.line;
  if (!inDefault) {
    const cause = `is ${whole.kind}, and nothing reads it. Export each part by its name, as in: export const moves = …`;
    objections.raise('default', { name: 'the default export', cause, line });
    return others;
  }
  for (const name of twice) {
    const cause = 'is exported twice: by its name, and in the default export. Keep one.';
    objections.raise('default', { name, cause });
  }
  // Older studies read only one of the two.
  const alone = others.moves ? others : inDefault;
  const both = { ...inDefault, ...others };
  const leftOut = KNOWN.filter((name) => name in both && !(name in alone));
  const difference = `Read afresh, ${formatList(leftOut)} would no longer be ignored.`;
  const differs = leftOut.length > 0 && objections.keepsStored('default', difference);
  return differs || (objections.stored && twice.length > 0) ? alone : both;
}

/** Older studies had no other move, and rules in them may export a helper of that name. */
export function withStoredTurns(table: ExportTable, objections: Objections): ExportTable {
  const { anotherMove, ...others } = table;
  const difference = 'Read afresh, anotherMove would say which moves give another move.';
  return anotherMove && objections.keepsStored('another', difference) ? others : table;
}

function checkStrangers(table: ExportTable, outline: RulesOutline, objections: Objections): void {
  for (const name of Object.keys(table).filter((each) => !KNOWN.includes(each))) {
    const declared = outline.exports.get(name);
    const meant = meantBy(name);
    const refuse = (cure: string): void => {
      const cause = `is exported, but nothing reads it. ${cure}`;
      objections.raise('unread', { name, cause, line: declared?.line });
    };
    const isHelper = declared !== undefined && outline.isUsed(declared);
    const isText = table[name]?.kind.startsWith('the text') === true;
    // A description that is no text may be a helper, so it is not among the known names.
    if (name === 'description' && isText) continue;
    const isOnlyShown = meant === 'label' || meant === 'picture' || meant === 'title';
    if (meant && !(meant in table) && !(isHelper && isOnlyShown)) refuse(`It is spelled ${meant}.`);
    else if (isHelper) continue;
    else if (NOTES.test(name) && isText)
      objections.remark(
        'note',
        `The rules export ${name}, which is not shown. Only a title and a description are.`,
      );
    else if (name === 'description') refuse('A description must be a text.');
    else if (name === 'moveLimit') refuse('Set Move limit in the form, or give --move-limit.');
    else
      refuse(
        `If it is no part of the game, take “export” off it. Plyscope reads ${formatList(KNOWN)}.`,
      );
  }
}

/** A helper may have one of our names. But a function called ending can only be meant as the ending. */
function checkUnexported(table: ExportTable, outline: RulesOutline, objections: Objections): void {
  const exported = new Set([...outline.exports.values()].flatMap(({ variables }) => variables));
  for (const declared of outline.declared) {
    const { name, line, value, variables } = declared;
    const meant = meantBy(name);
    if (!meant || meant in table || exported.has(variables[0])) continue;
    if (outline.isUsed(declared) && !(name === 'ending' && isFunction(value))) continue;
    const cure = meant === name ? 'Put “export” in front of it' : `Export it as ${meant}`;
    const cause = `is not exported, so Plyscope would not read it. ${cure}, or give it another name.`;
    objections.raise('unexported', { name, cause, line });
  }
}

function checkSides(table: ExportTable, objections: Objections): void {
  const name = MOVERS.slice(1).find((each) => each in table);
  if (!table.moves || !name) return;
  const cause =
    'cannot go with moves. Export moves if both players have the same ones, or else leftMoves and rightMoves.';
  objections.raise('sides', { name, cause });
}

/** Whoever loops over a generator never sees what it returns. */
function checkGenerator(
  { name, value }: Declared,
  outline: RulesOutline,
  objections: Objections,
): void {
  if (!isFunction(value) || !value.generator) return;
  for (const node of outline.parents.keys()) {
    if (node.type !== 'ReturnStatement' || outline.functionAround(node) !== value) continue;
    const given = node.argument;
    if (given?.type === 'YieldExpression' || given?.type === 'Literal' || !given) continue;
    if (given.type === 'ArrayExpression' && given.elements.length === 0) continue;
    const cause =
      'is a generator, so what it returns is no move. Write yield* in place of return, or take the * off function*.';
    objections.raise('returned', { name, cause, line: lineAt(node) });
  }
}

export function checkExports(
  table: ExportTable,
  outline: RulesOutline,
  objections: Objections,
): void {
  checkStrangers(table, outline, objections);
  checkUnexported(table, outline, objections);
  checkSides(table, objections);
  for (const name of SWITCHES) {
    const kind = table[name]?.kind ?? 'false';
    if (kind !== 'true' && kind !== 'false')
      objections.raise('switch', { name, cause: `must be true or false, and it is ${kind}.` });
  }
  for (const declared of MOVERS.flatMap((name) => outline.exports.get(name) ?? []))
    checkGenerator(declared, outline, objections);
}

/** Whether the rules ask for misère play. That must be the only place where they say who wins. */
export function asksForMisere(
  table: ExportTable,
  outline: RulesOutline,
  objections: Objections,
): boolean {
  const declared = outline.exports.get('misere');
  const refuse = (cause: string): false => {
    objections.raise('misere', { name: 'misere', cause, line: declared?.line });
    return false;
  };
  if (declared && declared.value?.type !== 'Literal')
    return refuse('must be written as true or false. The switch Misère, or --misere, varies it.');
  if (table.misere?.kind !== 'true') return false;
  if (table.ending)
    return refuse('would reverse what ending says. Let ending say who wins, and leave misere out.');
  if (declared && outline.isUsed(declared))
    return refuse(
      'is used by the rules, and Plyscope would reverse their endings as well. Take “export” off it, or stop using it.',
    );
  const difference = 'Read afresh, it would be misère play, as the rules export misere.';
  return !objections.keepsStored('misere', difference);
}
