import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { beforeAll, expect, test } from "vitest";
import { BUILD_MS, companion, docker, image, sh, testLab } from "../fixture.ts";
import type { Sandbox } from "../shared/types.ts";
import { knock, listenOnMachine, listenOnNetwork } from "./listeners.fixture.ts";

const { network } = SHIPPED_ENVIRONMENTS;
const host = testLab()();
let sandbox: Sandbox;
let classmate: Sandbox;
beforeAll(async () => {
  [sandbox, classmate] = await Promise.all([host.take(network), host.take(network)]);
}, BUILD_MS);

test("root reaches the session's own server, but not the host, other containers or a classmate", async () => {
  // An engine that is only for sandboxes has no default bridge.
  const networks = (await docker.listNetworks()).map(({ Name }) => Name);
  const outside = await Promise.all([
    ...networks.filter((name) => ["host", "bridge"].includes(name)).map(listenOnNetwork),
    listenOnMachine(classmate),
    listenOnMachine(companion(classmate)),
  ]);
  const own = await listenOnMachine(companion(sandbox));
  await Promise.all([knock(sandbox, [own, ...outside]), knock(companion(sandbox), outside)]);

  expect(await own.received()).toEqual(expect.arrayContaining([own.addresses[0], "a connection"]));
  expect(await Promise.all(outside.map((each) => each.received()))).toEqual(outside.map(() => []));
});

test("its interface has no IPv6 address, and root can neither change the network nor forge packets", async () => {
  expect(await sh(sandbox, "cat /proc/net/if_inet6 2>/dev/null | grep -c eth0 || :")).toBe("0\n");
  for (const command of [
    "nft flush ruleset",
    "ip link set eth0 down",
    "python3 -c 'import socket; socket.socket(socket.AF_PACKET, socket.SOCK_RAW)'",
    "tee /proc/sys/net/ipv6/conf/eth0/disable_ipv6 <<<0",
    "cat /proc/1/environ",
  ]) {
    const { exitCode } = await sandbox.run({ command: `sudo ${command}` });
    expect(exitCode, command).not.toBe(0);
  }
});

test("the host has no IPv6 address on the network's bridge, or on any link to it", async () => {
  const { NetworkSettings } = await docker.getContainer(sandbox.id).inspect();
  const [{ NetworkID }] = Object.values(NetworkSettings.Networks);
  const bridge = `br-${NetworkID.slice(0, 12)}`;
  const count = `for link in ${bridge} $(ls /sys/class/net/${bridge}/brif); do
    grep -sw $link /proc/net/if_inet6 | wc -l; done`;
  const output = new PassThrough();
  const printed = text(output);
  const HostConfig = { NetworkMode: "host", AutoRemove: true };
  await docker.run(image, ["bash", "-c", count], output, { HostConfig });
  expect((await printed).trim().split(/\s+/)).toEqual(["0", "0", "0"]);
});

test("Docker's resolver knows no classmate, and has no name server outside to ask", async () => {
  const { Name } = await docker.getContainer(classmate.id).inspect();
  const { HostConfig } = await docker.getContainer(sandbox.id).inspect();
  expect(HostConfig.Dns).toEqual(["127.0.0.1"]);
  const found = await sandbox.run({ command: `getent hosts ${Name.slice(1)}` });
  expect(found).toMatchObject({ exitCode: 2, output: "" });
});
