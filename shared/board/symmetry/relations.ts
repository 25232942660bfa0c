// All that a board game's rules mention, in the form that the search for symmetries takes.
import { neighboursOf } from '../geometry';
import {
  maskOf,
  type BoardRules,
  type Goal,
  type Mask,
  type Pattern,
  type SideRules,
} from '../compiled';
import { findSymmetries, type Member, type Permutation, type Relation } from './search';

/** Relates each site to its own set of sites. */
function bySite(masks: readonly Mask[]): Relation {
  return masks.map((mask, site) => [1 << site, mask]);
}

function memberOf(pattern: Pattern): Member {
  const { from, to, taken, own, enemy, occupied, notOwn, notEnemy, someOwn, someEnemy } = pattern;
  const touched = [from, to, taken].map((site) => (site < 0 ? 0 : 1 << site));
  return [...touched, own, enemy, occupied, notOwn, notEnemy, someOwn, someEnemy];
}

function goalRelations(goal: Goal): Relation[] {
  switch (goal.kind) {
    case 'groups':
      return [goal.groups.map((group) => [group])];
    case 'join': {
      // A chain that joins two edges does so from either end.
      const edges = [goal.from, goal.to];
      return [[edges, edges.toReversed()], bySite(goal.neighbours)];
    }
    case 'past':
      return [bySite(goal.ahead)];
    case 'out':
      return [];
  }
}

function sideRelations({ patterns, goals, scoring }: SideRules): Relation[] {
  const moves = [false, true].map((isLater) =>
    patterns.filter(({ afterPlacing }) => afterPlacing === isLater).map(memberOf),
  );
  const scores = [false, true].map((movesAgain) =>
    scoring.filter(({ again }) => again === movesAgain).map(({ group }) => [group]),
  );
  return [...moves, ...scores, ...goals.flatMap(goalRelations)];
}

/** Each side has relations of its own, so no symmetry exchanges the players. */
export function symmetriesOf({ geometry, sides }: BoardRules): Permutation[] {
  const neighbours = geometry.sites.map((_, site) => maskOf(neighboursOf(geometry, site)));
  return findSymmetries(neighbours.length, [bySite(neighbours), ...sides.flatMap(sideRelations)]);
}
