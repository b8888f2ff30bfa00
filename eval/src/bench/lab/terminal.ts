import type { WebSocket } from "ws";

const TIMEOUT_MS = 120_000;
const KEPT_CHARS = 4_096;
const PROMPT = /[$#] $/;
/** A drawn screen may end in a cursor movement, so its prompt is not quite at the end. */
const FIRST_PROMPT = /[$#]/;

/** A shell behind a WebSocket: the lab's, or ttyd's, which puts a type before each frame. */
export class Terminal {
  /** Bytes of output so far. */
  received = 0;
  readonly #socket: WebSocket;
  readonly #prefix: string;
  #shown = "";
  #onOutput = (): void => {};

  constructor(socket: WebSocket, prefix = "") {
    this.#socket = socket;
    this.#prefix = prefix;
    socket.on("message", (frame: Buffer, isBinary) => {
      const text = frame.toString("latin1", Math.max(0, frame.length - KEPT_CHARS));
      if (!isBinary || !text.startsWith(prefix)) return;
      this.received += frame.length;
      this.#shown = (this.#shown + text.slice(prefix.length)).slice(-KEPT_CHARS);
      this.#onOutput();
    });
  }

  /** Waits for the first prompt, and then for the output of a command, here or on another host. */
  async works(host?: string): Promise<void> {
    await this.#shows((shown) => FIRST_PROMPT.test(shown));
    this.send(`${host ? `ssh ${host} ` : ""}echo $((6 * 7))\r`);
    await this.#shows((shown) => shown.includes("42\r\n") && PROMPT.test(shown));
  }

  /** Types one character, and returns the milliseconds until its echo. */
  async press(key: string): Promise<number> {
    const began = performance.now();
    this.send(key);
    return (await this.#shows((shown) => shown.includes(key))) - began;
  }

  /** Ends the line, and returns the milliseconds until the next prompt. */
  async enter(text = ""): Promise<number> {
    const began = performance.now();
    this.send(`${text}\r`);
    return (await this.#shows((shown) => shown.includes("\n") && PROMPT.test(shown))) - began;
  }

  send(keys: string): void {
    this.#shown = "";
    this.#socket.send(Buffer.from(this.#prefix + keys));
  }

  close(): void {
    this.#socket.terminate();
  }

  /** The time at which the output since the last keys passed the test. */
  #shows(test: (shown: string) => boolean): Promise<number> {
    return new Promise((resolve, reject) => {
      const giveUp = () =>
        reject(new Error(`A terminal stopped at ${JSON.stringify(this.#shown)}`));
      const timer = setTimeout(giveUp, TIMEOUT_MS);
      this.#onOutput = () => {
        if (!test(this.#shown)) return;
        resolve(performance.now());
        clearTimeout(timer);
        this.#onOutput = () => {};
      };
      this.#onOutput();
    });
  }
}
