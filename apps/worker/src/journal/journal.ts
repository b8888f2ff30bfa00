import { setTimeout as sleep } from "node:timers/promises";
import { appendEvent, type Lease, LeaseLost } from "@shellyard/db";
import type { LiveSignal, NewEvent, SessionEvent } from "@shellyard/protocol";
import pLimit from "p-limit";
import type { Services } from "../services/services.ts";

/**
 * A sandbox can report commands faster than Postgres stores them. Past this backlog, they are
 * dropped.
 */
const MAX_BACKLOG = 5_000;
/** Long enough for Postgres to restart. All later writes wait meanwhile, to keep their order. */
const TIMEOUT_MS = 30_000;
const RETRY_MS = 500;

/** Writes one session's events in the order given, and tells its open pages. */
export class Journal {
  readonly lease: Lease;
  readonly #services: Services;
  readonly #inOrder = pLimit(1);

  constructor(services: Services, lease: Lease) {
    this.#services = services;
    this.lease = lease;
  }

  /** Resolves once the event is stored. */
  record(event: NewEvent): Promise<void> {
    return this.write(() => appendEvent(this.#services.db, this.lease, event));
  }

  /**
   * Records an event that no caller waits for. Nothing else would resend it, so it is retried
   * during an outage.
   */
  note(event: NewEvent): void {
    if (this.#inOrder.pendingCount >= MAX_BACKLOG) return;
    const deadline = Date.now() + TIMEOUT_MS;
    this.write(() => this.#appendBy(deadline, event)).catch(this.#services.report);
  }

  /** Runs a query that appends to the log: the event that it returns, or any number of them. */
  write(query: () => Promise<SessionEvent> | Promise<void>): Promise<void> {
    return this.#inOrder(async () => {
      const event = await query();
      if (event) this.#services.metrics.count(event);
      const news = event ? ({ kind: "event", event } as const) : ({ kind: "logged" } as const);
      this.#services.bus.news.publish(this.lease.sessionId, news);
    });
  }

  /** Runs a query that adds nothing to the log, after the events so far are stored. */
  inOrder<Result>(query: () => Promise<Result>): Promise<Result> {
    return this.#inOrder(query);
  }

  announce(signal: LiveSignal): void {
    this.#services.bus.news.publish(this.lease.sessionId, { kind: "live", signal });
  }

  async #appendBy(deadline: number, event: NewEvent): Promise<SessionEvent> {
    for (;;) {
      try {
        return await appendEvent(this.#services.db, this.lease, event);
      } catch (error) {
        if (error instanceof LeaseLost || Date.now() >= deadline) throw error;
        await sleep(RETRY_MS);
      }
    }
  }
}
