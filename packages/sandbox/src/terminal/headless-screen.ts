// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are the subject.
import type { Screen, TerminalSize } from "../shared/types.ts";
import { Emulator } from "./emulator.ts";

/** Three bytes can repaint every cell, so the time is checked often. */
const SLICE_BYTES = 64;
/** Past this much drawing between two calls of `takeBusyMs`, output is passed on but not drawn. */
const MAX_BUSY_MS = 100;
/** Smaller amounts of output are drawn later, so that drawing does not delay a key's echo. */
const BATCH_BYTES = 512;
const TAIL_BYTES = 512;
/** An escape sequence or a UTF-8 character that lacks its end, in text with one byte a character. */
const UNFINISHED =
  /(?:\x1b(?:\[[0-?]*[ -/]*|[\]P][^\x07\x1b]*\x1b?|[ -/]*)|[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

/** What the student's terminal shows, kept for viewers who attach later. It answers no queries. */
export class HeadlessScreen {
  /** How many bytes have been written. */
  offset = 0;
  /** The processor time that drawing has taken since `takeBusyMs`. */
  busyMs = 0;
  #size: TerminalSize;
  #emulator: Emulator;
  #tail = "";
  #undrawn = "";

  constructor(cols: number, rows: number) {
    this.#size = { cols, rows };
    this.#emulator = new Emulator(cols, rows);
  }

  get size(): TerminalSize {
    return this.#size;
  }

  write(bytes: Buffer): void {
    this.offset += bytes.length;
    this.#undrawn += bytes.toString("latin1");
    if (this.#undrawn.length >= BATCH_BYTES) this.#draw();
  }

  takeBusyMs(): number {
    const { busyMs } = this;
    this.busyMs = 0;
    return busyMs;
  }

  resize(cols: number, rows: number): void {
    this.#draw();
    this.#size = { cols, rows };
    this.#guarded((emulator) => emulator.resize(cols, rows));
  }

  capture(): Screen {
    this.#draw();
    const drawing = Buffer.from(this.#guarded((emulator) => emulator.serialize()) ?? "");
    // The output that follows the screen will finish this.
    const unfinished = Buffer.from(UNFINISHED.exec(this.#tail)?.[0] ?? "", "latin1");
    return { bytes: Buffer.concat([drawing, unfinished]), offset: this.offset, ...this.#size };
  }

  #draw(): void {
    const bytes = Buffer.from(this.#undrawn, "latin1");
    this.#tail = (this.#tail + this.#undrawn).slice(-TAIL_BYTES);
    this.#undrawn = "";
    let before = threadMs();
    for (let start = 0; start < bytes.length && this.busyMs < MAX_BUSY_MS; start += SLICE_BYTES) {
      this.#guarded((emulator) => emulator.write(bytes.subarray(start, start + SLICE_BYTES)));
      const now = threadMs();
      this.busyMs += now - before;
      before = now;
    }
  }

  /** If some output makes xterm throw, lose the kept screen rather than crash the worker. */
  #guarded<Result>(use: (emulator: Emulator) => Result): Result | undefined {
    try {
      return use(this.#emulator);
    } catch {
      this.#emulator = new Emulator(this.#size.cols, this.#size.rows);
      return undefined;
    }
  }
}

/** Measure processor time: on a busy host, elapsed time would include that of other processes. */
function threadMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}
