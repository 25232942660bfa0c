import { z } from 'zod';
import type { Example } from '../../conditions/vocabulary';
import { badInput, quote } from '../../core/errors';
import {
  describeOptions,
  parseOptions,
  switchOption,
  type FormQuestion,
  type OptionField,
  type OptionValue,
  type Rules,
} from '../../core/options';
import type { Progress } from '../../core/progress';
import { formatList, pluralise } from '../../core/text';
import type { Notation, SizeTable } from '../../values/model/summand';
import type { Game } from './game';
import { gameWithLimit, limitWords, moveLimitOption, splitMovesLeft } from './move-limit';

/** Why a game is refused whatever the memory, and what to do about it. Each is in whole sentences. */
export interface Hopeless {
  problem: string;
  cure: string;
}

/** Found without building anything. There are at most this many positions. */
export interface Estimate {
  positions: number;
  moves: number;
  /** What is kept: nothing, the moves (it gives no predecessors), or its positions as values too. */
  stores: 'nothing' | 'moves' | 'values';
  /** Whether it has few generations, and is graded or full of cycles. Its verdict then takes only the solver's own columns. */
  shallow?: boolean;
  /** About how many moves its solve looks at, if that is far fewer than it has. */
  triedMoves?: number;
  /** Memory that the built game holds, beyond what `stores` implies. */
  heldBytes?: number;
  /** How many positions, or how many moves, repay the start of a helping thread, if they are quicker to solve than most. */
  positionsPerHelper?: number;
  movesPerHelper?: number;
  /** How many moves are first listed one by one as values, as those of a sum's parts are. */
  listedMoves?: number;
  /** The start as an expression, if its value can be had without a graph. */
  expression?: string;
  /** Given where the game has a limit of its own, and is known to pass it. */
  hopeless?: Hopeless;
}

export interface Preset<R = Rules> {
  name: string;
  title: string;
  /** Whether the title is a name, which keeps its capital inside a sentence. */
  proper?: boolean;
  about: string;
  rules: R;
  /** Whether it is one of many named variants, which wait in a list of their own. */
  variant?: boolean;
}

/** A liking that a rule of thumb can be built from. Moves are scored by their `merit`. */
export interface Preference {
  name: string;
  label: string;
}

export type OptionsSchema = z.ZodObject<Record<string, z.ZodType<Rules[string]>>>;

/** What every game's file provides. */
export interface Spec<S extends OptionsSchema> extends Omit<Listing, 'options' | 'presets'> {
  options: S;
  presets: Preset<Partial<z.output<S>>>[];
}

interface GameSpec<S extends OptionsSchema> extends Spec<S> {
  /** The rules in words, a sentence each. The built game tells whether its sides are Left and Right. */
  describe(rules: z.output<S>, built: Game): string[];
  /** How to read its labels and moves, for under a figure. */
  reading: string | ((rules: z.output<S>) => string);
  /** The text options that are left out of its rules while they are empty. */
  optional?: readonly string[];
  preferences?: readonly Preference[];
  /** Conditions that use its positions' `parts`, to be offered as examples. */
  conditions?: readonly Example[];
  notations?: readonly Notation[];
  sizeTable?: SizeTable;
  /** Whether a position is typed as a plain list of numbers, which `estimate` reads. */
  listPositions?: boolean;
  /** The rules that it is first unfolded with, where the usual ones make too large a tree. */
  asTree?: Rules;
  /** What to call a rule set, in place of the game's title and the preset's. */
  called?: (rules: z.output<S>) => string;
  /** Whether it is played on a board whose symmetries can be used. It then has the option `symmetry`. */
  symmetric?: boolean;
  estimate(rules: z.output<S>, from: string | undefined, symmetry: boolean): Estimate;
  build(rules: z.output<S>, from: string | undefined, progress: Progress, symmetry: boolean): Game;
  /** Whether play may reach only a tiny part of its estimate. A large game is then searched before that is believed. */
  isLoose?: (rules: z.output<S>, from: string | undefined) => boolean;
  /** The game by `numberOnDemand`, to be searched where it is too large to build. */
  buildOnDemand?: (rules: z.output<S>, from: string | undefined) => Game;
}

