import { outline } from "@shellyard/policy";
import { pathWord } from "../tools/tools.ts";

/**
 * Mends a command in which a real path is spelled out but wrongly quoted, as in `cat my notes.txt`
 * or `cat 'Jo's poem'`. Small models make this slip, and repeat it when it is pointed out. A command
 * in which the path already reaches a program whole is left alone.
 */
export function repairQuoting(command: string, realPaths: readonly string[]): string {
  let repaired = command;
  for (const path of realPaths.toSorted((a, b) => b.length - a.length)) {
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

function arrivesWhole(path: string, command: string): boolean {
  const { valid, commands, paths } = outline(command);
  const words = [...paths, ...commands.flatMap(({ args }) => args.map(({ value }) => value))];
  // The lines of a here-document are text, whatever they name.
  return command.includes("<<") || (valid && words.some((word) => word?.includes(path)));
}
