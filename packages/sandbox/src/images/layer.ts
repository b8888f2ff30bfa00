import { createHash } from "node:crypto";
import type Docker from "dockerode";
import { engineError, hasStatus } from "../docker/engine.ts";
import { SandboxError } from "../shared/errors.ts";
import { type Context, pack } from "./context.ts";
import { followProgress } from "./progress.ts";

const BUILD_MS = 20 * 60_000;
const BUILD_FAILED = "The sandbox image could not be built";

/** One Dockerfile, and what it is built from. */
export interface Layer {
  repository: string;
  /** The image that its `BASE` argument names. */
  base: string;
  context: Context;
  dockerfile?: string;
  target?: string;
  args?: Record<string, string>;
  labels?: Record<string, string>;
}

export interface BuildOptions {
  /** Gets each line that a build prints. Not called when the image exists. */
  onProgress?: ((line: string) => void) | undefined;
}

interface Build {
  done: Promise<void>;
  listeners: Set<(line: string) => void>;
}

/** The builds under way, by engine and image, so that a whole class starts only one. */
const underWay = new WeakMap<Docker, Map<string, Build>>();

/** Its tag is a hash of all that it is built from. */
export function nameOf({ repository, base, context, args, labels }: Layer): string {
  const hash = createHash("sha256").update(JSON.stringify([base, { ...args, ...labels }]));
  for (const [path, content] of context) hash.update(`\0${path}\0`).update(content);
  return `${repository}:${hash.digest("hex").slice(0, 12)}`;
}

/** Builds the layer unless the engine has it, and returns its image's name. */
export async function ensureLayer(
  docker: Docker,
  layer: Layer,
  { onProgress }: BuildOptions,
): Promise<string> {
  const name = nameOf(layer);
  const builds = underWay.get(docker) ?? new Map<string, Build>();
  underWay.set(docker, builds);
  let build = builds.get(name);
  if (!build) {
    const listeners: Build["listeners"] = new Set();
    const tell = (line: string) => {
      for (const listener of listeners) listener(line);
    };
    const done = buildIfMissing(docker, layer, name, tell).finally(() => builds.delete(name));
    build = { done, listeners };
    builds.set(name, build);
  }
  if (onProgress) build.listeners.add(onProgress);
  await build.done;
  return name;
}

export async function findImage(
  docker: Docker,
  name: string,
): Promise<Docker.ImageInspectInfo | undefined> {
  try {
    return await docker.getImage(name).inspect();
  } catch (cause) {
    if (hasStatus(cause, 404)) return undefined;
    throw engineError(`Docker could not look for the image ${name}`, cause);
  }
}

async function buildIfMissing(
  docker: Docker,
  { base, context, dockerfile = "Dockerfile", target, args, labels }: Layer,
  name: string,
  onLine: (line: string) => void,
): Promise<void> {
  if (await findImage(docker, name)) return;
  const abortSignal = AbortSignal.timeout(BUILD_MS);
  try {
    const output = await docker.buildImage(pack(context), {
      t: name,
      dockerfile,
      buildargs: { BASE: base, ...args },
      ...(target && { target }),
      ...(labels && { labels }),
      // The host's network, because an engine that is only for sandboxes needs no bridge.
      networkmode: "host",
      forcerm: true,
      abortSignal,
    });
    await followProgress(output, BUILD_FAILED, onLine);
    abortSignal.throwIfAborted();
  } catch (cause) {
    if (!abortSignal.aborted) throw engineError(BUILD_FAILED, cause);
    const message = `The sandbox image was not built in ${BUILD_MS / 60_000} minutes.`;
    throw new SandboxError("build", message, { cause });
  }
}
