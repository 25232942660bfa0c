/** The two halves of a solve, as its progress names them. */
export const SEARCH_PHASE = 'Finding positions';
export const WORK_BACK_PHASE = 'Working back from the ends';
