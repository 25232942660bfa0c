import fc from 'fast-check';
import Fraction from 'fraction.js';
import { openTree } from '../../shared/strategic/service/open';
import { noProgress } from '../../shared/core/progress';

export const fromText = (efg, name = 'test.efg') => openTree({ efg, name }, 2 ** 31, noProgress);
export const builtIn = (game, rules = {}, symmetry = true) =>
  openTree({ game, rules, symmetry }, 2 ** 31, noProgress);

/** A small tree's text, with chance, payments on the way and hidden moves. For two players given, it is zero-sum. */
export function anyEfg(zeroSumPlayers) {
  const dice = fc.array(fc.nat(999), { minLength: 200, maxLength: 200 });
  return fc
    .tuple(dice, fc.integer({ min: 1, max: 3 }), fc.boolean())
    .map(([throws, count, recall]) => {
      const players = zeroSumPlayers ?? count;
      const sets = new Map();
      let [at, outcomes, decisions] = [0, 0, 0];
      const below = (most) => throws[at++ % throws.length] % most;
      const outcome = () => {
        const payoffs = Array.from({ length: players }, () => below(9) - 4);
        return `${++outcomes} "" { ${(zeroSumPlayers ? [payoffs[0], -payoffs[0]] : payoffs).map((each) => `${each}/2`)} }`;
      };
      const grow = (depth, memories) => {
        if (depth === 4 || decisions >= 7 || (depth > 1 && below(4) === 0))
          return `t "" ${outcome()}`;
        const paid = below(5) === 0 ? outcome() : 0;
        const player = below(players + 1);
        if (player === 0)
          return [
            `c "" ${++at} "" { "x" 1/3 "y" 2/3 } ${paid}`,
            grow(depth + 1, memories),
            grow(depth + 1, memories),
          ].join('\n');
        const key = `${player} ${recall ? memories[player] : ''} ${below(4) === 0}`;
        if (!sets.has(key))
          sets.set(key, [++decisions, below(4) === 0 ? ['a', 'b', 'c'] : ['a', 'b']]);
        const [set, actions] = sets.get(key);
        const children = actions.map((action) =>
          grow(depth + 1, { ...memories, [player]: `${set}${action}` }),
        );
        return [`p "" ${player} ${set} "" { "${actions.join('" "')}" } ${paid}`, ...children].join(
          '\n',
        );
      };
      return `EFG 2 R "${zeroSumPlayers ? 'zero-sum' : ''}" { ${'"" '.repeat(players)}}\n${grow(0, {})}\n`;
    });
}
export const anyTree = (...kind) => anyEfg(...kind).map((text) => fromText(text));

// Slow and plain on purpose: these share no code with the product.

/** Every full strategy. A reduced one is a full one without the sets that it cannot reach. */
export function everyStrategy({ sets, nodes }, player, reduced) {
  const full = sets
    .filter((set) => set.player === player)
    .reduce(
      (all, set) =>
        all.flatMap((before) =>
          set.actions.map((_, action) => new Map([...before, [set, action]])),
        ),
      [new Map()],
    );
  const met = ({ set, children }, strategy) =>
    set?.player === player
      ? [[set, strategy.get(set)], ...met(children[strategy.get(set)], strategy)]
      : children.flatMap((child) => met(child, strategy));
  return reduced ? full.map((strategy) => new Map(met(nodes[0], strategy))) : full;
}

export function payoffsOf({ nodes, players }, behaviour) {
  const worth = ({ set, children, payment }, player) =>
    children.reduce(
      (sum, child, action) =>
        sum.add(
          worth(child, player).mul(set.player < 0 ? set.chances[action] : behaviour(set, action)),
        ),
      payment?.payoffs[player] ?? new Fraction(0),
    );
  return players.map((_, player) => worth(nodes[0], player));
}
