import { basename } from "node:path/posix";
import type { Invocation } from "../state/analysis.ts";
import { programName } from "../syntax/program-name.ts";
import { compilePattern, escapePattern } from "../text/pattern.ts";

type Test = (invocation: Invocation) => boolean;

/** More letters than this after one dash are a word, as in `find -delete`. */
const SHORT_OPTIONS = /^-[A-Za-z]{1,3}$/;

/**
 * Finds the first pattern that matches a command. An allow pattern must match the whole command as
 * it is written. An ask or deny pattern also matches other ways to write it, and extra words after
 * it.
 */
export function commandMatcher(
  patterns: readonly string[] = [],
  purpose: "allow" | "tighten",
  home: string,
): (invocation: Invocation) => string | undefined {
  const compiled = patterns.map((pattern) => {
    const [first = "", ...rest] = pattern
      .trim()
      .split(/\s+/)
      .map((word) => word.replace(/^~(?=\/|$)/, () => home));
    const program = programName(first);
    const isOpen = rest.at(-1) === "*";
    const args = isOpen ? rest.slice(0, -1) : rest;
    const stem = [program, ...args].join(" ");
    const tests = [fitsLine(stem)];
    if (isOpen || purpose === "tighten") tests.push(fitsLine(`${stem} *`));
    if (purpose === "tighten") tests.push(fitsInAnyOrder(program, args));
    return { pattern, tests };
  });
  return (invocation) =>
    compiled.find(({ tests }) => tests.some((test) => test(invocation)))?.pattern;
}

/** `*` is the only wildcard. */
function compile(pattern: string): (text: string) => boolean {
  return compilePattern(escapePattern(pattern).replaceAll("\\*", "*"));
}

function fitsLine(pattern: string): Test {
  const fits = compile(pattern);
  return ({ line }) => fits(line);
}

/** So `rm -r` catches `rm old -vr`, and `git commit` catches `git -C src commit`. */
function fitsInAnyOrder(program: string, words: readonly string[]): Test {
  const fitsName = compile(program.endsWith("/*") ? program : basename(program));
  const options = words.filter(isOption).map(hasOption);
  const operands = words.filter((word) => !isOption(word)).map(compile);
  return ({ name, args }) =>
    fitsName(basename(name)) && options.every((has) => has(args)) && startsWith(args, operands);
}

function isOption(word: string | undefined): boolean {
  return word !== undefined && /^-./.test(word);
}

function hasOption(option: string): (args: readonly string[]) => boolean {
  if (!SHORT_OPTIONS.test(option)) {
    const fits = compile(option);
    return (args) => args.some((arg) => fits(arg) || arg.startsWith(`${option}=`));
  }
  return (args) => {
    const letters = args.map((arg) => /^-[A-Za-z]+/.exec(arg)?.[0] ?? "").join("");
    return [...option].every((letter) => letters.includes(letter));
  };
}

/**
 * Whether the operands start with the pattern's. A word after an option may be that option's value.
 */
function startsWith(
  args: readonly string[],
  operands: readonly ((text: string) => boolean)[],
): boolean {
  let found = 0;
  for (const [index, arg] of args.entries()) {
    if (isOption(arg)) continue;
    if (operands[found]?.(arg)) found++;
    else if (!isOption(args[index - 1])) break;
  }
  return found === operands.length;
}
