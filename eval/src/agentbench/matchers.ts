import { basename } from "node:path";
import type { Script } from "./format.ts";

type Matcher = (answer: string, expected: string) => boolean;

const tidy = (text: string): string => text.replace(/\r\n?/g, "\n").trim();

/** As Python's `int` reads it. */
function integer(text: string): bigint | undefined {
  return /^[+-]?\d+(?:_\d+)*$/.test(text.trim())
    ? BigInt(text.trim().replace(/[+_]/g, ""))
    : undefined;
}

function bytes(text: string): bigint | undefined {
  const [, number = "", unit = "B"] = /^(.*?)(B|Byte|[KMGTP])?$/s.exec(text.trim()) ?? [];
  const count = integer(number);
  return count === undefined
    ? undefined
    : count * 1024n ** BigInt("BKMGTP".indexOf(unit.charAt(0)));
}

const sameBy =
  (read: (text: string) => bigint | undefined): Matcher =>
  (answer, expected) =>
    read(answer) !== undefined && read(answer) === read(expected);

/** The benchmark's standard comparisons. They run here, out of reach of whatever the agent did. */
const MATCHERS = new Map<string, Matcher>([
  ["integer-match.py", sameBy(integer)],
  ["size-match.py", sameBy(bytes)],
  ["string-match.py", (answer, expected) => tidy(answer) === tidy(expected)],
  ["containing.py", (answer, expected) => tidy(answer).includes(tidy(expected))],
  ["in.py", (answer, expected) => tidy(expected).includes(tidy(answer))],
]);

export function matcherFor(script: Script): Matcher | undefined {
  return "file" in script ? MATCHERS.get(basename(script.file)) : undefined;
}
