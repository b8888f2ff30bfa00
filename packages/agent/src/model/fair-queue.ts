interface Waiter {
  admit(): void;
  onPlace(place: number): void;
}

/**
 * Lets a limited number of calls run, in order of arrival. A turn queues again for each of its
 * calls, so a long turn takes its share and no more.
 */
export class FairQueue {
  #free: number;
  readonly #waiting: Waiter[] = [];

  constructor(limit: number) {
    this.#free = limit;
  }

  /** `onPlace` hears 1 when the call is next, and 0 when a call that had to wait begins. */
  async run<T>(
    call: () => Promise<T>,
    signal?: AbortSignal,
    onPlace: (place: number) => void = () => {},
  ): Promise<T> {
    signal?.throwIfAborted();
    if (this.#free > 0) this.#free--;
    else await this.#wait(signal, onPlace);
    try {
      return await call();
    } finally {
      this.#admitNext();
    }
  }

  #wait(signal: AbortSignal | undefined, onPlace: Waiter["onPlace"]): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#remove(this.#waiting.indexOf(waiter));
        reject(signal?.reason);
      };
      const admit = () => {
        signal?.removeEventListener("abort", leave);
        resolve();
        onPlace(0);
      };
      const waiter = { admit, onPlace };
      signal?.addEventListener("abort", leave, { once: true });
      onPlace(this.#waiting.push(waiter));
    });
  }

  #admitNext(): void {
    const next = this.#waiting[0];
    if (next) {
      this.#remove(0);
      next.admit();
    } else {
      this.#free++;
    }
  }

  #remove(index: number): void {
    this.#waiting.splice(index, 1);
    for (const [offset, waiter] of this.#waiting.slice(index).entries()) {
      waiter.onPlace(index + offset + 1);
    }
  }
}
