import { isDeepStrictEqual } from "node:util";

/** Text, with the command that wrote it. */
export interface Printed {
  text: string;
  command: string;
}

const ASKS_FOR_ORDER = /\b(?:sort|order|revers|ascending|descending|alphabetical)/i;
const ASKS_FOR_SPACING =
  /\b(?:spaces|white ?spaces?|tabs?|blank|empty lines?|new ?lines?|line breaks?|indent\w*)\b/i;
const ASKS_FOR_FULL_PATHS = /\b(?:full|absolute|real|canonical) (?:file ?)?(?:path|name)/i;
const CLOCK_TIME = /\b\d\d:\d\d(?::\d\d(?:\.\d+)?)?\b/g;

/**
 * Whether `actual` says what `expected` says, in as much detail as the query asks for. `again` is
 * what the expected command wrote on a second run: numbers that differ there are not compared.
 */
export function textsAgree(
  actual: Printed,
  expected: Printed,
  again: string,
  query: string,
): boolean {
  if (ASKS_FOR_SPACING.test(query)) return actual.text.trimEnd() === expected.text.trimEnd();
  const wanted = linesOf(expected, query);
  const repeated = new Set(linesOf({ ...expected, text: again }, query));
  const varying = new Set(wanted.filter((line) => !repeated.has(line)).map(withoutNumbers));
  const comparable = (lines: string[]): string[] => {
    const steady = lines.map((line) =>
      varying.has(withoutNumbers(line)) ? withoutNumbers(line) : line,
    );
    return ASKS_FOR_ORDER.test(query) ? steady : steady.sort();
  };
  // Were a varying number all that there is, any number would pass.
  if (varying.size > 0 && !/\p{L}/u.test(comparable(wanted).join(""))) return false;

  const given = linesOf(actual, query);
  const total = /^(\S+) total$/.exec(given.at(-1) ?? "")?.[1];
  return (
    isDeepStrictEqual(comparable(given), comparable(wanted)) ||
    (total !== undefined && total === wanted.join("\n"))
  );
}

const withoutNumbers = (line: string): string => line.replace(/\S*\d\S*/g, "#");

/** `/a/b`, `./a/b` and `a/b/` are one path, since every task starts in `/`. */
const plainPath = (word: string): string => word.replace(/^\.?\/(?=.)|(?<=.)\/$/g, "");

function pathsIn(text: string): string[] {
  const words = text.split(/[\s"'`<>|;(),]+/).map((word) => word.replace(/(?<=\w)\.$/, ""));
  return words.filter((word) => /\/\w|[a-z_]\w*\.[a-z]/i.test(word)).map(plainPath);
}

/** The lines, less what says only where or when the command ran. */
function linesOf({ text, command }: Printed, query: string): string[] {
  const operands = new Set([...pathsIn(command), "-"]);
  const folders = ASKS_FOR_FULL_PATHS.test(query) ? [] : pathsIn(query);
  const relative = (word: string): string => {
    const folder = folders.find((name) => word.startsWith(`${name}/`));
    return folder ? word.slice(folder.length + 1) : word;
  };
  const lines = text.replace(CLOCK_TIME, "TIME").split("\n");
  const plain = lines.flatMap((line) => {
    const words = line.match(/\S+/g)?.map(plainPath) ?? [];
    // Programs such as `wc` and `md5sum` put the name of their input beside the answer.
    const isLabelled = words.length === 2 && operands.has(words[1] ?? "");
    return words.length === 0
      ? []
      : [(isLabelled ? words.slice(0, 1) : words).map(relative).join(" ")];
  });
  // `find` lists the folder that it starts from, and `ls` does not.
  const inside = plain.filter((line) => line !== "." && !folders.includes(line));
  return inside.length > 0 ? inside : plain;
}
