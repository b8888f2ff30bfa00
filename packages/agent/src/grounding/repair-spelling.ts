import { outline } from "@shellyard/policy";
import { pathWord } from "../tools/tools.ts";

/**
 * Mends a command that has `my_notes.txt` in place of the real `my notes.txt`, which is a small
 * model's way round quotes. A name that exists, or that the student wrote, is left alone.
 */
export function repairSpelling(
  command: string,
  realPaths: readonly string[],
  request: string,
): string {
  const args = outline(command).commands.flatMap((part) => part.args);
  return args.reduceRight((line, { value, span }) => {
    const meant = value.replaceAll("_", " ");
    const isSlip =
      realPaths.includes(meant) &&
      !realPaths.includes(value) &&
      !request.includes(value) &&
      // With both spellings in it, the command may well be renaming one to the other.
      !args.some((other) => other.value === meant);
    return isSlip ? line.slice(0, span.start) + pathWord(meant) + line.slice(span.end) : line;
  }, command);
}
