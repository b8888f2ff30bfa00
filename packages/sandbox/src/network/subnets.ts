import { randomInt } from "node:crypto";
import { readFile } from "node:fs/promises";
import { BlockList } from "node:net";
import { networkInterfaces } from "node:os";

/**
 * The first two numbers of the private ranges to choose from, outside Docker's own pools. The
 * supervisor's hosts.py has them too.
 */
const RANGES = ["10.231", "198.19", "100.127"];
/** Eight addresses: the first two and the last are taken, which leaves five for hosts. */
const PREFIX = 29;
const SIZE = 8;
const TRIES_A_RANGE = 16;
/** A wider route is a way to the internet, such as a VPN's 0.0.0.0/1, and no network in use. */
const WIDEST_PREFIX = 8;

export interface Subnet {
  cidr: string;
  gateway: string;
  hostAddresses: string[];
}

/** Random subnets outside `used`. Whether another sandbox has one is for Docker to say. */
export function* freeSubnets(used: readonly string[]): Generator<Subnet> {
  const taken = new BlockList();
  for (const [address = "", prefix] of used.map((cidr) => cidr.split("/"))) {
    if (Number(prefix) >= WIDEST_PREFIX) taken.addSubnet(address, Number(prefix));
  }
  for (const range of RANGES) {
    for (let tries = 0; tries < TRIES_A_RANGE; tries++) {
      const [third, first] = [randomInt(256), randomInt(256 / SIZE) * SIZE];
      const addresses = Array.from({ length: SIZE }, (_, at) => `${range}.${third}.${first + at}`);
      if (addresses.some((address) => taken.check(address))) continue;
      const [network, gateway = "", ...hostAddresses] = addresses.slice(0, -1);
      yield { cidr: `${network}/${PREFIX}`, gateway, hostAddresses };
    }
  }
}

/** The IPv4 networks that this machine has an address in, or on Linux a route to. */
export async function usedSubnets(): Promise<string[]> {
  const own = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .flatMap(({ family, cidr }) => (family === "IPv4" && cidr ? cidr : []));
  const routes = process.platform === "linux" ? await readFile("/proc/net/route", "utf8") : "";
  return [...own, ...parseRoutes(routes)];
}

/** Linux writes each address in hexadecimal, with its last byte first. */
export function parseRoutes(table: string): string[] {
  const rows = table.trim().split("\n").slice(1);
  return rows.map((row) => {
    const [, destination = "", , , , , , mask = ""] = row.split(/\s+/);
    const prefix = Number.parseInt(mask, 16).toString(2).replaceAll("0", "").length;
    return `${Buffer.from(destination, "hex").reverse().join(".")}/${prefix}`;
  });
}
