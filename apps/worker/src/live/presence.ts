import { findStuck } from "@shellyard/agent";
import { type Presence, recentEvents, savePresence } from "@shellyard/db";
import { storable } from "@shellyard/protocol";
import type { TypedCommand } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { SessionContext } from "../session-context/session-context.ts";

type Typed = Parameters<typeof findStuck>[0][number];

/** Changes within this time are saved in one write. */
const GATHER_MS = 500;
/** How stale the row may be while nothing happens but keystrokes, or the passing of time. */
const REFRESH_MS = 5_000;
const KEPT_COMMANDS = 60;
const SHOWN_CHARS = 200;

/** Keeps a student's row of the live class up to date, at two writes a second at most. */
export class PresenceKeeper {
  readonly #context: SessionContext;
  #typed: Typed[] = [];
  #activeAt = new Date();
  #saved = "";
  #dueAt = Infinity;
  #timer: NodeJS.Timeout | undefined;
  readonly #oneAtATime = pLimit(1);
  readonly #closing: AbortSignal;

  constructor(context: SessionContext, closing: AbortSignal) {
    const { report } = context.services;
    this.#context = context;
    this.#closing = closing;
    context.sandbox.terminals.each((terminal) =>
      terminal.on("command", (command) => this.#add(command)),
    );
    void this.#recall()
      .catch(report)
      .then(() => this.#saveWithin(GATHER_MS));
  }

  /** Notes that the student is using this session. */
  touch(): void {
    this.#activeAt = new Date();
  }

  /** As `touch`, for a student who may have come from another exercise. The class shows it at once. */
  enter(): void {
    this.touch();
    this.#saveWithin(GATHER_MS);
  }

  #add(command: TypedCommand): void {
    this.#typed = [...this.#typed.slice(1 - KEPT_COMMANDS), { ...command, at: new Date() }];
    this.#saveWithin(GATHER_MS);
  }

  #saveWithin(ms: number): void {
    const dueAt = performance.now() + ms;
    if (dueAt >= this.#dueAt) return;
    this.#dueAt = dueAt;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), ms).unref();
  }

  /**
   * Loads the student's recent commands, so that one who was stuck still shows as stuck in a new
   * sandbox.
   */
  async #recall(): Promise<void> {
    const { services, session } = this.#context;
    const since = new Date();
    const events = await recentEvents(services.db, session.id, {
      types: ["command.finished"],
      limit: KEPT_COMMANDS,
    });
    const earlier = events.flatMap(({ type, data, at }) =>
      type === "command.finished" && data.actor === "student" ? { ...data, at: new Date(at) } : [],
    );
    this.#typed = [...earlier.filter(({ at }) => at < since), ...this.#typed];
  }

  #save(): void {
    if (this.#closing.aborted) return;
    this.#dueAt = Infinity;
    this.#saveWithin(REFRESH_MS);
    if (this.#oneAtATime.pendingCount > 0) return;
    this.#oneAtATime(() => this.#saveIfChanged()).catch(this.#context.services.report);
  }

  async #saveIfChanged(): Promise<void> {
    const last = this.#typed.at(-1);
    const stuck = findStuck(this.#typed, new Date());
    const presence: Presence = {
      activeAt: this.#activeAt,
      command: last ? storable(last.command.slice(0, SHOWN_CHARS)) : null,
      exitCode: last?.exitCode ?? null,
      commandAt: last?.at ?? null,
      stuckReason: stuck?.reason ?? null,
      stuckWeight: stuck?.weight ?? null,
    };
    const summary = JSON.stringify(presence);
    if (summary === this.#saved) return;
    const { services, session, journal } = this.#context;
    await savePresence(services.db, session, presence, journal.lease);
    this.#saved = summary;
  }
}
