import { expect, test } from "vitest";
import { environment, environmentKey, placesOf, SHIPPED_ENVIRONMENTS } from "./environment.ts";

const hosts = (...names) => names.map((name) => ({ name }));

test.each([
  [{ packages: ["--allow-unauthenticated"] }, "packages.0"],
  [{ packages: ["bash-"] }, "packages.0"],
  [{ packages: ["sl; id"] }, "packages.0"],
  [{ hosts: hosts("a", "b", "c", "d") }, "hosts"],
  [{ hosts: hosts("db", "db") }, "hosts"],
  [{ hosts: hosts("shellyard") }, "hosts.0.name"],
  [{ hosts: hosts("example.org") }, "hosts.0.name"],
  [{ services: [{ name: "../x" }] }, "services.0.name"],
  [{ diskMiB: 300 }, "memoryMiB"],
  [{ dockerfile: "RUN true", image: "debian:13" }, "image"],
])("%j is refused at %s", (fields, path) => {
  const { error } = environment.safeParse({ name: "mine", ...fields });
  expect(error?.issues.map((issue) => issue.path.join("."))).toEqual([path]);
});

test("a key does not depend on the order of the fields, which Postgres changes", () => {
  const { network } = SHIPPED_ENVIRONMENTS;
  const reversed = (value) => Object.fromEntries(Object.entries(value).reverse());
  const stored = reversed({ ...network, hosts: network.hosts.map(reversed) });
  expect(environmentKey(stored)).toBe(environmentKey(network));
});

test("a session takes places by its machines and their memory", () => {
  const { base, network } = SHIPPED_ENVIRONMENTS;
  expect([base, network, { ...network, memoryMiB: 1024 }].map(placesOf)).toEqual([1, 2, 8]);
});
