import { expect, test } from 'vitest';
import { findGame } from '../../../shared/games';
import { opened, solved } from '../../support/own';

const graphOf = (rules) => solved(opened({ game: 'chopsticks', rules }));

const CLAIMS = findGame('chopsticks').listing.options.flatMap(({ name, idleWith }) =>
  idleWith ? [[name, idleWith]] : [],
);

test.each(CLAIMS)('%s changes no move with %j, and does otherwise', (name, idleWith) => {
  const usual = { transfers: true, overflow: 'rollover' };
  for (const size of [{}, { fingers: 3, players: 3 }, { fingers: 4, hands: 3, wrap: true }]) {
    const rules = { ...usual, ...size, ...idleWith };
    expect(graphOf({ ...rules, [name]: true })).toEqual(graphOf({ ...rules, [name]: false }));
  }
  expect(graphOf({ ...usual, [name]: true })).not.toEqual(graphOf({ ...usual, [name]: false }));
});
