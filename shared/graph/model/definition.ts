import type { z } from 'zod';
import { badInput, quote } from '../../core/errors';
import type { Game } from './game';
import { describeOptions, parseOptions, type OptionField, type Rules } from '../../core/options';
import type { Progress } from '../../core/progress';
import type { Notation, SizeTable } from '../../values/model/summand';
import { grownTree, type GameTree, type TreeNode } from '../../strategic/model/tree';
import { formatList } from '../../core/text';

/** Found without building anything. There are at most this many positions. */
export interface Estimate {
  positions: number;
  moves: number;
  /** What is kept: nothing, the moves (it gives no predecessors), or its positions as values too. */
  stores: 'nothing' | 'moves' | 'values';
  /** The start as an expression, if its value can be had without a graph. */
  expression?: string;
}

export interface Preset<R = Rules> {
  name: string;
  title: string;
  /** Whether the title is a name, which keeps its capital inside a sentence. */
  proper?: boolean;
  about: string;
  rules: R;
}

/** A liking that a rule of thumb can be built from. Moves are scored by their `merit`. */
export interface Preference {
  name: string;
  label: string;
}

type Options = z.ZodObject<Record<string, z.ZodType<Rules[string]>>>;

/** What every game's file provides. */
interface Spec<S extends Options> {
  name: string;
  title: string;
  about: string;
  options: S;
  presets: Preset<Partial<z.output<S>>>[];
  /** The rules in words, a sentence each. */
  describe(rules: z.output<S>): string[];
}

interface GameSpec<S extends Options> extends Spec<S> {
  /** How to read its labels and moves, for under a figure. */
  reading: string;
  preferences?: readonly Preference[];
  notations?: readonly Notation[];
  sizeTable?: SizeTable;
  /** What to call a rule set, in place of the game's title and the preset's. */
  called?: (rules: z.output<S>) => string;
  estimate(rules: z.output<S>, from: string | undefined): Estimate;
  build(rules: z.output<S>, from: string | undefined, progress: Progress): Game;
}

/** A game as the library lists it. */
export interface Listing {
  name: string;
  title: string;
  about: string;
  options: OptionField[];
  presets: Preset[];
}

export interface GameListing extends Listing {
  preferences: readonly Preference[];
  notations: readonly Omit<Notation, 'read'>[];
  sizeTable: Omit<SizeTable, 'value'> | null;
}

/** A game with every option settled, ready to be built. */
export interface RuleSet {
  game: string;
  /** The game's title, with the preset's if the rules are one. */
  title: string;
  preset: string | null;
  rules: Rules;
  words: string[];
  reading: string;
  estimate(from: string | undefined): Estimate;
  build(from: string | undefined, progress: Progress): Game;
}

export interface GameDefinition {
  listing: GameListing;
  notations: readonly Notation[];
  sizeTable?: SizeTable;
  /** The given options override the preset. */
  ruleSet(given: Rules, preset?: string): RuleSet;
}

/** A tree with chance or hidden information. */
export interface TreeDefinition {
  listing: Listing;
  grow(given: Rules, preset?: string): { tree: GameTree; preset: string | null; rules: Rules };
}

/** A game's listing, and how its options are settled. */
function settling<S extends Options>(
  spec: Spec<S>,
): {
  listing: Listing;
  settle: (
    given: Rules,
    preset?: string,
  ) => Pick<RuleSet, 'title' | 'preset' | 'words'> & { rules: z.output<S> };
} {
  const { name, title, about } = spec;
  const presets = spec.presets.map((preset): Preset => ({
    ...preset,
    rules: spec.options.parse(preset.rules),
  }));

  function presetRules(wanted: string): Rules {
    const preset = presets.find((each) => each.name === wanted.trim().toLowerCase());
    if (preset) return preset.rules;
    const names = presets.map((each) => each.name);
    throw badInput(`${title} has no preset ${quote(wanted)}. Use ${formatList(names, 'or')}.`);
  }

  const options = describeOptions(spec.options).filter(({ hidden }) => !hidden);
  return {
    listing: { name, title, about, options, presets },
    settle(given, presetName) {
      const base = presetName === undefined ? {} : presetRules(presetName);
      const rules = parseOptions(spec.options, { ...base, ...given });
      const preset = presets.find((each) => JSON.stringify(each.rules) === JSON.stringify(rules));
      return {
        title: `${title}, ${preset ? (preset.proper ? preset.title : preset.title.toLowerCase()) : 'custom rules'}`,
        preset: preset?.name ?? null,
        rules,
        words: spec.describe(rules),
      };
    },
  };
}

export function defineGame<S extends Options>(spec: GameSpec<S>): GameDefinition {
  const { preferences = [], notations = [], sizeTable } = spec;
  const { listing, settle } = settling(spec);
  return {
    listing: { ...listing, preferences, notations, sizeTable: sizeTable ?? null },
    notations,
    sizeTable,
    ruleSet(given, preset) {
      const settled = settle(given, preset);
      return {
        ...settled,
        title: spec.called?.(settled.rules) ?? settled.title,
        game: spec.name,
        reading: spec.reading,
        estimate: (from) => spec.estimate(settled.rules, from),
        build: (from, progress) => spec.build(settled.rules, from, progress),
      };
    },
  };
}

export function defineTree<S extends Options>(
  spec: Spec<S> & { players: string[]; root(rules: z.output<S>): TreeNode },
): TreeDefinition {
  const { listing, settle } = settling(spec);
  return {
    listing,
    grow(given, presetName) {
      const { title, words, preset, rules } = settle(given, presetName);
      return {
        tree: grownTree(
          { title, comment: words.join(' '), players: [...spec.players] },
          spec.root(rules),
        ),
        preset,
        rules,
      };
    },
  };
}
