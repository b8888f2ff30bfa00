/**
 * While Postgres is away, every worker's lease runs out. The first one back must not take the others
 * for dead: their sandboxes hold all the work that could not be saved meanwhile.
 */
export class OutageGrace {
  readonly #leaseMs: number;
  #renewedAt: number;
  #until: number;

  constructor(leaseMs: number, now: number) {
    this.#leaseMs = leaseMs;
    this.#renewedAt = now;
    this.#until = now;
  }

  /** Notes that this worker has renewed its lease, and says whether the others have had time to. */
  mayEvictAfterRenewal(now: number): boolean {
    if (now - this.#renewedAt > this.#leaseMs / 2) this.#until = now + this.#leaseMs;
    this.#renewedAt = now;
    return now >= this.#until;
  }
}
