import { setTimeout as sleep } from "node:timers/promises";
import type Docker from "dockerode";
import { freeSubnets, usedSubnets } from "../network/subnets.ts";
import { SandboxError } from "../shared/errors.ts";
import { engineError, hasStatus, inTime } from "./engine.ts";

/**
 * Leaves the host without an address on the network, and so without a route to it. Linux gives an
 * IPv6 address to every link that can carry 1,280 bytes, and each new address makes a Chromium on
 * the same machine drop its requests.
 */
const NO_HOST_ADDRESS = {
  "com.docker.network.bridge.inhibit_ipv4": "true",
  "com.docker.network.driver.mtu": "1279",
};

/** Makes a network for these hosts alone, and returns the address of each. */
export async function createNetwork(
  docker: Docker,
  name: string,
  labels: Record<string, string>,
  hosts: readonly string[],
): Promise<Map<string, string>> {
  for (const { cidr, gateway, hostAddresses } of freeSubnets(await usedSubnets())) {
    try {
      await inTime(
        docker.createNetwork({
          Name: name,
          Labels: labels,
          Driver: "bridge",
          Internal: true,
          EnableIPv6: false,
          // Nothing has the gateway's address. But unless it is named, an engine that was killed
          // while removing the network can panic at every later start.
          IPAM: { Driver: "default", Config: [{ Subnet: cidr, Gateway: gateway }] },
          Options: NO_HOST_ADDRESS,
        }),
      );
      return new Map(hosts.map((host, index) => [host, hostAddresses[index] ?? ""]));
    } catch (cause) {
      const isTaken = cause instanceof Error && /overlap/i.test(cause.message);
      if (!isTaken) throw engineError("Docker could not create the sandbox's network", cause);
    }
  }
  throw new SandboxError("launch", "This machine has no private addresses left for a network.");
}

export function listNetworks(
  docker: Docker,
  label: string[],
): Promise<Docker.NetworkInspectInfo[]> {
  return inTime(docker.listNetworks({ filters: { label } }));
}

/** Returns once the network is gone, whoever removed it. */
export async function removeNetwork(docker: Docker, name: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return void (await inTime(docker.getNetwork(name).remove()));
    } catch (cause) {
      if (hasStatus(cause, 404)) return;
      // Another removal may be under way, of the network or of its last container.
      if (attempt === 10) throw engineError("Docker could not remove a sandbox's network", cause);
      await sleep(100);
    }
  }
}
