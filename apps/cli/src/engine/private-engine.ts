import { spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { type FileHandle, mkdir, open, readFile, writeFile } from "node:fs/promises";
import { userInfo } from "node:os";
import { join } from "node:path";
import { checkoutPath } from "../host/checkout.ts";
import { FixableError } from "../host/fixable.ts";
import { isInstalled } from "../host/programs.ts";
import { type Launch, waitUntil } from "../host/progress.ts";
import { installPackages, runAsRoot } from "../host/root.ts";
import { userFolder } from "../host/user-folders.ts";
import { engineFault } from "./probe.ts";

// One engine serves all of a user's labs and test runs, so that each image is built once.
// infra/engine.sh runs it for as long as somebody holds a shared lock on users.lock.
const cache = join(userFolder("cache"), "engine");
const usersLock = join(cache, "users.lock");
const engineLock = join(cache, "engine.lock");
// Not in the cache, because the path of a socket is limited to about 100 bytes.
const runFolder = `/run/shellyard-${hash("sha256", cache).slice(0, 8)}`;

export const PRIVATE_ENGINE = `unix://${runFolder}/docker.sock`;

/** Keeps the private engine running, for as long as any process has `fd` open. */
export interface EngineHold extends AsyncDisposable {
  fd: number;
}

/** Joins the user's private engine, installing and starting it if need be. */
export async function holdPrivateEngine(launch: Launch): Promise<EngineHold> {
  if (!isInstalled("dockerd")) await installPackages("a Docker engine", ["docker.io"], launch);
  await mkdir(cache, { recursive: true, mode: 0o700 });
  await writeFile(engineLock, "", { flag: "a" });
  const lock = await open(usersLock, "a");
  try {
    await flock(["--shared", "3"], lock);
    if (await engineFault(PRIVATE_ENGINE)) await startEngine(launch);
  } catch (error) {
    await release(lock);
    throw error;
  }
  return { fd: lock.fd, [Symbol.asyncDispose]: () => release(lock) };
}

async function startEngine(launch: Launch): Promise<void> {
  const { uid, gid } = userInfo();
  await runAsRoot(
    {
      purpose: "start a private Docker engine",
      title: "Starting a Docker engine",
      otherwise: "Start an engine that you may use and set DOCKER_HOST",
      command: ["bash", checkoutPath("infra/engine.sh"), cache, runFolder, `${uid}`, `${gid}`],
    },
    launch,
  );
  const answers = async () => !(await engineFault(PRIVATE_ENGINE));
  const hasExited = () => flock(["--nonblock", "--shared", engineLock, "true"]);
  const settled = async () => (await answers()) || (await hasExited());
  await waitUntil(settled, { seconds: 90, signal: launch.signal });
  if (await answers()) return;

  const log = join(cache, "engine.log");
  const lastLine = (await readFile(log, "utf8")).trim().split("\n").at(-1);
  throw new FixableError(
    `The Docker engine did not start: "${lastLine}".`,
    `See ${log}, or set DOCKER_HOST to another engine.`,
  );
}

/** Lets go of the engine and, if we were its last user, waits until it has stopped. */
async function release(lock: FileHandle): Promise<void> {
  await lock.close();
  const isUnheld = await flock(["--nonblock", "--exclusive", usersLock, "true"]);
  // If it is held, then by other users, who do not delay us, or by the script as it stops.
  await flock(["--shared", "--timeout", "60", isUnheld ? engineLock : usersLock, "true"]);
}

/** Runs flock(1). A lock on descriptor 3 stays with `file` after the program has exited. */
async function flock(args: string[], file?: FileHandle): Promise<boolean> {
  const child = spawn("flock", args, {
    stdio: ["ignore", "ignore", "inherit", file?.fd ?? "ignore"],
    detached: true,
  });
  const [code] = await once(child, "exit");
  return code === 0;
}
