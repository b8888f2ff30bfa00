import { once } from "node:events";
import { createServer } from "node:http";
import { readSettings } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { checkEngine } from "./engine-checks.ts";

test.each([
  ["/var/snap/docker/common/var-lib-docker", true],
  ["/var/lib/docker", false],
])("an engine in %s that starts no sandbox is named as the snap: %s", async (root, isSnap) => {
  const replies = {
    version: { Version: "28.1.1", ApiVersion: "1.49" },
    info: { DockerRootDir: root, MemoryLimit: true, CpuCfsQuota: true, PidsLimit: true },
  };
  await using engine = createServer((request, response) => {
    const reply = replies[request.url.split("/").at(-1)];
    response.writeHead(reply ? 200 : 500, { "content-type": "application/json" });
    response.end(JSON.stringify(reply ?? { message: "operation not permitted" }));
  });
  await once(engine.listen(0, "127.0.0.1"), "listening");
  const settings = readSettings({
    DOCKER_HOST: `tcp://127.0.0.1:${engine.address().port}`,
    SHELLYARD_SANDBOX_IMAGE: "sandbox",
  });

  const launch = { signal: new AbortController().signal, allowSudo: false };
  const findings = await Array.fromAsync(checkEngine(settings, launch));
  expect(findings.some(({ check }) => check === "snap")).toBe(isSnap);
  expect(findings.at(-1)).toMatchObject({ check: "sandbox", status: "failed" });
  expect(findings.at(-1).fix.includes("snap remove")).toBe(isSnap);
});
