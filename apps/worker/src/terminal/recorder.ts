import type { Terminal } from "@shellyard/sandbox";
import pLimit from "p-limit";
import { repeat } from "../services/repeat.ts";
import type { SessionContext } from "../session-context/session-context.ts";
import { Recording } from "./recording.ts";

const BATCH_MS = 2_000;

/**
 * Records what each terminal shows, and goes on in a new recording when one is full. It is never
 * given the input, so it cannot hold a password.
 */
export class Recorder {
  readonly #context: SessionContext;
  readonly #oneAtATime = pLimit(1);
  readonly #current = new Map<Terminal, Recording>();
  /** Recordings that are full, or whose terminal has closed, with last frames not stored yet. */
  readonly #finished = new Set<Recording>();

  constructor(context: SessionContext, closing: AbortSignal) {
    this.#context = context;
    context.sandbox.terminals.each((terminal) => this.#follow(terminal));
    void repeat(BATCH_MS, closing, () => this.save(), context.services.report);
  }

  /** Stores the frames so far. */
  save(): Promise<void> {
    return this.#oneAtATime(async () => {
      for (const [terminal, recording] of [...this.#current]) {
        await recording.save();
        if (!recording.isFull || !this.#current.has(terminal)) continue;
        this.#finished.add(recording);
        this.#current.set(terminal, new Recording(this.#context, terminal));
      }
      for (const recording of this.#finished) {
        await recording.save();
        this.#finished.delete(recording);
      }
    });
  }

  #follow(terminal: Terminal): void {
    const add: Recording["add"] = (step) => this.#current.get(terminal)?.add(step);
    this.#current.set(terminal, new Recording(this.#context, terminal));
    terminal.on("output", (bytes) => add((cast, ms) => cast.output(ms, bytes)));
    terminal.on("resize", ({ cols, rows }) => add((cast, ms) => cast.resize(ms, cols, rows)));
    terminal.on("command", ({ command }) => add((cast, ms) => cast.mark(ms, command)));
    terminal.on("close", () => {
      const last = this.#current.get(terminal);
      if (last) this.#finished.add(last);
      this.#current.delete(terminal);
    });
  }
}
