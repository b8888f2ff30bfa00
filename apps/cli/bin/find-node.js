import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const OLDEST = "24.12.0";

/** A Node that can run Shellyard: this one, or else the copy among the optional dependencies. */
export function findNode() {
  if (process.versions.node.localeCompare(OLDEST, "en", { numeric: true }) >= 0) {
    return process.execPath;
  }
  const require = createRequire(import.meta.url);
  const system = `${process.platform.replace("win32", "win")}-${process.arch}`;
  try {
    const name = system === "darwin-arm64" ? `node-bin-${system}` : `node-${system}`;
    const manifest = require.resolve(`${name}/package.json`);
    return join(dirname(manifest), require(manifest).bin.node);
  } catch {
    throw new Error(
      `Shellyard needs Node ${OLDEST} or later, and found no copy of its own for ${system}. ` +
        "Upgrade Node, or install Shellyard again with its optional dependencies.",
    );
  }
}
