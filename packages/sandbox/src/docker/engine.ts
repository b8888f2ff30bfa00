import Docker from "dockerode";
import { SandboxError } from "../shared/errors.ts";

/** The minor number of the API that this code is written for: 1.41, that of Docker 20.10. */
const PREFERRED_API = 41;
const CONNECT_TIMEOUT_MS = 10_000;
const CALL_TIMEOUT_MS = 60_000;

/** A client for the engine at `address` (as in DOCKER_HOST), on an API version that it accepts. */
export async function connectEngine(address = process.env.DOCKER_HOST): Promise<Docker> {
  const where = address || "unix:///var/run/docker.sock";
  const options = parseAddress(where);
  const { ApiVersion, MinAPIVersion } = await new Docker({
    ...options,
    timeout: CONNECT_TIMEOUT_MS,
  })
    .version()
    .catch((cause: unknown) => {
      throw engineError(`Docker does not answer at ${where}`, cause);
    });
  return new Docker({ ...options, version: chooseApiVersion(MinAPIVersion, ApiVersion) });
}

export function chooseApiVersion(oldest: string | undefined, newest: string): string {
  const minor = (version: string) => Number(version.split(".")[1]);
  if (minor(newest) < PREFERRED_API) {
    throw new SandboxError(
      "engine",
      `Docker's API ${newest} is too old. Install Docker 20.10 or later.`,
    );
  }
  return `v1.${Math.max(PREFERRED_API, minor(oldest ?? "1.0"))}`;
}

/** Names every field, since dockerode fills those left out from the environment. */
function parseAddress(address: string): Docker.DockerOptions {
  const socketPath = /^(?:unix|npipe):\/\/(.+)/.exec(address)?.[1];
  if (socketPath) return { socketPath, host: undefined, protocol: "http" };
  const url = URL.parse(address);
  if (!url?.hostname || !["tcp:", "http:", "https:"].includes(url.protocol)) {
    throw new SandboxError(
      "engine",
      `DOCKER_HOST is ${address}. It must look like unix:///var/run/docker.sock or tcp://host:2376.`,
    );
  }
  const secure =
    url.protocol === "https:" || url.port === "2376" || process.env.DOCKER_TLS_VERIFY === "1";
  return {
    socketPath: undefined,
    host: url.hostname,
    port: url.port || (secure ? 2376 : 2375),
    protocol: secure ? "https" : "http",
  };
}

/** An engine that hangs must not leave a student waiting for ever. */
export function inTime<Result>(call: Promise<Result>): Promise<Result> {
  const { promise, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => reject(new Error("Docker did not answer in a minute.")),
    CALL_TIMEOUT_MS,
  );
  return Promise.race([call, promise]).finally(() => clearTimeout(timer));
}

export function engineError(what: string, cause: unknown): SandboxError {
  if (cause instanceof SandboxError) return cause;
  const detail = cause instanceof Error ? cause.message.trim() : String(cause);
  return new SandboxError("engine", `${what}: ${detail}`, { cause });
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof Error && "statusCode" in error && error.statusCode === status;
}
