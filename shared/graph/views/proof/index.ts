import type { ViewDefinition } from '../definition';
import { strategy } from '../strategy';
import { proofFigure } from './words';

export const proof = {
  label: 'Proof',
  key: 'Shift+Y',
  activity: 'why',
  notation: 'named',
  about: 'Why the chosen position is won, lost or drawn',
  figure: {
    flags: strategy.figure.flags,
    // A draw is proved by tables, and a win by the winner's strategy.
    card: (facts) =>
      facts.overview.start.winner === null ? proofFigure(facts.proof(), facts.overview) : null,
    request: (subject) => ({ ...strategy.figure.request(subject), counted: true }),
  },
} satisfies ViewDefinition;
