import type { Bus } from "@shellyard/bus";
import { LIMITS, plural } from "@shellyard/protocol";
import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";
import { RateLimitError } from "./rate-limit-error.ts";

const TRIES = { points: LIMITS.accessCodeTries, duration: 5 * 60 };

/** Stops the guessing of access codes. It counts by student, so nobody can lock a class out. */
export class AccessCodeLimits {
  readonly #tries: RateLimiterRedis;

  constructor(bus: Bus) {
    this.#tries = new RateLimiterRedis({
      ...TRIES,
      storeClient: bus.redis,
      keyPrefix: bus.key("access-codes"),
      // While Redis is away, each process counts for itself.
      rejectIfRedisNotReady: true,
      insuranceLimiter: new RateLimiterMemory(TRIES),
    });
  }

  /** Counts a try before it is judged, so that a burst cannot all pass. Throws past the limit. */
  async count(userId: string, assignmentId: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.#tries.penalty(`${userId}:${assignmentId}`);
    if (consumedPoints <= TRIES.points) return;
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1_000));
    const wait = plural(Math.ceil(seconds / 60), "minute");
    throw new RateLimitError(
      `There have been too many wrong codes. Try again in ${wait}.`,
      seconds,
    );
  }
}
