import { FixableError } from "../host/fixable.ts";
import type { Launch } from "../host/progress.ts";
import { holdPrivateEngine, PRIVATE_ENGINE } from "./private-engine.ts";
import { engineFault } from "./probe.ts";
import { usualHosts } from "./usual-hosts.ts";

/** A Docker engine that answers, and goes on doing so until this is disposed of. */
export interface Engine extends AsyncDisposable {
  /** Its address, as in DOCKER_HOST. */
  host: string;
  /** A child process that inherits this descriptor keeps the engine up too. */
  fd?: number;
}

/** Uses the engine at `dockerHost`, or else one that is running, or else a private one. */
export async function acquireEngine(
  dockerHost: string | undefined,
  launch: Launch,
): Promise<Engine> {
  const host = await findEngine(dockerHost);
  if (host && host !== PRIVATE_ENGINE) return { host, [Symbol.asyncDispose]: async () => {} };
  if (process.platform !== "linux") {
    throw new FixableError(
      "No Docker engine is running.",
      "Start Docker Desktop, or set DOCKER_HOST.",
    );
  }
  return { host: PRIVATE_ENGINE, ...(await holdPrivateEngine(launch)) };
}

/** The address of the engine to use, if one is running. Starts nothing. */
async function findEngine(dockerHost: string | undefined): Promise<string | undefined> {
  const own = process.platform === "linux" ? [PRIVATE_ENGINE] : [];
  for (const host of dockerHost ? [dockerHost] : [...own, ...usualHosts()]) {
    const fault = await engineFault(host);
    if (!fault) return host;
    // Starting a second engine would not help: it would remove the first one's network bridge.
    if (Object(fault.cause).code === "EACCES") {
      const fix =
        process.platform === "linux"
          ? "Run `sudo usermod -aG docker $USER` and log in again."
          : "Start Docker Desktop as this user.";
      throw new FixableError(`You may not use the Docker engine at ${host}.`, fix);
    }
    if (dockerHost) {
      throw new FixableError(
        fault.message.replace(/\.?$/, "."),
        "Correct DOCKER_HOST, or unset it.",
      );
    }
  }
  return undefined;
}
