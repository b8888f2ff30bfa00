import type { Answer } from "@shellyard/protocol";

type Send = (question: string, answer: Answer) => Promise<unknown>;

const TYPING_PAUSE_MS = 500;
const RETRY_MS = 5_000;

/** A student's answers, each saved soon after it is given. One that fails is tried again. */
export class Drafts {
  /** Rises whenever there is something new to draw. */
  changes = 0;
  error: Error | null = null;
  readonly #send: Send;
  readonly #given = new Map<string, Answer>();
  readonly #unsaved = new Map<string, Answer>();
  readonly #listeners = new Set<() => void>();
  #saving: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(send: Send) {
    this.#send = send;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get(question: string): Answer | undefined {
    return this.#given.get(question);
  }

  isSaved(question: string): boolean {
    return !this.#unsaved.has(question);
  }

  set(question: string, answer: Answer): void {
    this.#given.set(question, answer);
    this.#unsaved.set(question, answer);
    this.#saveIn(typeof answer === "string" ? TYPING_PAUSE_MS : 0);
    this.#changed();
  }

  /** Resolves once every answer is saved. One save runs at a time, so the latest arrives last. */
  save(): Promise<void> {
    const saved = this.#saving.then(() => this.#sendEach());
    this.#saving = saved.catch(() => undefined);
    return saved;
  }

  /** Saves at once, without waiting for a save under way, because the page is closing. */
  sendNow(): void {
    clearTimeout(this.#timer);
    for (const [question, answer] of this.#unsaved) this.#send(question, answer).catch(() => {});
  }

  async #sendEach(): Promise<void> {
    const failures: Error[] = [];
    for (const [question, answer] of [...this.#unsaved]) {
      try {
        await this.#send(question, answer);
        if (this.#unsaved.get(question) === answer) this.#unsaved.delete(question);
      } catch (error) {
        failures.push(error as Error);
      }
    }
    this.error = failures[0] ?? null;
    this.#changed();
    if (!this.error) return;
    if (this.#listeners.size > 0) this.#saveIn(RETRY_MS);
    throw this.error;
  }

  #saveIn(ms: number): void {
    clearTimeout(this.#timer);
    // A failure is shown from `error`.
    this.#timer = setTimeout(() => this.save().catch(() => {}), ms);
  }

  #changed(): void {
    this.changes += 1;
    for (const listener of this.#listeners) listener();
  }
}
