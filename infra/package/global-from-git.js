// `npm install --global git+URL` passes --global on to the install that prepares its temporary clone,
// which therefore links the clone in the package's place (https://github.com/npm/cli/issues/4148).
// Left so, the package would be unpacked into the clone and deleted with it.
//
// That install also replaces the folder into which npm is by then unpacking Node. A package that
// has `bundleDependencies` is unpacked before all others, which is why package.json names one.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

/** Puts an empty folder back where npm has linked its temporary clone. */
export function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix = "" } = process.env;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/shellyard");
  const isTemporary = basename(process.cwd()).startsWith("git-clone");
  if (!isTemporary || !existsSync(place) || realpathSync(place) !== realpathSync(".")) return;
  unlinkSync(place);
  mkdirSync(place);
}