/** A game as the library lists it. */
export interface Listing {
  name: string;
  title: string;
  about: string;
  options: OptionField[];
  presets: Preset[];
  /** How a long form of options is divided. */
  questions?: FormQuestion[];
  /** The library's shelf for it, if that is not the usual one of its workspace. */
  shelf?: 'board';
  /** The options that the window opens it with, where the usual ones would keep the user waiting. */
  opensWith?: Rules;
}

export interface GameListing extends Listing {
  preferences: readonly Preference[];
  notations: readonly Omit<Notation, 'read'>[];
  sizeTable: Omit<SizeTable, 'value'> | null;
  asTree?: Rules;
}

/** A game with every option settled, ready to be built. */
export interface RuleSet {
  game: string;
  /** The game's title, with the preset's if the rules are one. */
  title: string;
  preset: string | null;
  rules: Rules;
  describe(built: Game): string[];
  reading: string;
  estimate(from: string | undefined): Estimate;
  build(from: string | undefined, progress: Progress): Game;
  isLoose(from: string | undefined): boolean;
  buildOnDemand?: (from: string | undefined) => Game | undefined;
  /** Under a limit on moves: the same rules without it. */
  unlimited?: RuleSet;
}

export interface GameDefinition {
  listing: GameListing;
  conditions: readonly Example[];
  notations: readonly Notation[];
  sizeTable?: SizeTable;
  listPositions: boolean;
  /** The given options override the preset. */
  ruleSet(given: Rules, preset?: string): RuleSet;
}

export function listingOf<S extends OptionsSchema>(spec: Spec<S>): Listing {
  return {
    name: spec.name,
    title: spec.title,
    about: spec.about,
    options: describeOptions(spec.options).filter(({ hidden }) => !hidden),
    questions: spec.questions,
    shelf: spec.shelf,
    opensWith: spec.opensWith,
    presets: spec.presets.map((preset) => ({ ...preset, rules: spec.options.parse(preset.rules) })),
  };
}

function findPreset({ title, presets }: Listing, wanted: string): Preset {
  const preset = presets.find(({ name }) => name === wanted.trim().toLowerCase());
  if (preset) return preset;
  const names = presets.map(({ name }) => name);
  throw badInput(`${title} has no preset ${quote(wanted)}. Use ${formatList(names, 'or')}.`);
}

/** As it follows the game's title in a sentence. */
function presetTitle(preset: Preset | undefined): string {
  if (!preset) return 'custom rules';
  return preset.proper ? preset.title : preset.title.toLowerCase();
}

/** Gives every option a value: the one given, or else the preset's, or else its default. */
export function settleRules<S extends OptionsSchema>(
  spec: Spec<S>,
  listing: Listing,
  given: Rules,
  presetName: string | undefined,
): Pick<RuleSet, 'title' | 'preset'> & { rules: z.output<S> } {
  const base = presetName === undefined ? {} : findPreset(listing, presetName).rules;
  const rules = parseOptions(spec.options, { ...base, ...given });
  const preset = listing.presets.find(
    (each) => JSON.stringify(each.rules) === JSON.stringify(rules),
  );
  return {
    title: `${listing.title}, ${presetTitle(preset)}`,
    preset: preset?.name ?? null,
    rules,
  };
}

function withoutEmpty(rules: Rules, optional: readonly string[]): Rules {
  const isKept = ([name, value]: [string, OptionValue]): boolean =>
    value !== '' || !optional.includes(name);
  return Object.fromEntries(Object.entries(rules).filter(isKept));
}

/** It changes how positions are counted and not how the game is played, so it is in no preset. */
const symmetryOption = z.object({
  symmetry: switchOption(
    'Symmetry',
    'Positions that a symmetry, such as a turn, a reflection or another order, makes alike count as one.',
  ),
});

/** Takes `symmetry` out of the options that are given. */
function splitSymmetry({ symmetry = false, ...own }: Rules): { own: Rules; symmetry: boolean } {
  return { own, symmetry: parseOptions(symmetryOption, { symmetry }).symmetry };
}

