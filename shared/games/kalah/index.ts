import { z } from 'zod';
import { switchOption, wholeOption } from '../../core/options';
import { pluralise } from '../../core/text';
import { defineGame } from '../../graph/model/definition';
import { kalahSize, numberedKalah } from './numbered';
import { readKalah, seedCount, usualStart } from './plain';
import type { KalahPosition } from './rules';

const options = z.object({
  holes: wholeOption('Holes', 'How many each side has, besides its store.', 3, [1, 6]),
  seeds: wholeOption('Seeds', 'How many start in each hole.', 2, [1, 24]),
  emptyCapture: switchOption(
    'Empty capture',
    'A last seed in an empty hole of yours is captured even if the hole opposite is empty.',
  ),
});

function startOf({ holes, seeds }: z.output<typeof options>, from?: string): KalahPosition {
  return from === undefined ? usualStart(holes, seeds) : readKalah(holes, from);
}

export const kalah = defineGame({
  name: 'kalah',
  title: 'Kalah',
  about: 'Sow the seeds of a hole round the board, and end with more in your store.',
  reading:
    'A position is who is to move, then A’s holes and B’s in the order of sowing, with each store in brackets. h2 sows the mover’s second hole.',
  shelf: 'board',
  options,
  presets: [
    {
      name: 'classic',
      title: 'Three holes of two',
      about: 'Twelve seeds, and room for captures.',
      rules: {},
    },
    {
      name: 'small',
      title: 'Two holes of two',
      about: 'Small enough to draw whole.',
      rules: { holes: 2, seeds: 2 },
    },
    {
      name: 'laps',
      title: 'Two holes of four',
      about: 'A sowing can go right round the board.',
      rules: { holes: 2, seeds: 4 },
    },
  ],
  asTree: { holes: 2, seeds: 2 },
  preferences: [
    { name: 'again', label: 'Earn another move' },
    { name: 'capture', label: 'Capture' },
    { name: 'lead', label: 'Get furthest ahead' },
    { name: 'nearest', label: 'Sow the hole nearest your store' },
  ],
  conditions: [
    { text: 'lead < 0 and win', about: 'Behind for now, and still winning.' },
    { text: 'margin >= 4', about: 'Won by 4 seeds or more.' },
  ],
  describe: ({ holes, seeds, emptyCapture }) => [
    `Each side has ${pluralise(holes, 'hole')} of ${pluralise(seeds, 'seed')}, and a store.`,
    'Sow one of your holes onward, a seed at a time, into your own store but not the other’s.',
    'Ending in your store gives another move.',
    `Ending in an empty hole of yours captures that seed and those opposite, ${emptyCapture ? 'even if there are none' : 'if there are any'}.`,
    'Once either side’s holes are empty, each keeps what is on their side, and the higher score wins.',
  ],
  estimate(rules, from) {
    const positions = kalahSize(rules.holes, seedCount(startOf(rules, from).pits));
    return { positions, moves: positions * rules.holes, stores: 'moves' };
  },
  build: (rules, from) => numberedKalah(rules, startOf(rules, from)),
});
