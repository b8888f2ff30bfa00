// Builds the package, for `npm pack` and for an install from a git URL. It is JavaScript, because
// npm runs it with the machine's own Node, and in a fresh clone that may be Node 20.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { findNode } from "../../apps/cli/bin/find-node.js";
import { unlinkTemporaryClone } from "./global-from-git.js";

const { INIT_CWD, npm_command, npm_execpath, PATH } = process.env;
// npm also runs this after installing a checkout's own dependencies, when no package is wanted.
const isPlainInstall = ["install", "ci"].includes(npm_command) && INIT_CWD === process.cwd();

if (!isPlainInstall) {
  unlinkTemporaryClone();
  if (!existsSync("node_modules/.package-lock.json")) installDependencies();
  const node = findNode();
  const env = {
    PATH: dirname(node) + delimiter + PATH,
    npm_config_global: "false",
    TURBO_TELEMETRY_DISABLED: "1",
  };
  const tasks = ["build", "bundle"];
  run([node, "node_modules/turbo/bin/turbo", "run", ...tasks, "--output-logs=errors-only"], env);
}

function installDependencies() {
  const all = ["--include=dev", "--include=optional", "--no-dry-run", "--global=false"];
  const quietly = ["--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  run([process.execPath, npm_execpath, "install", ...all, ...quietly]);
}

function run([program, ...args], env = {}) {
  // Standard output is for `npm pack`, which prints the tarball's name there.
  const options = { env: { ...process.env, ...env }, stdio: ["ignore", 2, 2] };
  const { status, error } = spawnSync(program, args, options);
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}
