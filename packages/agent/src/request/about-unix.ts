import { asksOnlyToExplain } from "./intent.ts";

const ABOUT_HERE =
  /\b(?:here|my|his|her|this|that|these|it|there(?! an? (?:\w+ )?(?:way|command|shortcut|key))|i have)\b/i;
/** Someone or something in the student's own files, as in "what did Chloe score?". */
const PROPER_NAME =
  /(?<=[a-z] )(?!Linux|Unix|Mac|Windows|Ctrl|Tab|Enter|Esc|Bash)[A-Z][a-z]+\b(?!\.\w)/;

/** Whether a request that names no file asks about Unix itself. Each sign can be wrong alone. */
export function isAboutUnix(request: string, readsLikeLesson: boolean): boolean {
  const isImpersonal = !ABOUT_HERE.test(request) && !PROPER_NAME.test(request);
  return [asksOnlyToExplain(request), readsLikeLesson, isImpersonal].filter(Boolean).length >= 2;
}
