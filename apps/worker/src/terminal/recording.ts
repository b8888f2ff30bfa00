import { randomUUID } from "node:crypto";
import { saveFrames } from "@shellyard/db";
import { LIMITS } from "@shellyard/protocol";
import type { Terminal } from "@shellyard/sandbox";
import type { SessionContext } from "../session-context/session-context.ts";
import { CastWriter } from "./cast-writer.ts";

type Step = (writer: CastWriter, ms: number) => void;

/** One asciicast, which begins with the screen as it is. */
export class Recording {
  readonly #context: SessionContext;
  readonly #terminal: number;
  readonly #id = randomUUID();
  readonly #startedAt = new Date();
  readonly #startMs = performance.now();
  readonly #writer = new CastWriter();
  readonly #firstSize: Terminal["size"];
  /** What happens while the first screen is being drawn has to come after it. */
  #early: Step[] | undefined = [];
  #chunks = 0;
  #bytes = 0;
  /** Frames stay here after a failed write, and are sent with the next one. */
  #unsaved = "";

  constructor(context: SessionContext, terminal: Terminal) {
    this.#context = context;
    this.#terminal = terminal.number;
    this.#firstSize = terminal.size;
    void terminal
      .screen()
      .then(({ bytes }) => this.#writer.output(0, bytes), context.services.report)
      .then(() => {
        const early = this.#early ?? [];
        this.#early = undefined;
        for (const step of early) this.add(step);
      });
  }

  get isFull(): boolean {
    return this.#bytes >= LIMITS.recordingBytes;
  }

  add(step: Step): void {
    if (this.#early) this.#early.push(step);
    else step(this.#writer, performance.now() - this.#startMs);
  }

  /** Stores the frames so far. */
  async save(): Promise<void> {
    const lines = this.#writer.take();
    // This bounds the worker's memory while Postgres is away.
    if (this.#unsaved.length < LIMITS.recordingBytes) this.#unsaved += lines;
    if (!this.#unsaved) return;
    const { services, session, journal } = this.#context;
    const recording = {
      id: this.#id,
      courseId: session.courseId,
      userId: session.userId,
      sessionId: session.id,
      terminal: this.#terminal,
      ...this.#firstSize,
      commands: this.#writer.commands,
      truncated: false,
      startedAt: this.#startedAt,
      endedAt: new Date(this.#startedAt.getTime() + this.#writer.lastMs),
    };
    const chunk = { number: this.#chunks, frames: this.#unsaved };
    await saveFrames(services.db, recording, chunk, journal.lease);
    this.#chunks++;
    this.#bytes += Buffer.byteLength(this.#unsaved);
    this.#unsaved = "";
  }
}
