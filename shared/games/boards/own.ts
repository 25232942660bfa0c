import { z } from 'zod';
import { readData } from '../../board/data';
import { RulesFault } from '../../board/fault';
import { OWN_BOARD } from '../../board/own';
import { compileRules } from '../../board/rules';
import type { BoardGameData, BoardGameInput } from '../../board/schema';
import { canonical } from '../../core/canonical';
import { Misreading } from '../../core/errors';
import { parseOptions, textOption } from '../../core/options';
import type { GameDefinition } from '../../graph/model/definition';
import { defineBoardGame } from './define';

const TIC_TAC_TOE: BoardGameInput = {
  title: 'Tic-tac-toe',
  board: { shape: 'square', rows: 3, columns: 3 },
  moves: [{ kind: 'place' }],
  ends: [
    { kind: 'row', length: 3 },
    { kind: 'stuck', result: 'draw' },
  ],
};

function dataIn(text: string): BoardGameData {
  return readData(JSON.parse(text));
}

/** Gives the text in its one standard spelling, by which a study knows the game. */
function checked(text: string): string {
  try {
    return canonical(compileRules(JSON.parse(text)).data);
  } catch (error) {
    if (error instanceof RulesFault) throw new Misreading(error.message.replace(/\.$/, ''));
    throw error instanceof SyntaxError ? new Misreading('it is not JSON') : error;
  }
}

/**
 * A user's own board game, whose one option is its data as JSON. It takes any data, and offers the
 * likings and conditions that suit the `usual` one.
 */
export function ownBoardGame(usual = JSON.stringify(TIC_TAC_TOE)): GameDefinition {
  const words = { label: 'The game', help: 'Its data, as JSON.', hidden: true };
  const data = textOption(words, usual, checked, '');
  // A default is not checked, so it is also given.
  parseOptions(z.object({ data }), { data: usual });
  return defineBoardGame({
    name: OWN_BOARD,
    title: 'Your own board game',
    about: '',
    options: z.object({ data }),
    presets: [],
    called: (options) => dataIn(options.data).title ?? 'Your own board game',
    data: (options) => dataIn(options.data),
  });
}
