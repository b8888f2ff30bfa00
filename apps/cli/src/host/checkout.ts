import { existsSync } from "node:fs";
import { join } from "node:path";

/** The path of one of Shellyard's own files. The package keeps them where a checkout does. */
export function checkoutPath(...parts: string[]): string {
  return join(import.meta.dirname, "../../../..", ...parts);
}

/** False in the installed package, which has a bundle in place of the sources. */
export const isCheckout = existsSync(checkoutPath("apps/cli/src/main.ts"));

/** The files that Node is started with. Each is in the bundle, as `dist/NAME.js`. */
export const ENTRY_POINTS = {
  cli: "apps/cli/src/main.ts",
  api: "apps/api/src/main.ts",
  worker: "apps/worker/src/main.ts",
  "stop-with-parent": "apps/cli/src/start/stop-with-parent.ts",
};

export function entryPoint(name: keyof typeof ENTRY_POINTS): string {
  return checkoutPath(`dist/${name}.js`);
}
