import { styleText } from "node:util";
import { revealInvisible } from "@shellyard/protocol";
import { note } from "../../host/progress.ts";
import type { JsonFlag } from "../shared/flags.ts";

export type Style = Parameters<typeof styleText>[0];

/** Escapes control characters in untrusted text, and then styles it. */
export function paint(text: string, style?: Style): string {
  return style ? styleText(style, revealInvisible(text)) : revealInvisible(text);
}

/** JSON leaves some control characters as they are. Spelled out, they parse to the same text. */
export function printJson(value: unknown): void {
  process.stdout.write(`${revealInvisible(JSON.stringify(value))}\n`);
}

/** Prints one result: as it is for a program, and in words for a person. */
export function printResult({ json }: JsonFlag, result: unknown, words: string): void {
  if (json) printJson(result);
  else process.stdout.write(`${paint(words)}\n`);
}

/** Prints a note to standard error, so that it stays out of the result. */
export function remark(text: string): void {
  note(revealInvisible(text));
}

/** A moment, to the minute, in the given time zone or else this machine's. */
export function showTime(at: string | null, timeZone?: string): string {
  // Sweden writes dates as ISO 8601 does.
  const options = { dateStyle: "short", timeStyle: "short", timeZone } as const;
  return at ? new Date(at).toLocaleString("sv-SE", options) : "";
}
