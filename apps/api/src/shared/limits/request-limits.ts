import { LIMITS } from "@shellyard/protocol";
import pLimit, { type LimitFunction } from "p-limit";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { RateLimitError } from "./rate-limit-error.ts";

/** What one user has under way. It is forgotten with their last request. */
interface Load {
  requests: number;
  transfers?: LimitFunction;
}

/**
 * Keeps a runaway script from taking this process from everyone else. It counts by user, because a
 * class shares an address, and in memory, so that no request waits for Redis or depends on it.
 */
export class RequestLimits {
  readonly #rate: RateLimiterMemory;
  readonly #loads = new Map<string, Load>();

  constructor(requestsAMinute: number) {
    this.#rate = new RateLimiterMemory({ points: requestsAMinute, duration: 60 });
  }

  /** Counts a request that has no user. */
  countAnonymous(address: string): Promise<void> {
    return this.#count(`address:${address}`, "Without a login, an address");
  }

  /** Serves a user's request, unless they have made too many or have too many under way. */
  async serve(userId: string, answer: () => Promise<void>): Promise<void> {
    await this.#count(userId, "A user");
    const load = this.#loads.get(userId) ?? { requests: 0 };
    if (load.requests >= LIMITS.requestsAtOnce) {
      throw new RateLimitError(`You have ${load.requests} requests under way. Let some finish.`, 1);
    }
    load.requests += 1;
    this.#loads.set(userId, load);
    try {
      await answer();
    } finally {
      load.requests -= 1;
      if (load.requests === 0) this.#loads.delete(userId);
    }
  }

  /** Queues a user's uploads and downloads, since each holds a whole file in memory. */
  transfer<Result>(userId: string, move: () => Promise<Result>): Promise<Result> {
    const load = this.#loads.get(userId) ?? { requests: 0 };
    load.transfers ??= pLimit(LIMITS.transfersAtOnce);
    return load.transfers(move);
  }

  async #count(key: string, who: string): Promise<void> {
    try {
      await this.#rate.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1_000));
      const most = `${who} may make ${this.#rate.points} requests a minute.`;
      throw new RateLimitError(`${most} Try again in ${seconds} s.`, seconds);
    }
  }
}
