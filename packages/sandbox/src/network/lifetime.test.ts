import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { beforeAll, expect, test } from "vitest";
import { BUILD_MS, companion, docker, sh, testLab } from "../fixture.ts";

const { network } = SHIPPED_ENVIRONMENTS;
const NOTHING = { containers: 0, networks: 0 };
const ONE_SANDBOX = { containers: 2, networks: 1 };
const newHost = testLab();
beforeAll(() => newHost().build(network), BUILD_MS);

async function partsOf(worker) {
  const filters = { label: [`shellyard.worker=${worker}`] };
  return {
    containers: (await docker.listContainers({ all: true, filters })).length,
    networks: (await docker.listNetworks({ filters })).length,
  };
}

test("a worker that restarts takes back the companions too, and sweeps all of a sandbox that nobody has", async () => {
  const worker = randomUUID();
  const first = newHost({ worker });
  const [kept, orphan] = await Promise.all([first.take(network), first.take(network)]);
  await sh(kept, "ssh server touch mine");
  kept.detach();
  orphan.detach();

  const second = newHost({ worker });
  expect(await second.removeLeftovers([kept.id])).toBe(2);
  expect(await partsOf(worker)).toEqual(ONE_SANDBOX);
  const [{ IPAM }] = await docker.listNetworks({
    filters: { label: [`shellyard.worker=${worker}`] },
  });
  expect(IPAM.Config, "so that a killed engine can start").toMatchObject([
    { Gateway: expect.any(String) },
  ]);
  const adopted = await second.adopt(kept.id);
  expect(adopted.environment).toEqual(network);
  expect(await sh(companion(adopted), "ls")).toBe("mine\n");
  expect(await sh(adopted, "ssh server ls")).toBe("mine\n");

  const closed = once(adopted, "closed");
  await docker.getContainer(companion(adopted).id).kill();
  expect(await closed).toEqual(["On server: The sandbox has stopped."]);
  await expect.poll(() => partsOf(worker)).toEqual(NOTHING);
});

test("a sandbox whose companion died while its worker was away is not adopted, and leaves nothing", async () => {
  const worker = randomUUID();
  const sandbox = await newHost({ worker }).take(network);
  sandbox.detach();
  await docker.getContainer(companion(sandbox).id).stop({ t: 0 });

  const host = newHost({ worker });
  await expect(host.adopt(sandbox.id)).rejects.toMatchObject({ code: "closed" });
  await host.removeLeftovers();
  expect(await partsOf(worker)).toEqual(NOTHING);
});

test("the pool keeps whole sandboxes, and removes their networks with them", async () => {
  const worker = randomUUID();
  const host = newHost({ worker });
  host.setPoolSize({ size: 1 }, network);
  await expect.poll(() => host.warmOf(network)).toBe(1);
  expect(await host.removeLeftovers()).toBe(0);
  expect(await partsOf(worker)).toEqual(ONE_SANDBOX);
  await host.close();
  expect(await partsOf(worker)).toEqual(NOTHING);
});

test("a service that does not come up is named, with its last words, and nothing is left", async () => {
  const worker = randomUUID();
  const services = [{ name: "api", command: "echo no config >&2; exit 3", port: 8000 }];
  const broken = { ...network, hosts: [{ ...network.hosts[0], services }] };
  await expect(newHost({ worker }).take(broken)).rejects.toMatchObject({
    code: "service",
    message:
      "The service api on server did not start.\nIts command ended with status 3.\nno config",
  });
  expect(await partsOf(worker)).toEqual(NOTHING);
});

test("a subnet that is taken is passed over, and a container that cannot be made leaves nothing", async () => {
  const worker = randomUUID();
  const engine = Object.create(docker);
  const rivals = [];
  engine.createNetwork = async (options) => {
    if (rivals.length === 0) {
      rivals.push(await docker.createNetwork({ ...options, Name: worker, Labels: {} }));
    }
    return docker.createNetwork(options);
  };
  engine.createContainer = (options) =>
    docker.createContainer(options.Hostname === "server" ? { ...options, Image: worker } : options);
  try {
    await expect(newHost({ worker, docker: engine }).take(network)).rejects.toThrow(
      /no such image/i,
    );
    expect(await partsOf(worker)).toEqual(NOTHING);
  } finally {
    await rivals[0]?.remove();
  }
});

test("companions are refused under gVisor, which cannot hold the rules that close their network", async () => {
  await expect(newHost({ runtime: "runsc" }).take(network)).rejects.toThrow("under gVisor");
});
