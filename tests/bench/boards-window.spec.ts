import { test } from '../support/app';
import { report, timed } from './measure';

const DEFAULTS = [
  'In a row',
  'Toads and Frogs',
  'Clobber',
  'Kalah',
  'Notakto',
  'Morris',
  'Pong Hau K’i',
  'Mu Torere',
  'Hexapawn',
  'Dodgem',
  'Hare and Hounds',
  'Hex',
  'Sim',
  'Dots and Boxes',
];

for (const title of DEFAULTS) {
  test(`solving and drawing ${title}`, async ({ app }) => {
    await report(`Solve and draw ${title}`, 300, async () => {
      await timed(app, () => app.game('Nim'));
      return timed(app, () => app.game(title));
    });
  });
}
