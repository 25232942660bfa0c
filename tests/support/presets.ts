const LARGE = ['in-a-row connect-four', 'dodgem large', 'sim classic', 'dots-and-boxes six'];

/** Whether a preset has too many positions for a test that visits each of them slowly. */
export const isLargePreset = (game, preset) => LARGE.includes(`${game} ${preset}`);
