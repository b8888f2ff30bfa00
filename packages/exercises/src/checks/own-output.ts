import { revealInvisible, storable } from "@shellyard/protocol";
import { EXERCISE_LIMITS } from "../format/files/limits.ts";

/** The submitted command, or a program or a file that the student has. */
const THEIRS = /^(\{\{ *answer *\}\}|[.~]\/|make\b|(bash|sh|python3?|perl|node|cat) +[^-\s/])/;
const PRINTS_NOTHING_NEW = /^((cd|mkdir|touch|chmod) |echo "?\$\?"?$|$)/;
/** Another command inside this one. `$((` is only arithmetic. */
const SUBSTITUTION = /\$\((?!\()|[<>]\(|`/;

/**
 * Whether all that a check's command prints is the student's doing. An author's own pipeline may
 * work out the key, as `sort data | diff - sorted` does, so what that prints is never shown.
 */
export function printsOnlyTheirs(command: string): boolean {
  if (SUBSTITUTION.test(command)) return false;
  return command
    .split(/&&|\|\||[;\n]|&\s/)
    .map((pipeline) => pipeline.split("|").at(-1)?.trim() ?? "")
    .every((last) => THEIRS.test(last) || PRINTS_NOTHING_NEW.test(last));
}

/** The start of a student's text, with nothing in it that a terminal would act on. */
export function excerptOf(text: string): string {
  const { shownLines, shownLineChars } = EXERCISE_LIMITS;
  const lines = text.trimEnd().split("\n");
  const shown = lines.slice(0, shownLines).map((line) => {
    const visible = line.slice(0, shownLineChars).split("\t").map(revealInvisible).join("\t");
    return line.length > shownLineChars ? `${visible}…` : visible;
  });
  const rest = lines.length - shown.length;
  return storable([...shown, ...(rest > 0 ? [`… and ${rest} more`] : [])].join("\n"));
}
