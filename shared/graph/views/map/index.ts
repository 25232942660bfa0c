import { z } from 'zod';
import { badInput } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
import { textSchema } from '../../../core/schemas';
import { positionOf } from '../../analysis/subgame';
import { trapIndex } from '../../analysis/trap-index';
import { placedBy } from '../../drawing/placing';
import { aspectSchema, contentSchema } from '../../schemas';
import type { Solution } from '../../solver/solve';
import type { FigureSubject, ViewDefinition } from '../definition';
import { mapView } from './build';
import { placeMap } from './place';
import type { MapView } from './plan';
import { tellingTraps, trapTurn } from './traps';

const request = z.object({
  kind: z.literal('map'),
  ...contentSchema.shape,
  aspect: aspectSchema,
  /** Each may name who is to move there. Without any, a few telling ones are chosen. */
  traps: z.array(textSchema).max(LIMITS.pickedTraps).optional(),
});
type MapRequest = z.infer<typeof request>;

function build(solution: Solution, { aspect, traps = [], ...content }: MapRequest): MapView {
  const picks = traps.map((text) => {
    const position = positionOf(solution, text);
    if (trapIndex(solution).depth(position) === null)
      throw badInput(`${solution.game.format(position)} is not a trap.`);
    return trapTurn(solution, position, solution.game.parse(text).mover);
  });
  return mapView(solution, picks.length > 0 ? picks : tellingTraps(solution), aspect, content);
}

function wholeMap({ traps }: FigureSubject): MapRequest {
  return { kind: 'map', aspect: 1.4, traps };
}

export const map = {
  label: 'Map',
  key: 'Shift+M',
  activity: 'see',
  about: 'The drawn core or the win regions, with a few traps',
  needsTraps: true,
  drawing: {
    request,
    build,
    place: placedBy(placeMap),
    called: () => 'a map of the game',
    replays: [],
  },
  figure: { flags: ['positions', 'values', 'notation', 'traps'], request: wholeMap },
  opening(solution, subject) {
    if (!subject.overview.cyclic && subject.traps.length === 0) return null;
    return { heading: 'The Map', view: build(solution, wholeMap(subject)) };
  },
} satisfies ViewDefinition;
