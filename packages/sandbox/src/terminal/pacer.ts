import { KIB } from "../shared/limits.ts";

const BYTES_PER_MS = (512 * KIB) / 1000;
/** Drawing one terminal may take this share of the worker's time. */
const CPU_SHARE = 0.1;
/** What a mark is charged, since each may cause a write to the database. */
const MS_PER_MARK = 2;
/** The most unused time that a quiet terminal can build up for a later burst. */
const BURST_MS = 1_000;
const MAX_DELAY_MS = 2_000;

export interface Work {
  bytes: number;
  marks: number;
  busyMs: number;
}

/** Says how long to hold back an acknowledgement, so that one terminal takes only its share. */
export class Pacer {
  #paidUntil = -Infinity;

  delayAfter({ bytes, marks, busyMs }: Work, now: number): number {
    const cost = Math.max(bytes / BYTES_PER_MS + marks * MS_PER_MARK, busyMs / CPU_SHARE);
    this.#paidUntil = Math.min(
      Math.max(this.#paidUntil, now - BURST_MS) + cost,
      now + MAX_DELAY_MS,
    );
    return Math.max(0, this.#paidUntil - now);
  }
}
