import { z } from 'zod';
import { badInput } from '../../../core/errors';
import { sideSchema, textSchema } from '../../../core/schemas';
import { trapWithMover } from '../../analysis/set-up';
import { positionOf } from '../../analysis/subgame';
import { deepestTraps } from '../../analysis/traps';
import { placedBy } from '../../drawing/placing';
import { contentSchema } from '../../schemas';
import type { Solution } from '../../solver/solve';
import type { ViewDefinition } from '../definition';
import { trapFigure } from './build';
import { placeTrap, type TrapView } from './place';
import { TRAP_REPLAY } from './replay';

const request = z.object({
  kind: z.literal('trap'),
  ...contentSchema.shape,
  /** It may name who is to move there. Without it, the trap is the deepest. */
  position: textSchema.optional(),
  /** Who is to move at the trap. Where nothing says, whoever the set-up brings there. */
  side: sideSchema.optional(),
});

function build(solution: Solution, wanted: z.infer<typeof request>): TrapView {
  const { position: text, side } = wanted;
  const position =
    text === undefined ? deepestTraps(solution, 1).at(0) : positionOf(solution, text);
  if (position === undefined)
    throw badInput('This game has no traps: nobody who is safe can go wrong.');
  const mover = side ?? (text === undefined ? undefined : solution.game.parse(text).mover);
  const found = trapWithMover(solution, position, mover);
  const name = solution.game.format(position, mover === undefined ? undefined : found.side);
  return trapFigure(solution, found, name, wanted);
}

export const trap = {
  label: 'One trap',
  key: '5',
  activity: 'why',
  about: 'The set-up, the decision and the punishment',
  needsTraps: true,
  drawing: {
    request,
    build,
    place: placedBy<TrapView>(placeTrap),
    called: () => 'a trap',
    replays: [TRAP_REPLAY],
  },
  figure: {
    flags: ['positions', 'values', 'notation', 'trap'],
    request: ({ traps }) => ({ kind: 'trap', position: traps.at(0) }),
  },
} satisfies ViewDefinition;