/** Whether a game was built with symmetry, and has one that moves something. */
export function hasSymmetry({ symmetries }: Game): boolean {
  return symmetries !== undefined && symmetries.count > 1;
}

/** Whether a game has the option of symmetry, and these rules leave it off. */
export function mayUseSymmetry({ name, options }: GameListing, rules: Rules): boolean {
  // A user's rules may have an option of that name, which means something else.
  const isOffered = name !== 'script' && options.some((option) => option.name === 'symmetry');
  return isOffered && rules.symmetry !== true;
}

/** Says in a rule set that its game is built with symmetry. */
function withSymmetry(ruleSet: RuleSet): RuleSet {
  return {
    ...ruleSet,
    rules: { ...ruleSet.rules, symmetry: true },
    describe: (built) => [
      ...ruleSet.describe(built),
      ...(hasSymmetry(built) ? ['Symmetric positions count as one.'] : []),
    ],
  };
}

/** The same rules, drawn after a number of moves unless that is 0. */
function withMoveLimit(ruleSet: RuleSet, moveLimit: number): RuleSet {
  const rules = { ...ruleSet.rules, moveLimit };
  if (moveLimit === 0) return { ...ruleSet, rules };
  const startOf = (from: string | undefined): { rest?: string; left: number } =>
    from === undefined ? { left: moveLimit } : splitMovesLeft(from, moveLimit);
  return {
    ...ruleSet,
    rules,
    preset: null,
    unlimited: ruleSet,
    isLoose: () => true,
    buildOnDemand: undefined,
    title: `${ruleSet.title}, in ${pluralise(moveLimit, 'move')}`,
    describe: (built) => [...ruleSet.describe(built), limitWords(moveLimit)],
    reading: ruleSet.reading.replace(/\.(?= |$)/, ', and the last number is the moves left.'),
    estimate(from) {
      const unlimited = ruleSet.estimate(startOf(from).rest);
      const { positions, moves, stores, listedMoves, hopeless } = unlimited;
      return {
        positions: positions * (moveLimit + 1),
        moves: moves * moveLimit,
        stores,
        listedMoves,
        hopeless,
      };
    },
    build(from, progress) {
      const { rest, left } = startOf(from);
      return gameWithLimit(ruleSet.build(rest, progress), moveLimit, left);
    },
  };
}

export function defineGame<S extends OptionsSchema>(spec: GameSpec<S>): GameDefinition {
  const { preferences = [], conditions = [], notations = [], optional = [] } = spec;
  const { sizeTable, reading } = spec;
  const listing = listingOf(spec);
  return {
    listing: {
      ...listing,
      asTree: spec.asTree,
      options: [
        ...listing.options,
        ...(spec.symmetric ? describeOptions(symmetryOption) : []),
        ...describeOptions(moveLimitOption),
      ],
      presets: listing.presets.map((preset) => ({
        ...preset,
        rules: { ...withoutEmpty(preset.rules, optional), moveLimit: 0 },
      })),
      preferences,
      notations,
      sizeTable: sizeTable ?? null,
    },
    conditions,
    notations,
    sizeTable,
    listPositions: spec.listPositions ?? false,
    ruleSet({ moveLimit = 0, ...given }, preset) {
      const { own, symmetry } = spec.symmetric
        ? splitSymmetry(given)
        : { own: given, symmetry: false };
      const settled = settleRules(spec, listing, own, preset);
      const plain: RuleSet = {
        ...settled,
        title: spec.called?.(settled.rules) ?? settled.title,
        rules: withoutEmpty(settled.rules, optional),
        game: spec.name,
        reading: typeof reading === 'string' ? reading : reading(settled.rules),
        describe: (built) => spec.describe(settled.rules, built),
        estimate: (from) => spec.estimate(settled.rules, from, symmetry),
        build: (from, progress) => spec.build(settled.rules, from, progress, symmetry),
        isLoose: (from) => spec.isLoose?.(settled.rules, from) ?? false,
        buildOnDemand: (from) => spec.buildOnDemand?.(settled.rules, from),
      };
      const unlimited = symmetry ? withSymmetry(plain) : plain;
      return withMoveLimit(unlimited, parseOptions(moveLimitOption, { moveLimit }).moveLimit);
    },
  };
}
