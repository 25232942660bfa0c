const LATE_STARTS = {
  'in-a-row connect-four': '...../XOXO./OXOXO/OXOXX',
  'dodgem large': 'A: X.../..../..../...O',
  'sim classic': 'XXOO.OX..X.O...',
  'dots-and-boxes six': 'A: XXXX..X...XX..X.. scores 0-0',
};

/** For a large preset: a position from which the rest of the game is small. */
export const lateStartOf = (game, preset) => LATE_STARTS[`${game} ${preset}`];

/** Whether a preset has too many positions for a test that visits each of them slowly. */
export const isLargePreset = (game, preset) => lateStartOf(game, preset) !== undefined;
