import { describeProgram } from "@shellyard/policy";
import { PROGRAMS } from "../lessons/programs.ts";
import type { Literals } from "./literals.ts";
import { LITERAL, mentions, OPENER, whole } from "./words.ts";

const SHELL_SYNTAX = /(?:^| )--?[a-z0-9]|[|<>]|\$[({A-Za-z]|&&/i;
const ENGLISH =
  "the|an|my|me|i|it|them|this|that|to|into|in|inside|for|of|from|with|and|then|all|every|up|back|" +
  "called|named|is|are|do|does|please|files?|folders?|director(?:y|ies)|by|here|home|everything";
/** Programs whose names also begin English requests. They need an option or a pipe to count. */
const ALSO_ENGLISH = whole(
  "find|locate|make|zip|tar|sort|which|who|what|help|test|time|type|read|write|yes|more|clear|" +
    "install|join|split|look|link|rename|set|let|exit|last|top|history|open|view|go|if|for|while|" +
    "print|see|return|select|expand|fold|watch|wait|do|as|at|file",
);

export function isProgram(word: string): boolean {
  return PROGRAMS.has(word) || describeProgram(word) !== undefined;
}

/** Whether a masked phrase is a shell command rather than English. */
export function isShellCommand(masked: string, literals: Literals): boolean {
  // In `rm my notes.txt` the student means one file, and the shell would take two.
  if (literals.namesAwkwardFile(masked)) return false;
  const written = literals.written(masked);
  const [program = "", ...words] = written.split(/\s+/);
  const rest = masked.replace(/^\S+/, "");
  if (/^(?:\.{0,2}\/\S+$|\w+=)/.test(program)) return program.startsWith("./") || words.length > 0;
  if (/^(?:for|while|if) .*; *(?:do|then) .*; *(?:done|fi)\b/s.test(written)) return true;
  if (!isProgram(program)) {
    const looksLikeOne = /^[a-z][\w-]*$/.test(program) && !whole(OPENER).test(program);
    return looksLikeOne && SHELL_SYNTAX.test(rest) && !mentions(rest, ENGLISH);
  }
  if (/[|<>]|&&/.test(rest) || /^ -/.test(rest)) return !mentions(rest, "and|then|please");
  if (program === "echo") return !whole(`.* (?:to|into) (?:.* )?${LITERAL}.*`).test(rest);
  if (mentions(rest, ENGLISH)) return false;
  if (program === "which") return words.length === 1 && isProgram(words[0] ?? "");
  if (program === "file") return words.length === 1;
  return !ALSO_ENGLISH.test(program) || SHELL_SYNTAX.test(rest);
}
