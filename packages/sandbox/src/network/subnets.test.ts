import { expect, test } from "vitest";
import { freeSubnets, parseRoutes } from "./subnets.ts";

const rangesLeft = (used) => [
  ...new Set(freeSubnets(used).map(({ cidr }) => cidr.split(".", 2).join("."))),
];

test.each([
  [
    ["0.0.0.0/0", "0.0.0.0/1", "192.168.1.7/24"],
    ["10.231", "198.19", "100.127"],
  ],
  [["10.4.5.6/8"], ["198.19", "100.127"]],
  [["10.231.0.0/17", "10.231.128.0/17", "100.64.0.0/10"], ["198.19"]],
  [["10.0.0.0/8", "198.18.0.0/15", "100.64.0.0/10"], []],
])("a machine that uses %j leaves %j", (used, ranges) => {
  expect(rangesLeft(used)).toEqual(ranges);
});

test("a single address in use rules out the subnet around it", () => {
  const oneInEach = Array.from(
    { length: 8192 },
    (_, n) => `10.231.${n >> 5}.${(n % 32) * 8 + 5}/32`,
  );
  expect(rangesLeft(oneInEach)).toEqual(["198.19", "100.127"]);
});

test("Linux's table of routes is read as subnets", () => {
  const table = `Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU
eth0\t00000000\t0101A8C0\t0003\t0\t0\t0\t00000000\t0
tun0\t0000E00A\t00000000\t0001\t0\t0\t0\t0000F0FF\t0
`;
  expect(parseRoutes(table)).toEqual(["0.0.0.0/0", "10.224.0.0/12"]);
  expect(parseRoutes("")).toEqual([]);
});
