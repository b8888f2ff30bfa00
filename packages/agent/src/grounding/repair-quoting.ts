import { outline } from "@shellyard/policy";
import { pathWord } from "../tools/tools.ts";

/**
 * Mends a command in which a real path is spelled out but wrongly quoted, as in `cat my notes.txt`,
 * `cat 'Jo's poem'` or `cat -old.txt`. Small models make this slip, and repeat it when it is pointed out. A command
 * in which the path already reaches a program whole is left alone.
 */
export function repairQuoting(command: string, realPaths: readonly string[]): string {
  let repaired = command;
  for (const path of realPaths.toSorted((a, b) => b.length - a.length)) {
    if (/^-.*\./.test(path)) repaired = withoutLeadingDash(path, repaired);
    if (!/[\s'"()&;]/.test(path) || !repaired.includes(path) || arrivesWhole(path, repaired))
      continue;
    const spelled = new RegExp(
      `(?<=^|[\\s<>])(['"]?)(?:\\./)?${RegExp.escape(path)}(/?)\\1(?=$|[\\s;|&])`,
      "g",
    );
    const candidate = repaired.replace(spelled, (_, __, slash) => pathWord(path) + slash);
    if (outline(candidate).valid) repaired = candidate;
  }
  return repaired;
}

/** A name such as `-old.txt` would be read as options. One with no dot in it may be meant as such. */
function withoutLeadingDash(path: string, command: string): string {
  const misread = outline(command).commands.flatMap(({ name, args }) => {
    const isText = ["echo", "printf", "find"].includes(name);
    const isEscaped = args.some(({ value }) => value === "--");
    return isText || isEscaped ? [] : args.filter(({ value }) => value === path);
  });
  return misread.reduceRight(
    (line, { span }) => line.slice(0, span.start) + pathWord(path) + line.slice(span.end),
    command,
  );
}

function arrivesWhole(path: string, command: string): boolean {
  const { valid, commands, paths } = outline(command);
  const words = [...paths, ...commands.flatMap(({ args }) => args.map(({ value }) => value))];
  // The lines of a here-document are text, whatever they name.
  return command.includes("<<") || (valid && words.some((word) => word?.includes(path)));
}
