import { randomUUID } from "node:crypto";
import type { Values } from "../format/schema/template.ts";

export function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Shell variables that are not exported, so that no program the script starts can see them. */
export function assignments(values: Values): string {
  return [...values].map(([name, value]) => `${name}=${quote(value)}`).join("\n");
}

/** Runs an author's script from a pipe: it is never on disk, and errors give its own lines. */
export function sourced(script: string): string {
  return `source /dev/fd/9 9< <(printf '%s\\n' ${quote(script)})`;
}

/** The end of what a `sourced` script printed, with its name where bash names the pipe. */
export function complaint(file: string, output: string): string {
  return output.replaceAll("/dev/fd/9", file).trim().slice(-1_000);
}

/** Separates the parts of one command's output. */
export function newMark(): string {
  return `<${randomUUID()}>`;
}
