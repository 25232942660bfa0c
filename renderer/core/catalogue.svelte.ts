import { quote } from '../../shared/core/errors';
import type { Rules } from '../../shared/core/options';
import type { GameChoice } from '../../shared/core/schemas';
import type { GameListing, Listing } from '../../shared/graph/model/definition';
import type { TreeListing } from '../../shared/strategic/model/definition';
import type { Result } from '../../shared/protocol';
import type { Connection } from './connection.svelte';

/** The games, trees and export formats that the host offers. */
export class Catalogue {
  games = $state.raw<GameListing[]>([]);
  trees = $state.raw<TreeListing[]>([]);
  formats = $state.raw<Result<'catalogue'>['formats']>({ graph: [], strategic: [] });

  async load(host: Connection): Promise<void> {
    const { games, trees, formats } = await host.call('catalogue', {});
    this.games = games;
    this.trees = trees;
    this.formats = formats;
  }

  /** A game that the host is known to have. */
  game(name: string): GameListing {
    const listing = this.games.find((each) => each.name === name);
    if (!listing) throw new Error(`There is no game ${quote(name)}.`);
    return listing;
  }

  find(name: string): Listing | undefined {
    return [...this.games, ...this.trees].find((listing) => listing.name === name);
  }

  /** A choice's rules in full: its own, over its preset's, over the defaults. */
  fullRules({ game, preset, rules }: GameChoice): Rules {
    const listing = this.find(game);
    const defaults = Object.fromEntries(
      (listing?.options ?? []).map((field) => [field.name, field.default]),
    );
    const presetRules = listing?.presets.find(({ name }) => name === preset)?.rules;
    const full = { ...defaults, ...presetRules, ...rules };
    // A solved game names its symmetry only when that is on, and its notes must name it alike.
    if ('symmetry' in defaults && full.symmetry === false) delete full.symmetry;
    return full;
  }
}
