import type { z } from 'zod';
import { badInput, quoted } from './errors';
import type { Game } from './game';
import { describeOptions, parseOptions, type OptionField, type Rules } from './options';
import type { Pulse } from './pulse';
import type { Notation, SizeTable } from './summand';
import { listed } from './words';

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

/** What a game's file provides. */
interface GameSpec<S extends z.ZodObject<Record<string, z.ZodType<Rules[string]>>>> {
  name: string;
  title: string;
  about: string;
  /** How to read its labels and moves, for under a figure. */
  reading: string;
  options: S;
  presets: Preset<Partial<z.output<S>>>[];
  preferences?: readonly Preference[];
  notations?: readonly Notation[];
  sizeTable?: SizeTable;
  /** The rules in words, a sentence each. */
  describe(rules: z.output<S>): string[];
  estimate(rules: z.output<S>, from: string | undefined): Estimate;
  build(rules: z.output<S>, from: string | undefined, pulse: Pulse): Game;
}

/** A game as the library lists it. */
export interface GameListing {
  name: string;
  title: string;
  about: string;
  options: OptionField[];
  presets: Preset[];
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
  build(from: string | undefined, pulse: Pulse): Game;
}

export interface GameDefinition {
  listing: GameListing;
  notations: readonly Notation[];
  sizeTable?: SizeTable;
  /** The given options override the preset. */
  ruleSet(given: Rules, preset?: string): RuleSet;
}

export function defineGame<S extends z.ZodObject<Record<string, z.ZodType<Rules[string]>>>>(
  spec: GameSpec<S>,
): GameDefinition {
  const { name, title, about, preferences = [], notations = [], sizeTable } = spec;
  const presets = spec.presets.map((preset): Preset => ({
    ...preset,
    rules: spec.options.parse(preset.rules),
  }));

  function presetRules(wanted: string): Rules {
    const preset = presets.find((each) => each.name === wanted.trim().toLowerCase());
    if (preset) return preset.rules;
    const names = presets.map((each) => each.name);
    throw badInput(`${title} has no preset ${quoted(wanted)}. Use ${listed(names, 'or')}.`);
  }

  return {
    listing: {
      ...{ name, title, about, options: describeOptions(spec.options), presets, preferences },
      notations,
      sizeTable: sizeTable ?? null,
    },
    notations,
    sizeTable,
    ruleSet(given, presetName) {
      const base = presetName === undefined ? {} : presetRules(presetName);
      const rules = parseOptions(spec.options, { ...base, ...given });
      const preset = presets.find((each) => JSON.stringify(each.rules) === JSON.stringify(rules));
      return {
        game: name,
        title: `${title}, ${preset ? (preset.proper ? preset.title : preset.title.toLowerCase()) : 'custom rules'}`,
        preset: preset?.name ?? null,
        rules,
        words: spec.describe(rules),
        reading: spec.reading,
        estimate: (from) => spec.estimate(rules, from),
        build: (from, pulse) => spec.build(rules, from, pulse),
      };
    },
  };
}
