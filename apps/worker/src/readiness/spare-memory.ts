import { freemem, totalmem } from "node:os";

/** A little more than an idle sandbox takes. */
const BYTES_A_PLACE = 12 * 2 ** 20;
/** The pool leaves this share of the memory to students at work, and to a local model. */
const LEFT_FREE = 0.25;

/** How many more idle sandboxes fit in this machine's memory. Negative if it has too many. */
export function placesInSpareMemory(): number {
  // Elsewhere the sandboxes are in a virtual machine, whose size already bounds the capacity.
  if (process.platform !== "linux") return Infinity;
  return Math.floor((freemem() - LEFT_FREE * totalmem()) / BYTES_A_PLACE);
}
