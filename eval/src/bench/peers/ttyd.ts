import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "ws";
import { freePort } from "../lab/free-port.ts";
import { Terminal } from "../lab/terminal.ts";
import { until } from "../lab/until.ts";

const INPUT_AND_OUTPUT = "0";
const MISSING =
  "ttyd, the peer, is not on PATH. Get it with `micromamba create -p DIR -c conda-forge ttyd`, " +
  "and add DIR/bin to PATH.";

/** A bash on this machine behind ttyd, which is about the least that a web terminal can cost. */
export async function openTtyd(cleanUp: AsyncDisposableStack): Promise<Terminal> {
  const home = cleanUp.use(await mkdtempDisposable(join(tmpdir(), "shellyard-ttyd-")));
  const port = await freePort();
  // It serves a real shell, so only on loopback, at a path that nobody can guess, and to one client.
  const path = `/${crypto.randomUUID()}`;
  const flags = ["--interface", "127.0.0.1", "--port", `${port}`, "--base-path", path, "--once"];
  const ttyd = spawn("ttyd", [...flags, "--writable", "bash", "--norc"], {
    cwd: home.path,
    env: { PATH: process.env.PATH, HOME: home.path },
    stdio: "ignore",
  });
  await once(ttyd, "spawn").catch((cause) => Promise.reject(new Error(MISSING, { cause })));
  cleanUp.defer(() => void ttyd.kill());

  const url = `http://127.0.0.1:${port}${path}`;
  await until("ttyd", async () => {
    if (ttyd.exitCode !== null) throw new Error("ttyd would not start. It must be 1.7.4 or later.");
    return (await fetch(`${url}/token`).catch(() => undefined))?.ok ?? false;
  });
  const socket = new WebSocket(`${url}/ws`, "tty");
  const terminal = new Terminal(socket, INPUT_AND_OUTPUT);
  await once(socket, "open");
  cleanUp.defer(() => terminal.close());
  socket.send(JSON.stringify({ columns: 80, rows: 24 }));
  await terminal.works();
  return terminal;
}
