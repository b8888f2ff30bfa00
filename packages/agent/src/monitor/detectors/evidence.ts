import type { Observation } from "../state/observation.ts";
import type { State } from "../state/state.ts";
import { assertionsIn } from "./assertions.ts";
import type { Signal } from "./signal.ts";

const FILE_NAME = /(?<![\w.*-])[\w-]+\.(?:txt|md|csv|log|json|html|conf|sh|py|c|pdf|zip)\b/gi;
const ASKS_WHAT_IS_INSIDE =
  /\b(?:lines?|words?|bytes|sizes?|big|long|contents?|contains?|says?|read|show|print|display|in [\w/-]+\.\w+)\b/i;
const TELLS_WHAT_IS_INSIDE = /["“]|\b(?:says|reads|contains|holds|has|lists|is empty)\b/i;
const ONLY_NAMES = /^(?:pwd|ls(?: -[aAF1]+)?)$/;

const numbersIn = (text: string): string[] => text.match(/\b\d+\b/g) ?? [];

/** The reply tells what is in files that no command has read. Their names tell nothing of that. */
export function neverLooked(state: State, answer: string): Signal | undefined {
  const { goal, steps, shown, recalled = [] } = state;
  const names: string[] = goal.text.match(FILE_NAME) ?? [];
  const namesSuffice = names.length === 0 && !/\b(?:lines?|words?|bytes|sizes?)\b/i.test(goal.text);
  if (shown.length > 0 && (namesSuffice || !ASKS_WHAT_IS_INSIDE.test(goal.text))) return undefined;
  const mentionsIt = (text: string): boolean =>
    names.length === 0 || names.some((name) => text.toLowerCase().includes(name.toLowerCase()));
  // A name that is not among the files may be a slip for another, so any file that was read counts.
  const mayBeSlip = shown.length > 0 && !shown.some(mentionsIt);
  // A pattern, a variable or a script may reach a file without naming it.
  const read = ({ worked, command, output, onlyLooks }: Observation): boolean =>
    worked &&
    !(ONLY_NAMES.test(command) && shown.length > 0) &&
    (mayBeSlip ||
      mentionsIt(`${command}\n${output}`) ||
      !onlyLooks ||
      /[*?$]| -\w*[rR]|\bfind /.test(command));
  const typed = shown.flatMap((text) => text.match(/^\$ .*/gm) ?? []);
  if (steps.some(read) || [...typed, ...recalled].some(mentionsIt)) return undefined;

  const known = new Set(numbersIn([goal.text, ...steps.map(({ output }) => output)].join("\n")));
  const tells = (sentence: string): boolean =>
    TELLS_WHAT_IS_INSIDE.test(sentence) || numbersIn(sentence).some((n) => !known.has(n));
  if (!assertionsIn(answer).some(tells)) return undefined;
  return { detector: "weak-evidence", reason: `No command has read ${names[0] ?? "the files"}.` };
}

/** The reply names a file that nothing has shown. */
export function inventedFile(state: State, answer: string): Signal | undefined {
  const { goal, steps, shown, recalled = [] } = state;
  const looks = steps.flatMap(({ command, output }) => [command, output]);
  const seen = [goal.text, ...shown, ...recalled, ...looks].join("\n").toLowerCase();
  // From "notes" and "txt" in an output, notes.txt can be worked out.
  const isSeen = (name: string): boolean =>
    name.split(".").every((part) => new RegExp(`(?<![a-z\\d])${part}(?![a-z\\d])`).test(seen));
  const named = assertionsIn(answer).flatMap((sentence) => sentence.match(FILE_NAME) ?? []);
  const invented = named.find((name) => !isSeen(name.toLowerCase()));
  if (!invented) return undefined;
  return { detector: "ungrounded-answer", reason: `No output shows ${invented.slice(0, 60)}.` };
}
