/** The name of the game that stands for any board game of the user's. Its option `data` says which. */
export const OWN_BOARD = 'board';
