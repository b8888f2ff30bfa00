import { execFile } from "node:child_process";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { connectEngine, ensureSandboxImage } from "@shellyard/sandbox";

export type DockerPeer = Awaited<ReturnType<typeof dockerPeer>>;

/**
 * Plain containers of the sandbox's image. Calls of the Engine API are quicker than the `docker`
 * program, which must first start, and so are the harder peer.
 */
export async function dockerPeer(cleanUp: AsyncDisposableStack) {
  const docker = await connectEngine();
  const image = process.env.SHELLYARD_SANDBOX_IMAGE || (await ensureSandboxImage(docker));
  const running = new Set<string>();
  const remove = async (id: string): Promise<void> => {
    running.delete(id);
    await docker.getContainer(id).remove({ force: true });
  };
  const removeAll = async () => void (await Promise.all([...running].map(remove)));
  cleanUp.defer(removeAll);

  return {
    docker,
    image,
    remove,
    removeAll,

    /** `docker run --detach --interactive --network none IMAGE bash`. Returns the id. */
    async run(): Promise<string> {
      const container = await docker.createContainer({
        Image: image,
        Cmd: ["bash"],
        OpenStdin: true,
        HostConfig: { NetworkMode: "none" },
      });
      running.add(container.id);
      await container.start();
      return container.id;
    },

    /** `docker exec` as a person or a script runs it: by the program. */
    async execByProgram(id: string, ...command: string[]): Promise<void> {
      await promisify(execFile)("docker", ["exec", id, ...command]).catch((cause) => {
        if (cause.code !== "ENOENT") throw cause;
        throw new Error("The docker program, a peer, is not on PATH. Install it.", { cause });
      });
    },

    /** `docker exec`, until its output has ended and its exit code is known. */
    async exec(id: string, ...Cmd: string[]): Promise<void> {
      const exec = await docker
        .getContainer(id)
        .exec({ Cmd, AttachStdout: true, AttachStderr: true });
      const output = await text(await exec.start({ hijack: true }));
      if ((await exec.inspect()).ExitCode) throw new Error(`${Cmd.join(" ")} failed: ${output}`);
    },
  };
}
