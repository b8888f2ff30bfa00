import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where an engine may be running: first where the `docker` program would look. */
export function usualHosts(env = process.env, platform = process.platform): string[] {
  const context = contextHost(env);
  const sockets = [
    ...(env.XDG_RUNTIME_DIR ? [`${env.XDG_RUNTIME_DIR}/docker.sock`] : []),
    `${homedir()}/.docker/run/docker.sock`,
    `${homedir()}/.docker/desktop/docker.sock`,
    "/var/run/docker.sock",
  ];
  const defaults =
    platform === "win32"
      ? ["npipe:////./pipe/dockerDesktopLinuxEngine", "npipe:////./pipe/docker_engine"]
      : sockets.map((path) => `unix://${path}`);
  return context ? [context, ...defaults] : defaults;
}

/** The engine of the current Docker context, which Docker Desktop, Colima and the like each set. */
function contextHost(env: NodeJS.ProcessEnv): string | undefined {
  const folder = env.DOCKER_CONFIG || join(homedir(), ".docker");
  const read = (...path: string[]) => JSON.parse(readFileSync(join(folder, ...path), "utf8"));
  try {
    const name: string = env.DOCKER_CONTEXT || read("config.json").currentContext;
    const { Host } = read("contexts/meta", hash("sha256", name), "meta.json").Endpoints.docker;
    // A context may be somebody's server. Only DOCKER_HOST can send a lab to another machine.
    return /^(unix|npipe):/.test(Host) ? Host : undefined;
  } catch {
    // The default context has no files.
    return undefined;
  }
}
