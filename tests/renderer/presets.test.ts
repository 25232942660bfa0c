import { expect, test } from 'vitest';
import { useWindow } from '../support/window';

const window = useWindow();

test('each preset of Chopsticks is solved in its turn', async () => {
  const presets = { 'expanded-strict': 663, rollover: 204, cutoff: 171, suicide: 191, base: 92 };
  for (const [preset, positions] of Object.entries(presets)) {
    await window.study.games.open({ game: 'chopsticks', preset, rules: {} });
    await window.settle();
    expect(window.explorer.overview.positions, preset).toBe(positions);
  }
});
