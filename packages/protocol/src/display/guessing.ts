/** The wrong tries at a task's check that cost nothing. */
export const FREE_WRONG_TRIES = 2;

export const GUESS_RULE = "Two wrong tries are free. Each further one costs a fifth of the points.";
