import type { z } from 'zod';
import type { Rules } from '../../core/options';
import {
  listingOf,
  settleRules,
  type Listing,
  type OptionsSchema,
  type Spec,
} from '../../graph/model/definition';
import { grownTree, type GameTree, type TreeNode } from './tree';

/** A tree with chance or hidden information. */
export interface TreeDefinition {
  listing: Listing;
  grow(given: Rules, preset?: string): { tree: GameTree; preset: string | null; rules: Rules };
}

interface TreeSpec<S extends OptionsSchema> extends Spec<S> {
  players: string[];
  root(rules: z.output<S>): TreeNode;
}

export function defineTree<S extends OptionsSchema>(spec: TreeSpec<S>): TreeDefinition {
  const listing = listingOf(spec);
  return {
    listing,
    grow(given, presetName) {
      const { title, words, preset, rules } = settleRules(spec, listing, given, presetName);
      const heading = { title, comment: words.join(' '), players: [...spec.players] };
      return { tree: grownTree(heading, spec.root(rules)), preset, rules };
    },
  };
}
