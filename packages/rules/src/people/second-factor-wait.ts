const FREE_GUESSES = 5;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;

/**
 * How long an account takes no one-time code after so many wrong ones in a row. The wait doubles, so
 * someone who has the password soon has one guess a day.
 */
export function waitAfterWrongCodes(wrongInARow: number): number {
  if (wrongInARow < FREE_GUESSES) return 0;
  return Math.min(LONGEST_WAIT_SECONDS, 60 * 2 ** (wrongInARow - FREE_GUESSES));
}
