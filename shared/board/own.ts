/** The name of the game that stands for any board game of the user's. Its option `data` says which. */
export const OWN_BOARD = 'board';

/** Ends the refusal of too large a game, where symmetry may bring it under the limit. */
export const SYMMETRY_MAY_HELP = 'Turning on symmetry may be enough.';
