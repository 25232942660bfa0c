import type { z } from 'zod';
import { showExact } from '../../core/fraction';
import type { Rules } from '../../core/options';
import {
  listingOf,
  settleRules,
  type Listing,
  type OptionsSchema,
  type Spec,
} from '../../graph/model/definition';
import { isMatrix } from './matrix';
import { grownTree, type GameTree, type TreeNode } from './tree';

/** What a small picture of a game needs: a matrix's cells, or a tree's shape. */
export type Cover =
  | { rows: string[][] }
  | { nodes: { parent: number | null; depth: number; player: number | null }[] };

export interface TreeListing extends Listing {
  /** Only a classic has one. */
  cover?: Cover;
}

/** A tree with chance or hidden information, or a matrix. */
export interface TreeDefinition {
  listing: TreeListing;
  grow(given: Rules, preset?: string): { tree: GameTree; preset: string | null; rules: Rules };
}

interface TreeSpec<S extends OptionsSchema> extends Spec<S> {
  /** The rules in words, a sentence each. */
  describe(rules: z.output<S>): string[];
  players: string[];
  /** Whether it is one of the small games that every course has, which are known by their titles alone. */
  classic?: boolean;
  root(rules: z.output<S>): TreeNode;
}

function coverOf(tree: GameTree): Cover {
  const { nodes } = tree;
  const cellOf = ({ payment }: TreeNode): string =>
    payment?.payoffs.map((payoff) => showExact(payoff)).join(',') ?? '';
  if (isMatrix(tree))
    return { rows: nodes[0].children.map(({ children }) => children.map(cellOf)) };
  return {
    nodes: nodes.map(({ parent, depth, set }) => ({
      parent: parent?.id ?? null,
      depth,
      player: set?.player ?? null,
    })),
  };
}

export function defineTree<S extends OptionsSchema>(spec: TreeSpec<S>): TreeDefinition {
  const listing = listingOf(spec);
  const grow: TreeDefinition['grow'] = (given, presetName) => {
    const { title, preset, rules } = settleRules(spec, listing, given, presetName);
    const heading = {
      title: spec.classic ? spec.title : title,
      comment: spec.describe(rules).join(' '),
      players: [...spec.players],
    };
    return { tree: grownTree(heading, spec.root(rules)), preset, rules };
  };
  return { listing: spec.classic ? { ...listing, cover: coverOf(grow({}).tree) } : listing, grow };
}
