import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { POSTGRES, REDIS } from "../../apps/cli/src/services/services.ts";

const root = join(import.meta.dirname, "../..");
const { services } = parse(readFileSync(join(root, "compose.yaml"), "utf8"), { merge: true });
const production = parse(readFileSync(join(root, "compose.production.yaml"), "utf8"), {
  merge: true,
  customTags: [{ tag: "!reset", collection: "seq", resolve: () => "reset" }],
}).services;
const servicesWhere = (holds) => Object.keys(services).filter((name) => holds(services[name]));

test("only the worker has the Docker socket, and only the API a published port", () => {
  expect(servicesWhere(({ volumes }) => String(volumes).includes(".sock"))).toEqual(["worker"]);
  expect(servicesWhere(({ ports }) => ports)).toEqual(["api"]);
});

test("every service that stays up has a health check", () => {
  const checked = servicesWhere(({ healthcheck }) => healthcheck?.test);
  expect(checked).toEqual(expect.arrayContaining(servicesWhere(({ restart }) => restart)));
});

test("every service that exits is waited for by another, or `up --wait` would fail", () => {
  const awaited = Object.values(services)
    .flatMap(({ depends_on = {} }) => Object.entries(depends_on))
    .filter(([, { condition }]) => condition === "service_completed_successfully")
    .map(([name]) => name);
  expect(new Set(servicesWhere(({ healthcheck }) => !healthcheck))).toEqual(new Set(awaited));
});

test("no service is given a password, other than by a file", () => {
  const names = Object.values(services).flatMap(({ environment = {} }) => Object.keys(environment));
  expect(names.filter((name) => /(PASSWORD|SECRET|DATABASE_URL|REDIS_URL)$/.test(name))).toEqual(
    [],
  );
});

test("Compose and npm start run the same Postgres and Redis", () => {
  expect(services.postgres.image).toContain(`:-${POSTGRES.official}}`);
  expect(services.redis.image).toContain(`:-${REDIS.official}}`);
});

test("in production the API is reached only through the proxy that it trusts, and has no demo", () => {
  const { api, setup, proxy } = production;
  expect(api).toMatchObject({ ports: "reset", environment: { SHELLYARD_TRUST_PROXY: "true" } });
  expect(setup.environment).toMatchObject({
    SHELLYARD_DEMO: "false",
    SHELLYARD_PUBLIC_URL: expect.stringMatching(/^https:/),
  });
  expect(String(proxy.volumes)).not.toMatch(/secrets|\.sock/);
});

test("the files that it names exist", () => {
  const paths = JSON.stringify([services, production]).match(
    /(apps|infra|sandbox-images)\/[\w./-]+/g,
  );
  expect(paths.filter((path) => !existsSync(join(root, path)))).toEqual([]);
});
