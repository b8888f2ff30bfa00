import { posix } from "node:path";
import { asksForChange } from "../request/intent.ts";
import type { Entry } from "../survey.ts";

const MEANS_SEVERAL = /\b(?:all|both|each|every|two|three|them|these|those|files|copies|and)\b/i;

/** Whether a request would change one file, by a name that several files have. */
export function isAmbiguous(request: string, mentioned: readonly Entry[], cwd: string): boolean {
  const stems = new Set(mentioned.map(({ path }) => posix.parse(path).name));
  const [stem] = stems;
  if (mentioned.length < 2 || stems.size > 1 || !asksForChange(request)) return false;
  const isSpelledOut = mentioned.some(({ path }) => request.includes(posix.relative(cwd, path)));
  return !isSpelledOut && !MEANS_SEVERAL.test(request) && !request.includes(`${stem}s`);
}
