import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS, WORKSPACE } from "@shellyard/protocol";
import pLimit from "p-limit";
import type { Mark } from "./marks.ts";
import type { TerminalChannel } from "./terminal-channel.ts";

/** Bound in the image's shell-integration.bash. */
const KEYS = { newPrompt: "\x1b[9001~", follow: "\x1b[9002~", suggest: "\x1b[9003~" };
const TIMEOUT_MS = 3_000;
const RETRY_MS = 10;

/** Knows where the shell is and whether it is at a prompt, and moves it or types for it. */
export class ShellControl {
  cwd = WORKSPACE;
  readonly #channel: TerminalChannel;
  readonly #received: () => number;
  readonly #onMove: (cwd: string) => void;
  readonly #keyboardLock = pLimit(1);
  readonly #watchers = new Set<(mark: Mark) => void>();
  #state: "prompt" | "more" | "busy" = "busy";
  /** A change of directory that the shell has yet to take up. */
  #move: { id: string; pressed: boolean } | undefined;

  constructor(channel: TerminalChannel, received: () => number, onMove: (cwd: string) => void) {
    this.#channel = channel;
    this.#received = received;
    this.#onMove = onMove;
  }

  mark(mark: Mark): void {
    if (mark.kind === "start") this.#state = "busy";
    if (mark.kind === "prompt" || mark.kind === "more") this.#state = mark.kind;
    if ("followed" in mark && mark.followed === this.#move?.id) this.#move = undefined;
    if ("cwd" in mark && !this.#move && isDirectoryName(mark.cwd)) this.#setCwd(mark.cwd);
    if (this.#state !== "busy" && this.#move?.pressed === false) this.#nudge().catch(() => {});
    for (const watcher of this.#watchers) watcher(mark);
  }

  /** The shell has gone. The next one starts in `cwd`. */
  reset(cwd = this.cwd): void {
    this.#state = "busy";
    this.#move = undefined;
    this.#setCwd(cwd);
  }

  async changeDirectory(path: string): Promise<void> {
    const id = randomUUID();
    this.#move = { id, pressed: false };
    this.#setCwd(path);
    await this.#channel.request("share", { name: "cd", fields: [id, path] });
    await this.#nudge();
  }

  suggest(command: string): Promise<boolean> {
    return this.#keyboardLock(async () => {
      await this.#channel.request("share", { name: "suggestion", fields: [command] });
      const answer = await this.#press(
        () => (this.#state === "prompt" ? KEYS.suggest : undefined),
        (mark) => mark.kind === "suggested",
      );
      return answer?.kind === "suggested" && answer.accepted;
    });
  }

  /** The next mark that passes the test, or nothing if the shell takes too long over it. */
  nextMark(test: (mark: Mark) => boolean, signal?: AbortSignal): Promise<Mark | undefined> {
    return new Promise((resolve) => {
      const end = (mark?: Mark) => {
        clearTimeout(timer);
        this.#watchers.delete(watcher);
        resolve(mark);
      };
      const watcher = (mark: Mark) => test(mark) && end(mark);
      const timer = setTimeout(end, TIMEOUT_MS);
      this.#watchers.add(watcher);
      signal?.addEventListener("abort", () => end());
    });
  }

  /**
   * Makes an idle shell change directory now. A busy one checks for a change before its next
   * prompt.
   */
  #nudge(): Promise<void> {
    return this.#keyboardLock(async () => {
      const move = this.#move;
      if (!move || move.pressed) return;
      const keys = { prompt: KEYS.newPrompt, more: KEYS.follow, busy: undefined };
      const answer = await this.#press(
        () => (this.#move === move ? keys[this.#state] : undefined),
        (mark) => "followed" in mark,
      );
      move.pressed = answer !== undefined;
    });
  }

  /**
   * Waits for the line editor to be idle, sends the keys if there still are any, and returns the
   * shell's answer.
   */
  async #press(
    choose: () => string | undefined,
    isAnswer: (mark: Mark) => boolean,
  ): Promise<Mark | undefined> {
    const deadline = performance.now() + TIMEOUT_MS;
    for (let keys = choose(); keys && performance.now() < deadline; keys = choose()) {
      const waiting = new AbortController();
      const answer = this.nextMark(isAnswer, waiting.signal);
      const args = { seen: this.#received() };
      const { result: pressed } = await this.#channel.request("press", args, {
        body: Buffer.from(keys),
      });
      if (pressed) return answer;
      waiting.abort();
      await sleep(RETRY_MS);
    }
    return undefined;
  }

  #setCwd(cwd: string): void {
    if (cwd === this.cwd) return;
    this.cwd = cwd;
    this.#onMove(cwd);
  }
}

function isDirectoryName(text: string): boolean {
  return text.startsWith("/") && text.length <= LIMITS.pathChars;
}
