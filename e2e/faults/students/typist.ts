import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Line } from "../checks/record.ts";
import type { Browser } from "./browser.ts";

/** Holds the number of each line that the student has typed. */
export const WORK = "work.txt";
const LINE_MS = 1_000;

/** The numbers of the lines that some output confirms. What was typed does not match this. */
export function confirmedIn(output: string): number[] {
  return [...output.matchAll(/wrote-(\d+)\./g)].map(([, number]) => Number(number));
}

/** Keeps a terminal open, and adds a line to a file every second, whatever is going on. */
export class Typist {
  /** Each line's number is its index. */
  readonly lines: Line[] = [];
  received = 0;
  /** A command to type before the next line. */
  first: string | undefined;
  /** If so, a line is confirmed only while that companion answers too. */
  readonly hasServer: boolean;
  #socket: WebSocket | undefined;
  #tail = "";

  constructor(hasServer: boolean) {
    this.hasServer = hasServer;
  }

  async run(browser: Browser, path: string, signal: AbortSignal): Promise<void> {
    signal.addEventListener("abort", () => this.#socket?.terminate());
    const connected = browser.reconnect(signal, () => {
      const socket = browser.socket(`${path}/terminal`);
      this.#socket = socket.on("message", (bytes: Buffer) => this.#read(bytes));
      return new Promise((resolve) => socket.on("close", resolve));
    });
    while (await sleep(LINE_MS, true, { signal }).catch(() => false)) {
      if (this.first && this.type(this.first)) this.first = undefined;
      const number = this.lines.length;
      const probe = this.hasServer ? "curl -sfm 2 -o /dev/null http://server/ && " : "";
      const line = `${probe}echo ${number} >> ${WORK} && printf 'wrote-%s.\\n' ${number}`;
      if (this.type(line)) this.lines.push({ typedAt: Date.now() });
    }
    await connected;
  }

  /** Says whether there was a terminal to type in. */
  type(command: string): boolean {
    const socket = this.#socket;
    if (!socket || socket.readyState !== socket.OPEN) return false;
    // Not a carriage return, which stays one if it is typed ahead of a change of shell.
    socket.send(Buffer.from(`${command}\n`));
    return true;
  }

  #read(bytes: Buffer): void {
    this.received += bytes.length;
    const output = this.#tail + bytes.toString("latin1");
    this.#tail = output.slice(-20);
    for (const number of confirmedIn(output)) {
      const line = this.lines[number];
      if (line) line.confirmedAt ??= Date.now();
    }
  }
}
