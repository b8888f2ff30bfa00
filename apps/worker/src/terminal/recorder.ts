import pLimit from "p-limit";
import { repeat } from "../repeat.ts";
import type { Desk } from "../sessions/desk.ts";
import { Recording } from "./recording.ts";

const BATCH_MS = 2_000;

/**
 * Records what a terminal shows, and goes on in a new recording when one is full. It is never given
 * the input, so it cannot hold a password.
 */
export class Recorder {
  readonly #desk: Desk;
  readonly #oneAtATime = pLimit(1);
  #current: Recording;
  /** A full recording whose last frames are not stored yet. */
  #previous: Recording | undefined;

  constructor(desk: Desk, closing: AbortSignal) {
    const { terminal } = desk.sandbox;
    this.#desk = desk;
    this.#current = new Recording(desk);
    terminal.on("output", (bytes) => this.#current.add((cast, ms) => cast.output(ms, bytes)));
    terminal.on("resize", ({ cols, rows }) =>
      this.#current.add((cast, ms) => cast.resize(ms, cols, rows)),
    );
    terminal.on("command", ({ command }) =>
      this.#current.add((cast, ms) => cast.mark(ms, command)),
    );
    void repeat(BATCH_MS, closing, () => this.save(), desk.services.report);
  }

  /** Stores the frames so far. */
  save(): Promise<void> {
    return this.#oneAtATime(async () => {
      await this.#current.save();
      if (this.#current.isFull && !this.#previous) {
        this.#previous = this.#current;
        this.#current = new Recording(this.#desk);
      }
      await this.#previous?.save();
      this.#previous = undefined;
    });
  }
}
