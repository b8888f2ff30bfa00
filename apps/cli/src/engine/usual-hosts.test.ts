import { hash } from "node:crypto";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { usualHosts } from "./usual-hosts.ts";

const CONTEXTS = {
  colima: "unix:///home/ada/.colima/default/docker.sock",
  desktop: "npipe:////./pipe/desktop",
  server: "tcp://docker.example.edu:2376",
};

function hostsWith(config, env = {}, platform = "linux") {
  using folder = mkdtempDisposableSync(join(tmpdir(), "shellyard-docker-"));
  writeFileSync(join(folder.path, "config.json"), config);
  for (const [Name, Host] of Object.entries(CONTEXTS)) {
    const meta = join(folder.path, "contexts/meta", hash("sha256", Name));
    mkdirSync(meta, { recursive: true });
    const context = { Name, Endpoints: { docker: { Host } } };
    writeFileSync(join(meta, "meta.json"), JSON.stringify(context));
  }
  return usualHosts({ DOCKER_CONFIG: folder.path, ...env }, platform);
}

test("the current context comes first, and DOCKER_CONTEXT chooses another", () => {
  const config = '{"currentContext": "colima"}';
  expect(hostsWith(config)).toEqual([CONTEXTS.colima, ...hostsWith("{}")]);
  expect(hostsWith(config, { DOCKER_CONTEXT: "desktop" })[0]).toBe(CONTEXTS.desktop);
});

test.each(['{"currentContext": "server"}', '{"currentContext": "default"}', "{", ""])(
  "the config %j leaves only the usual sockets",
  (config) => {
    expect(hostsWith(config)).toEqual(hostsWith("{}"));
    expect(hostsWith(config).at(-1)).toBe("unix:///var/run/docker.sock");
  },
);

test("on Windows the engine is at a named pipe", () => {
  expect(hostsWith("{}", {}, "win32").at(-1)).toBe("npipe:////./pipe/docker_engine");
});
