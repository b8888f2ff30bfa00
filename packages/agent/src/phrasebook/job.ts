/** An everyday job: its usual command, and ways in which a beginner asks for it. */
export interface Job {
  command: string;
  /** A word in capitals is a slot, here and in the command. `slots.ts` lists them. */
  phrasings: string[];
}

/** `phrasings` has several to a line, set apart by bars. */
export function job(command: string, phrasings: string): Job {
  return { command, phrasings: phrasings.split(/[|\n]/).map((phrasing) => phrasing.trim()) };
}
