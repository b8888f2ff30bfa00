import { hash } from "node:crypto";
import { userInfo } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { connectEngine } from "@shellyard/sandbox";
import type Docker from "dockerode";
import { engineFault } from "../../../apps/cli/src/engine/probe.ts";
import { waitUntil } from "../../../apps/cli/src/host/progress.ts";
import type { Enclosed, Enclosure } from "./enclosures.ts";

interface EnginePlan {
  enclose: Enclosure;
  /** The engine that the tests were given, which has the images. */
  outer: Docker;
  images: string[];
  /** Tells this run's engines from those of others. */
  run: string;
  folder: string;
}

/** A Docker engine that only this run uses. */
export interface Engine extends AsyncDisposable {
  host: string;
  docker: Docker;
  stop: Enclosed["stop"];
  start(): Promise<void>;
}

/** Starts an engine that has the images. They are unpacked once, and kept for later ones. */
export async function startEngine(plan: EnginePlan, name: string): Promise<Engine> {
  const { enclose, outer, images } = plan;
  const data = `${plan.run}-${name}`;
  const idsIn = (docker: Docker) =>
    Promise.all(images.map(async (name) => (await docker.getImage(name).inspect()).Id));
  const seed = hash("sha256", (await idsIn(outer)).join());
  const socket = join(plan.folder, `${name}.sock`);
  const host = `unix://${socket}`;
  let running: Enclosed | undefined;

  const runToEnd = async (...args: string[]): Promise<void> => {
    const failure = await (await enclose(args)).ended;
    if (failure !== undefined) throw new Error(`engine.sh ${args.join(" ")} failed:\n${failure}`);
  };
  const stop: Engine["stop"] = async (how) => running?.stop(how);
  const start = async (): Promise<void> => {
    running = await enclose(["run", data, seed, socket, `${userInfo().gid}`]);
    let lastWords: string | undefined;
    void running.ended.then((failure) => {
      lastWords = failure ?? "";
    });
    const settled = async () => lastWords !== undefined || !(await engineFault(host));
    await waitUntil(settled, { seconds: 120 });
    if (await engineFault(host))
      throw new Error(`No engine answers at ${host}. ${lastWords ?? ""}`);
  };

  await using starting = new AsyncDisposableStack();
  starting.defer(() => runToEnd("clear", data));
  starting.defer(() => stop("orderly"));
  await start();
  const docker = await connectEngine(host);
  if ((await docker.listImages()).length === 0) {
    await text(await docker.loadImage(await saveImages(outer, images)));
    await idsIn(docker);
    await runToEnd("keep", data, seed);
  }
  const started = starting.move();
  return { host, docker, start, stop, [Symbol.asyncDispose]: () => started.disposeAsync() };
}

/** One archive, so that the layers which the images share are in it once. */
function saveImages(docker: Docker, names: string[]): Promise<NodeJS.ReadableStream> {
  // Dockerode has this method, and its types lack it.
  const typed = docker as Docker & { getImages(options: object): Promise<NodeJS.ReadableStream> };
  return typed.getImages({ names });
}
