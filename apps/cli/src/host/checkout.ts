import { join } from "node:path";

/** The path of one of Shellyard's own files, given from the root of the checkout. */
export function checkoutPath(...parts: string[]): string {
  return join(import.meta.dirname, "../../../..", ...parts);
}
