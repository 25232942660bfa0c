import { z } from 'zod';
import { pluralise } from '../../../core/text';
import { isNeutral } from '../../../document/look';
import { positionOf, requireWithMover, solveSubgame } from '../../analysis/subgame';
import { placedBy } from '../../drawing/placing';
import { LABELLING } from '../../drawing/replay';
import { numberWithMover } from '../../model/with-mover';
import { aspectSchema, contentSchema, positionRefSchema } from '../../schemas';
import { isReached } from '../../solver/explore';
import type { Solution } from '../../solver/solve';
import type { ViewDefinition } from '../definition';
import { networkView } from './build';
import { placeNetwork, type NetworkView } from './place';

const request = z.object({
  kind: z.literal('network'),
  ...contentSchema.shape,
  seated: z.boolean(),
  aspect: aspectSchema,
  centre: positionRefSchema.optional(),
  under: positionRefSchema.optional(),
  neutral: z.boolean().optional(),
  nearby: z.boolean().nullable().optional(),
});

export const WHOLE_NETWORK = { kind: 'network', seated: false, aspect: 1.4 } as const;

function build(whole: Solution, wanted: z.infer<typeof request>): NetworkView {
  const solution = wanted.under ? solveSubgame(whole, wanted.under) : whole;
  const { aspect, neutral = false, nearby = false, positions, values } = wanted;
  const options = { aspect, neutral, nearby, positions, values };
  const at = wanted.centre ? positionOf(solution, wanted.centre.position) : solution.game.start;
  if (!wanted.seated || solution.game.turns)
    return networkView(solution, { ...options, lettered: false, centre: at });

  const withMover = requireWithMover(solution, 'A can be told from B');
  const seated = numberWithMover(at, wanted.centre?.side ?? solution.game.first);
  const centre = isReached(withMover, seated) ? seated : withMover.game.start;
  return networkView(withMover, { ...options, lettered: true, centre });
}

export const network = {
  label: 'Network',
  key: '1',
  activity: 'see',
  about: 'Every position once, with its moves',
  neutral: true,
  drawing: {
    request,
    build,
    place: placedBy(placeNetwork),
    called: ({ slice, nodes }) =>
      slice
        ? 'part of the network of positions'
        : `the network of ${pluralise(nodes.length, 'position')}`,
    replays: [LABELLING],
  },
  figure: {
    flags: ['positions', 'values', 'notation', 'answers', 'certainOnly'],
    request: ({ look }) => ({ ...WHOLE_NETWORK, neutral: isNeutral(look) }),
  },
} satisfies ViewDefinition;
