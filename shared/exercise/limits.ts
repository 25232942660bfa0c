/** A larger tree is too much to print, or to work through by hand. */
export const MAX_EXERCISE_NODES = 500;
/** A search is worked through node by node, so its tree must be smaller still. */
export const MAX_SEARCHED_LEAVES = 36;
export const MAX_SEARCHED_NODES = 100;
