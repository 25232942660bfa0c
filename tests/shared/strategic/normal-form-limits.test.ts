import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { payoffsOfCell, payoffTable } from '../../../shared/strategic/analysis/normal-form';
import { equilibriaOf } from '../../../shared/strategic/service/equilibria';
import { fromText } from '../../support/trees';

/** Chance deals unseen, and each player then picks a number unseen, and is paid that number. */
function pickingGame(deals, counts) {
  const numbers = (count) => [...Array(count).keys()];
  function picks(picked) {
    const player = picked.length;
    if (player === counts.length) return [`t "" ${++outcomes} "" { ${picked} }`];
    const actions = numbers(counts[player]);
    const node = `p "" ${player + 1} 1 "" { "${actions.join('" "')}" } 0`;
    return [node, ...actions.flatMap((action) => picks([...picked, action]))];
  }
  let outcomes = 0;
  const chances = numbers(deals).map((deal) => `"${deal}" 1/${deals}`);
  const lines = [
    `EFG 2 R "" { ${counts.map((_, player) => `"P${player}"`).join(' ')} }`,
    `c "" 1 "" { ${chances.join(' ')} } 0`,
    ...numbers(deals).flatMap(() => picks([])),
  ];
  return fromText(lines.join('\n'));
}

test('a normal form of 10,000 cells is worked out, however many nodes the tree has', () => {
  const { tree } = pickingGame(4, [25, 20, 20]);
  expect(tree.nodes.length).toBeGreaterThan(40_000);
  const table = payoffTable(tree, true, noProgress);
  expect(table.wholes).toHaveLength(10_000);
  expect(payoffsOfCell(table, 9999).map(Number)).toEqual([24, 19, 19]);
});

test.each([2, 4])('the refusal of equilibria gives one limit, and the size: %i deals', (deals) => {
  expect(() => equilibriaOf(pickingGame(deals, [26, 20, 20]))).toThrow(
    'With 3 players, equilibria are sought in the normal form. A normal form is worked out for up to 500 strategies a player and 10,000 cells, and this one is 26 by 20 by 20.',
  );
});
