import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type Docker from "dockerode";
import type { ImageSource, Images } from "../../../apps/cli/src/engine/images.ts";
import { isInstalled } from "../../../apps/cli/src/host/programs.ts";
import { userFolder } from "../../../apps/cli/src/host/user-folders.ts";

const SCRIPT = await readFile(new URL("engine.sh", import.meta.url), "utf8");
const DIND: ImageSource = { name: "engine", official: "docker:28-dind", packages: "docker.io" };
const KEPT_OUTPUT = 2_000;

/** One run of engine.sh. */
export interface Enclosed {
  /** Resolves when all its processes have gone, with its last output if it failed. */
  ended: Promise<string | undefined>;
  /** With `crash`, they all get SIGKILL at once, as in a power cut. */
  stop(how: "crash" | "orderly"): Promise<void>;
}

/**
 * Runs engine.sh with processes, mounts and a network of its own. On the host's network, a second
 * engine without a bridge would remove the bridge of the first.
 */
export type Enclosure = (args: string[]) => Promise<Enclosed>;

/** Root needs only namespaces. Anyone else borrows them from the engine that the tests were given. */
export async function chooseEnclosure(
  outer: Docker,
  images: Images,
  sockets: string,
): Promise<Enclosure> {
  if (process.getuid?.() === 0 && isInstalled("dockerd")) return inNamespaces;
  const image = await images.service(DIND);
  return (args) => inContainer(outer, image, sockets, args);
}

async function inNamespaces(args: string[]): Promise<Enclosed> {
  const store = join(userFolder("cache"), "test-engines");
  const apart = ["--net", "--pid", "--mount-proc", "--kill-child"];
  const child = spawn("unshare", [...apart, "sh", "-c", SCRIPT, "engine.sh", store, ...args], {
    detached: true,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }
  const ended = once(child, "close").then(([code]) => (code === 0 ? undefined : output), String);
  return {
    ended,
    async stop(how) {
      if (how === "crash") child.kill("SIGKILL");
      else child.stdin.destroy();
      await ended;
    },
  };
}

async function inContainer(
  outer: Docker,
  image: string,
  sockets: string,
  args: string[],
): Promise<Enclosed> {
  const container = await outer.createContainer({
    Image: image,
    Entrypoint: ["sh", "-c", SCRIPT, "engine.sh", "/store"],
    Cmd: args,
    // With a terminal the log comes back as plain text, and the input does not end.
    Tty: true,
    HostConfig: {
      Privileged: true,
      NetworkMode: "none",
      Binds: ["shellyard-test-engines:/store", `${sockets}:${sockets}`],
    },
  });
  const remove = () => container.remove({ force: true, v: true });
  const lastWords = async () =>
    String(await container.logs({ stdout: true, stderr: true, tail: 10 }));
  await container.start().catch(async (error: unknown) => {
    await remove();
    throw error;
  });
  const ended = container
    .wait()
    .then(({ StatusCode }) => (StatusCode === 0 ? undefined : lastWords()))
    .finally(remove)
    .catch(String);
  return {
    ended,
    async stop(how) {
      // It fails only for a container that has ended already.
      await container.kill({ signal: how === "crash" ? "SIGKILL" : "SIGTERM" }).catch(() => {});
      await ended;
    },
  };
}
