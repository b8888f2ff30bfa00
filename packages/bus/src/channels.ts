import { Redis } from "ioredis";
import { pack, unpack } from "msgpackr";
import { tlsOptions } from "./connection.ts";

export interface BusOptions {
  url: string;
  /** Prefixes every key and channel, so that labs can share a Redis. */
  labId: string;
  onError(error: unknown): void;
}

export type Unsubscribe = () => void;
type Listener = (message: never) => void;

/**
 * Publish and subscribe over two Redis connections. Delivery is best effort: Postgres is the truth,
 * and whoever listens here also checks there.
 */
export class Channels {
  readonly redis: Redis;
  readonly options: BusOptions;
  readonly #subscriber: Redis;
  readonly #topics = new Map<string, { listeners: Set<Listener>; subscribed: Promise<unknown> }>();
  readonly #gapListeners = new Set<() => void>();

  constructor(options: BusOptions) {
    this.options = options;
    const connection = {
      ...tlsOptions(options.url),
      // Commands fail quickly while Redis is away, so that no request hangs on it.
      maxRetriesPerRequest: 2,
      commandTimeout: 10_000,
      retryStrategy: (attempt: number) => Math.min(attempt * 100, 1_000),
    };
    this.redis = new Redis(options.url, connection).on("error", options.onError);
    this.#subscriber = new Redis(options.url, connection).on("error", options.onError);
    this.#subscriber.on("messageBuffer", (channel: Buffer, payload: Buffer) => {
      this.#deliver(channel.toString(), payload);
    });
    // A subscription made during an outage is not among those that ioredis restores.
    this.#subscriber.on("ready", () => {
      if (this.#topics.size === 0) return;
      this.#subscriber.subscribe(...this.#topics.keys()).catch(options.onError);
    });
    this.#subscriber.once("ready", () =>
      this.#subscriber.on("ready", () => {
        for (const listener of [...this.#gapListeners]) listener();
      }),
    );
  }

  /** Calls `listener` whenever Redis is back after a break, in which messages may have been lost. */
  onGap(listener: () => void): Unsubscribe {
    this.#gapListeners.add(listener);
    return () => void this.#gapListeners.delete(listener);
  }

  key(name: string): string {
    return `${this.options.labId}:${name}`;
  }

  /** Resolves to whether anyone was listening. Never rejects. */
  async publish<Message>(name: string, message: Message): Promise<boolean> {
    try {
      // What a class publishes in one turn of the event loop goes out in one write.
      const { stream } = this.redis;
      stream?.cork();
      setImmediate(() => stream?.uncork());
      return (await this.redis.publish(this.key(name), pack(message))) > 0;
    } catch (error) {
      this.options.onError(error);
      return false;
    }
  }

  /** Resolves once Redis has the subscription, or is known to be away. Never rejects. */
  async subscribe<Message>(
    name: string,
    listener: (message: Message) => void,
  ): Promise<Unsubscribe> {
    const channel = this.key(name);
    const topic = this.#topics.get(channel) ?? {
      listeners: new Set<Listener>(),
      subscribed: this.#subscriber.subscribe(channel).catch(this.options.onError),
    };
    this.#topics.set(channel, topic);
    topic.listeners.add(listener);
    await topic.subscribed;
    return () => {
      if (!topic.listeners.delete(listener) || topic.listeners.size > 0) return;
      this.#topics.delete(channel);
      this.#subscriber.unsubscribe(channel).catch(() => {});
    };
  }

  close(): void {
    this.redis.disconnect();
    this.#subscriber.disconnect();
  }

  #deliver(channel: string, payload: Buffer): void {
    for (const listener of this.#topics.get(channel)?.listeners ?? []) {
      try {
        listener(unpack(payload) as never);
      } catch (error) {
        this.options.onError(error);
      }
    }
  }
}
