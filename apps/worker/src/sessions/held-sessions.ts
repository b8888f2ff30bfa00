import {
  claimNextSession,
  type Lease,
  sessionsHeldBy,
  sessionsToAttend,
  vacancies,
} from "@shellyard/db";
import { placesOf } from "@shellyard/protocol";
import pLimit from "p-limit";
import type { Services } from "../services/services.ts";
import type { SessionContext } from "../session-context/session-context.ts";
import { LiveSession } from "./live-session.ts";
import { announceReady, provision, recover } from "./provision.ts";

/**
 * Docker is no faster with more starts at once, and students who wait can see their place in the
 * queue.
 */
const STARTS_AT_ONCE = 4;
/** Sessions move a few at a time, so that no student is long without a sandbox. */
const MOVES_AT_ONCE = 4;

/** The sessions that this worker holds, kept in step with what Postgres says that it holds. */
export class HeldSessions {
  readonly #services: Services;
  readonly #live = new Map<string, LiveSession>();
  /** Every session from its claim until its sandbox is gone. */
  readonly #lifetimes = new Map<Lease, Promise<void>>();
  /** The places that each of those takes, once its environment is known. Until then it counts as one. */
  readonly #places = new Map<Lease, number>();
  readonly #starting = new Set<Promise<unknown>>();
  /** `admit` and `reconcile` never overlap, so that neither sees the other half done. */
  readonly #exclusive = pLimit(1);
  #open = true;

  /** Whether the kernel confines the tutor's commands. Null until a sandbox has said. */
  landlock: boolean | null = null;
  /** Whether an administrator wants this worker empty. Undefined until Postgres has said. */
  drainAsked: boolean | undefined;

  /** How many sessions it has taken from the queue. */
  arrivals = 0;

  constructor(services: Services) {
    this.#services = services;
  }

  get capacity(): number {
    return this.#services.engine.answers ? this.#services.capacity : 0;
  }

  /** Whether this worker takes new work, given room. */
  get admitting(): boolean {
    return this.#open && this.drainAsked === false && this.capacity > 0;
  }

  /** How many more places this worker would give out. */
  get vacancies(): number {
    const taken = this.#lifetimes
      .keys()
      .reduce((sum, lease) => sum + (this.#places.get(lease) ?? 1), 0);
    return this.admitting ? Math.max(0, this.capacity - taken) : 0;
  }

  find(sessionId: string): LiveSession | undefined {
    const live = this.#live.get(sessionId);
    return live?.closing ? undefined : live;
  }

  /** Takes sessions from the front of the queue for as long as there is room. */
  admit(): Promise<void> {
    const { db, bus, builds, name } = this.#services;
    const hasRoom = (): boolean => this.vacancies > 0 && this.#starting.size < STARTS_AT_ONCE;
    return this.#exclusive(async () => {
      while (hasRoom()) {
        const places = this.#lifetimes.size > 0 ? this.vacancies : undefined;
        const lease = await claimNextSession(db, name, { places, building: builds.underWay });
        if (!lease) return;
        this.arrivals++;
        bus.news.publish(lease.sessionId, { kind: "logged" });
        this.#track(
          lease,
          provision(this.#services, lease, (wanted) => this.#reserve(lease, wanted)),
        );
      }
    });
  }

  /**
   * Drops the sessions that other workers now hold, and recovers those that Postgres assigns to
   * this worker but that are not running here.
   */
  reconcile(): Promise<void> {
    return this.#exclusive(async () => {
      const tracked = new Set([...this.#lifetimes.keys()].map((lease) => lease.sessionId));
      const live = [...this.#live.values()];
      const held = await sessionsHeldBy(this.#services.db, this.#services.name);
      const epochs = new Map(held.map((lease) => [lease.sessionId, lease.epoch]));
      for (const session of live) {
        const { sessionId, epoch } = session.context.journal.lease;
        if (epochs.get(sessionId) !== epoch) void session.abandon("destroy");
      }
      for (const lease of held) {
        if (this.#open && !tracked.has(lease.sessionId))
          this.#track(lease, recover(this.#services, lease));
      }
    });
  }

  /**
   * Polls Postgres for sessions with something pending, in case Redis lost the job that announced
   * it.
   */
  async attendAll(): Promise<void> {
    const { db, name, report } = this.#services;
    for (const { id, isToStop } of await sessionsToAttend(db, name)) {
      const session = this.find(id);
      // On a busy worker turns take longer, and reading all of each session again would add to that.
      const attending = session?.inTurn && !isToStop ? session.attendToTurn() : session?.attend();
      attending?.catch(report);
    }
  }

  /** If a drain is asked for, passes on a few sessions that are between turns and have a place to go. */
  async drain(): Promise<void> {
    if (!this.drainAsked || this.#live.size === 0) return;
    const { free, queued } = await vacancies(this.#services.db);
    const sessions = [...this.#live.values()];
    const leaving = sessions.filter((session) => session.closing).length;
    const places = Math.max(0, Math.min(free, MOVES_AT_ONCE) - queued - leaving);
    const movable = sessions.filter((session) => !session.closing && !session.inTurn);
    for (const session of movable.slice(0, places)) void session.move();
  }

  /** Takes no more sessions, and releases each one that it holds with `release`. */
  async close(release: (session: LiveSession) => Promise<void>): Promise<void> {
    this.#open = false;
    await this.#exclusive(() => Promise.all(this.#starting));
    await Promise.all([...this.#live.values()].map(release));
    await Promise.all(this.#lifetimes.values());
  }

  /** A session that is larger than the whole worker can still have it to itself. */
  #reserve(lease: Lease, places: number): boolean {
    this.#places.delete(lease);
    const taken = this.#places.values().reduce((sum, each) => sum + each, 0);
    if (taken > 0 && taken + places > this.capacity) return false;
    this.#places.set(lease, places);
    return true;
  }

  #track(lease: Lease, context: Promise<SessionContext | undefined>): void {
    const { metrics, report } = this.#services;
    const stopTimer = metrics.startSeconds.startTimer();
    const admitNext = (): void => void this.admit().catch(report);
    const starting = context.then((ready) => ready && this.#goLive(ready)).catch(report);
    this.#starting.add(starting);

    const lifetime = async (): Promise<void> => {
      const session = await starting;
      this.#starting.delete(starting);
      if (session) stopTimer();
      if (session) this.#places.set(lease, placesOf(session.context.sandbox.environment));
      // After a failed start, wait for the next round, so that a broken engine causes no busy loop.
      if (session) admitNext();
      await session?.closed;
      if (session && this.#live.get(lease.sessionId) === session)
        this.#live.delete(lease.sessionId);
      this.#lifetimes.delete(lease);
      this.#places.delete(lease);
      if (session) admitNext();
    };
    this.#lifetimes.set(lease, lifetime());
  }

  async #goLive(context: SessionContext): Promise<LiveSession> {
    const session = new LiveSession(context);
    // A session that we lost may come back to us before any round has noticed the loss.
    void this.#live.get(context.session.id)?.abandon("destroy");
    this.#live.set(context.session.id, session);
    this.landlock = context.sandbox.features.landlock;
    try {
      await announceReady(context);
      session.attend().catch(this.#services.report);
    } catch (error) {
      this.#services.report(error);
      // Keep the container, which may hold unsaved work. A later round recovers it if Postgres
      // still lists it, and otherwise removes it.
      void session.abandon("detach");
    }
    return session;
  }
}
