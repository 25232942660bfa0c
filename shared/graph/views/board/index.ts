import { placedBy } from '../../drawing/placing';
import type { MoveReport } from '../../results';
import type { ViewDefinition } from '../definition';
import { placeNetwork } from '../network/place';
import { boardFigure, judgementOf } from './draw';
import type { Judgement } from './marks';
import { neighbourhoodRequest, neighbourhoodView } from './neighbourhood';

export const board = {
  label: 'Board',
  key: 'Shift+B',
  activity: 'see',
  about: 'The position, to play on, with what each move leads to',
  neutral: true,
  drawing: {
    request: neighbourhoodRequest,
    build: neighbourhoodView,
    place: placedBy(placeNetwork),
    called: () => 'around one position',
    replays: [],
  },
  figure: {
    flags: ['answers'],
    card(facts) {
      const { solved, picture, moves } = facts.start();
      const judge = (move: MoveReport): Judgement | undefined =>
        facts.look.answers ? judgementOf(move) : undefined;
      const real = moves.flatMap((move) => move.ways?.map((way) => ({ ...move, ...way })) ?? move);
      return boardFigure(
        { ...solved, picture, moves: real },
        judge,
        facts.overview,
        facts.look.isNarrow,
      );
    },
  },
} satisfies ViewDefinition;
