import { readFile } from "node:fs/promises";
import type Docker from "dockerode";
import { checkoutPath } from "../host/checkout.ts";
import { freePort } from "../host/ports.ts";
import { waitUntil } from "../host/progress.ts";

const PORT_LABEL = "shellyard.service-port";

/** A server in a container, started by the script of the same name in infra/. */
export interface ServiceSpec {
  script: "postgres" | "redis";
  containerName: string;
  image: string;
  password: string;
  args?: string[];
  env?: string[];
  storage?: Pick<Docker.HostConfig, "Mounts" | "Tmpfs">;
  url(port: number): string;
  answers(url: string): Promise<boolean>;
}

export interface Service extends AsyncDisposable {
  url: string;
}

/** Starts a service on a free loopback port, or takes over the one that a killed lab left. */
export async function startService(
  docker: Docker,
  spec: ServiceSpec,
  signal: AbortSignal,
): Promise<Service> {
  const container = docker.getContainer(spec.containerName);
  const remove = async () => {
    await container.stop({ t: 30 }).catch(ignoreStatus(304, 404));
    await container.remove({ force: true, v: true }).catch(ignoreStatus(404));
  };
  try {
    const left = await container.inspect().catch(ignoreStatus(404));
    if (left && !left.State.Running) await remove();
    const port = left?.State.Running
      ? Number(left.Config.Labels[PORT_LABEL])
      : await createAndStart(docker, spec);
    const url = spec.url(port);

    const settled = async () =>
      (await spec.answers(url)) || !(await container.inspect()).State.Running;
    await waitUntil(settled, { seconds: 120, signal });
    if (await spec.answers(url)) return { url, [Symbol.asyncDispose]: remove };
    const log = await container.logs({ stdout: true, stderr: true, tail: 10 });
    throw new Error(`The lab's ${spec.script} did not start. It said:\n${String(log).trim()}`);
  } catch (error) {
    await remove();
    throw error;
  }
}

async function createAndStart(docker: Docker, spec: ServiceSpec): Promise<number> {
  const port = await freePort();
  const script = await readFile(checkoutPath("infra", `${spec.script}.sh`), "utf8");
  const direct = await sharesOurNetwork(docker);
  const network: Docker.HostConfig = direct
    ? { NetworkMode: "host" }
    : { PortBindings: { [`${port}/tcp`]: [{ HostIp: "127.0.0.1", HostPort: `${port}` }] } };
  const container = await docker.createContainer({
    name: spec.containerName,
    Image: spec.image,
    Entrypoint: ["sh", "-c", script, spec.script],
    Cmd: spec.args ?? [],
    Env: [
      `PASSWORD=${spec.password}`,
      `PORT=${port}`,
      `ADDRESS=${direct ? "127.0.0.1" : "0.0.0.0"}`,
      ...(spec.env ?? []),
    ],
    Labels: { [PORT_LABEL]: `${port}` },
    ExposedPorts: { [`${port}/tcp`]: {} },
    // With a terminal the log comes back as plain text.
    Tty: true,
    // On SIGTERM, Postgres would wait for its clients.
    StopSignal: "SIGINT",
    HostConfig: {
      ...network,
      ...spec.storage,
      ShmSize: 256 * 2 ** 20,
      SecurityOpt: ["no-new-privileges"],
      LogConfig: { Type: "json-file", Config: { "max-size": "5m" } },
    },
  });
  await container.start();
  return port;
}

/** Docker Desktop and rootless engines have a "host" of their own, and must publish ports. */
async function sharesOurNetwork(docker: Docker): Promise<boolean> {
  const info: { OperatingSystem: string; SecurityOptions?: string[] } = await docker.info();
  const isRootless = info.SecurityOptions?.includes("name=rootless");
  return process.platform === "linux" && !isRootless && info.OperatingSystem !== "Docker Desktop";
}

function ignoreStatus(...statuses: number[]): (error: { statusCode: number }) => undefined {
  return (error) => {
    if (!statuses.includes(error.statusCode)) throw error;
  };
}
