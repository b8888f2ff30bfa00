import { setTimeout as sleep } from "node:timers/promises";
import type { Terminal } from "./terminal.ts";

/** Types a line one key at a time, without Enter. Returns the time that each echo took. */
export async function typeSlowly(
  terminal: Terminal,
  line: string,
  pauseMs: number,
): Promise<number[]> {
  const echoes: number[] = [];
  for (const key of line) {
    echoes.push(await terminal.press(key));
    if (pauseMs > 0) await sleep(pauseMs);
  }
  return echoes;
}
