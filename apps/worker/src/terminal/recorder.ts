import { randomUUID } from "node:crypto";
import { saveFrames } from "@shellyard/db";
import type { Terminal } from "@shellyard/sandbox";
import pLimit from "p-limit";
import { repeat } from "../repeat.ts";
import type { Desk } from "../sessions/desk.ts";
import { Reel } from "./reel.ts";

const BATCH_MS = 2_000;

/** Records what a terminal shows. It is never given the input, so it cannot hold a password. */
export class Recorder {
  readonly #desk: Desk;
  readonly #id = randomUUID();
  readonly #startedAt = new Date();
  readonly #reel = new Reel();
  readonly #oneAtATime = pLimit(1);
  readonly #firstSize: Terminal["size"];
  #chunks = 0;
  /** Kept through a failed write, for the next. The reel's limit bounds it. */
  #unsaved = "";

  constructor(desk: Desk, closing: AbortSignal) {
    const { terminal } = desk.sandbox;
    const { report } = desk.services;
    const start = performance.now();
    const now = (): number => performance.now() - start;
    this.#desk = desk;
    this.#firstSize = terminal.size;

    // What happens while the first screen is being drawn has to come after it.
    let early: ((ms: number) => void)[] | undefined = [];
    const record = (step: (ms: number) => void): unknown =>
      early ? early.push(step) : step(now());
    terminal.on("output", (bytes) => record((ms) => this.#reel.output(ms, bytes)));
    terminal.on("resize", ({ cols, rows }) => record((ms) => this.#reel.resize(ms, cols, rows)));
    terminal.on("command", ({ command }) => record((ms) => this.#reel.mark(ms, command)));
    void terminal
      .screen()
      .then(({ bytes }) => this.#reel.output(0, bytes), report)
      .then(() => {
        for (const step of early ?? []) step(now());
        early = undefined;
      });
    void repeat(BATCH_MS, closing, () => this.save(), report);
  }

  /** Stores the frames so far. */
  save(): Promise<void> {
    return this.#oneAtATime(async () => {
      this.#unsaved += this.#reel.take();
      if (!this.#unsaved) return;
      const { services, session, journal } = this.#desk;
      const { commands, truncated, lastMs } = this.#reel;
      const recording = {
        id: this.#id,
        courseId: session.courseId,
        userId: session.userId,
        sessionId: session.id,
        ...this.#firstSize,
        commands,
        truncated,
        startedAt: this.#startedAt,
        endedAt: new Date(this.#startedAt.getTime() + lastMs),
      };
      const chunk = { number: this.#chunks, frames: this.#unsaved };
      await saveFrames(services.db, recording, chunk, journal.lease);
      this.#chunks++;
      this.#unsaved = "";
    });
  }
}
