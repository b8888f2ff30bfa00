#!/usr/bin/env node
// What npm puts on the PATH. It is JavaScript, because it must run on Node 20 to find Node 24.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findNode } from "./find-node.js";

try {
  const node = findNode();
  const main = entryPoint("../src/main.ts", "cli");
  if (node === process.execPath) await import(main.href);
  else await runWith(node, main);
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}

/** The source in a checkout, and the bundle in the package. */
function entryPoint(source, name) {
  const places = [source, `../../../dist/${name}.js`].map((path) => new URL(path, import.meta.url));
  const found = places.find(existsSync);
  if (found) return found;
  throw new Error("Shellyard was not built. Install it again, and let npm run its scripts.");
}

/** Runs the program in another Node, and passes for it: the same signals, the same end. */
async function runWith(node, main) {
  const preload = entryPoint("../src/start/stop-with-parent.ts", "stop-with-parent");
  const args = ["--import", preload.href, fileURLToPath(main), ...process.argv.slice(2)];
  const child = spawn(node, args, { stdio: ["inherit", "inherit", "inherit", "ipc"] });
  // On Windows the console tells the child itself, and `kill` would end it outright.
  const pass = (signal) => process.platform === "win32" || child.kill(signal);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, pass);

  const [code, signal] = await once(child, "exit").catch((error) => {
    throw new Error(`${node} does not run here (${error.code}). Install Node 24 or later.`);
  });
  process.exitCode = code ?? 1;
  if (signal) process.off(signal, pass).kill(process.pid, signal);
}
