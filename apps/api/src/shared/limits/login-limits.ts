import { hash } from "node:crypto";
import type { Bus } from "@shellyard/bus";
import { normalLogin } from "@shellyard/db";
import pLimit from "p-limit";
import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";
import { RateLimitError } from "./rate-limit-error.ts";

const MINUTE = 60;
const DAY = 24 * 60 * MINUTE;

/** Wrong passwords allowed in so many seconds. A right one is never counted. */
const WRONG_PASSWORDS = {
  /** For one login from one address. */
  pair: { points: 10, duration: 5 * MINUTE },
  /** For one login from all addresses. */
  login: { points: 50, duration: 60 * MINUTE },
  /** From one address, which a whole campus may share. */
  address: { points: 1_000, duration: 15 * MINUTE },
};
const FAMILIAR_SECONDS = 14 * DAY;
const MAX_WAITING = 2_000;

/** Stops the guessing of passwords, without slowing a class or letting anyone lock it out. */
export class LoginLimits {
  // Attempts go a few at a time, so that a burst cannot all pass before its failures are counted.
  readonly #queue = pLimit(3);
  readonly #failures: Record<keyof typeof WRONG_PASSWORDS, RateLimiterRedis>;
  readonly #successes: RateLimiterRedis;

  constructor(bus: Bus) {
    const counter = (name: string, limit: { points: number; duration: number }) =>
      new RateLimiterRedis({
        ...limit,
        storeClient: bus.redis,
        keyPrefix: bus.key(`logins:${name}`),
        // While Redis is away, each process counts for itself.
        rejectIfRedisNotReady: true,
        insuranceLimiter: new RateLimiterMemory(limit),
      });
    this.#failures = {
      pair: counter("pair", WRONG_PASSWORDS.pair),
      login: counter("login", WRONG_PASSWORDS.login),
      address: counter("address", WRONG_PASSWORDS.address),
    };
    this.#successes = counter("familiar", { points: 1, duration: FAMILIAR_SECONDS });
  }

  /** Runs `check` unless too many attempts have failed. Its `undefined` is a wrong password. */
  async attempt<User>(
    { login, address }: { login: string; address: string },
    check: () => Promise<User | undefined>,
    isRight: (user: User) => boolean = () => true,
  ): Promise<User | undefined> {
    if (this.#queue.pendingCount >= MAX_WAITING) {
      throw new RateLimitError("Very many people are logging in. Try again in a few seconds.", 5);
    }
    // Hashed, because people type their password into the login box.
    const who = hash("sha256", normalLogin(login), "base64url");
    const keys = { pair: `${who}:${address}`, login: who, address };
    const scopes = ["pair", "login", "address"] as const;

    return this.#queue(async () => {
      // Others' wrong guesses do not lock out someone who has logged in from this address before.
      const familiar = await this.#successes.get(keys.pair);
      const binding = familiar ? (["pair"] as const) : scopes;
      await Promise.all(binding.map((scope) => refuseIfSpent(this.#failures[scope], keys[scope])));

      const user = await check();
      await Promise.all(
        user && isRight(user)
          ? [
              this.#failures.pair.delete(keys.pair),
              this.#successes.set(keys.pair, 1, FAMILIAR_SECONDS),
            ]
          : scopes.map((scope) => this.#failures[scope].penalty(keys[scope])),
      );
      return user;
    });
  }
}

/**
 * An account that was set aside can be opened with a login that is now someone else's. Such a success
 * still counts as a wrong guess, or its holder could reset the other's count between guesses.
 */
export function isOwnerOf(login: string): (user: { login: string }) => boolean {
  return (user) => user.login === normalLogin(login);
}

async function refuseIfSpent(counter: RateLimiterRedis, key: string): Promise<void> {
  const count = await counter.get(key);
  if (!count || count.remainingPoints > 0) return;
  const seconds = Math.max(1, Math.ceil(count.msBeforeNext / 1_000));
  const wait = seconds > MINUTE ? `${Math.ceil(seconds / MINUTE)} minutes` : "a minute";
  throw new RateLimitError(
    `There have been too many wrong passwords. Try again in ${wait}.`,
    seconds,
  );
}
