import { freemem, totalmem } from "node:os";

/** A little more than an idle sandbox takes. */
const BYTES_A_PLACE = 12 * 2 ** 20;
/**
 * The shares of the memory that the pool leaves to students at work, and to a local model. They
 * differ so that the pool does not follow every small change.
 */
const LEFT_FREE = { growing: 0.3, keeping: 0.25 };

/** How many more idle sandboxes fit in this machine's memory. Negative if it has too many. */
export function placesInSpareMemory(): number {
  // Elsewhere the sandboxes are in a virtual machine, whose size already bounds the capacity.
  if (process.platform !== "linux") return Infinity;
  const beyond = (share: number): number => (freemem() - share * totalmem()) / BYTES_A_PLACE;
  return Math.floor(
    Math.max(0, beyond(LEFT_FREE.growing)) + Math.min(0, beyond(LEFT_FREE.keeping)),
  );
}
