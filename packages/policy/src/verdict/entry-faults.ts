import type { Guardrails } from "../decision/decision.ts";
import { PROGRAMS } from "../programs/table.ts";

const ONE_A_LINE = "Put each on a line of its own.";
const SYSTEM_FOLDER =
  /^\/(?:$|[*?[]|(?:s?bin|boot|dev|etc|home|lib\d*|media|mnt|opt|proc|root|run|srv|sys|tmp|usr|var)(?:\/|$))/;

const LISTS = ["blockedPaths", "readOnlyPaths", "allow", "ask", "deny"] as const;

/** A sentence for each entry that would not match what its author means. */
export function guardrailFaults(guardrails: Guardrails): string[] {
  return LISTS.flatMap((list) =>
    (guardrails[list] ?? []).flatMap((entry) => entryFault(list, entry) ?? []),
  );
}

function entryFault(list: keyof Guardrails, entry: string): string | undefined {
  const isPath = list === "blockedPaths" || list === "readOnlyPaths";
  const fault = /[\r\n]/.test(entry)
    ? `has more than one line. ${ONE_A_LINE}`
    : (isPath ? pathFault : commandFault)(entry);
  return fault && `"${entry}" ${fault}`;
}

function pathFault(path: string): string | undefined {
  if (/, |\{.*,.*\}/.test(path)) {
    return `looks like several paths. ${ONE_A_LINE} For a comma in a name, write ? in its place.`;
  }
  if (path !== path.trim()) return "begins or ends with a space. Remove it, or write ? for it.";
  if (/^(["'`]).*\1$/.test(path)) return "is in quotes. Write it without, even if it has spaces.";
  if (path.includes("\\")) return "has a backslash. Put / between folders, and escape nothing.";
  if (/^\$\{?(?:HOME|PWD)\b/.test(path)) return "has a variable. Write it from the workspace.";
  if (path.startsWith("!")) return "looks like an exception, and there are none. Remove it.";
  if (/\[[:=.].+[:=.]\]/.test(path)) return "has a named class. Write a range, such as [0-9].";
  if (path.startsWith("/") && !SYSTEM_FOLDER.test(path)) {
    return "is outside the workspace. Leave out the first / for a path inside it.";
  }
  return undefined;
}

function commandFault(pattern: string): string | undefined {
  const words = pattern.trim().split(/\s+/);
  const [program = ""] = words;
  const startsAnother = (word: string, index: number): boolean =>
    /[,;]$/.test(words[index - 1] ?? "") && PROGRAMS.has(word);
  if (/[,;|&]/.test(program) || words.some(startsAnother)) {
    return `names several commands. ${ONE_A_LINE}`;
  }
  if (words.some((word) => /^(?:\|\|?|&&?|\d?[<>].*)$/.test(word))) {
    return "has a pipe, a redirect or a list, and a rule sees one command at a time. Name one.";
  }
  if (words.some((word) => /^["'`$]/.test(word) || word.includes("\\"))) {
    return "has quoting or a variable, which are gone when a rule sees a command. Use * instead.";
  }
  const lowered = program.toLowerCase();
  if (!PROGRAMS.has(program) && PROGRAMS.has(lowered)) return `has capitals. Write ${lowered}.`;
  const isName = PROGRAMS.has(program) || /^[^-^(<>#][^=?[(<>]*$/.test(program);
  if (!isName || PROGRAMS.has(program.replace(/\.[*+]$/, "")) !== PROGRAMS.has(program)) {
    return "does not begin with a program's name, in which * is the only wildcard.";
  }
  return undefined;
}
