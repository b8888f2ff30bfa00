import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { POSTGRES, REDIS } from "../../apps/cli/src/services/services.ts";

const root = join(import.meta.dirname, "../..");
const read = (file) => parse(readFileSync(join(root, file), "utf8"), { merge: true });
const { services, networks } = read("compose.yaml");
const mainHost = read("compose.main-host.yaml").services;
const workerHost = read("compose.worker.yaml");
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

test("the main host publishes Postgres and Redis only with a certificate, whose key only they get", () => {
  const where = (holds) => Object.keys(mainHost).filter((name) => holds(mainHost[name]));
  expect(where(({ ports }) => ports)).toEqual(["postgres", "redis"]);
  expect(where(({ environment }) => environment?.TLS_FOLDER)).toEqual(["postgres", "redis"]);
  expect(where(({ depends_on }) => depends_on?.certificate)).toEqual(["postgres", "redis"]);
  expect(where(({ volumes }) => /tls:/.test(volumes))).toEqual([
    "postgres",
    "redis",
    "certificate",
  ]);
});

test("every client on the main host is told to use TLS", () => {
  const clients = servicesWhere(({ env_file }) => env_file);
  const told = clients.filter((name) => mainHost[name]?.environment.SERVICES_CA_FILE);
  expect(told).toEqual(["api", "worker", "setup"]);
  expect(told).toEqual(clients);
});

test("another host's worker is built and confined as the main host's is, and publishes nothing", () => {
  const { worker, ...others } = workerHost.services;
  const { entrypoint, env_file, environment, volumes, depends_on, healthcheck, ...rest } = worker;
  const { environment: _, ...confined } = services.worker;
  for (const key of ["env_file", "volumes", "depends_on", "healthcheck"]) delete confined[key];
  expect(rest).toEqual({ ...confined, pull_policy: "build", build: services.api.build });
  expect(environment.SHELLYARD_SANDBOX_IMAGE).toBe(services["sandbox-image"].image);
  expect(String(healthcheck.test)).toContain(environment.SHELLYARD_HEALTH_FILE);
  expect(workerHost.networks).toEqual(networks);
  expect(others).toEqual(
    Object.fromEntries(
      ["sandbox-image", "ollama", "ollama-model"].map((service) => [
        service,
        { extends: { file: "compose.yaml", service } },
      ]),
    ),
  );
});

test("the files that it names exist", () => {
  const paths = JSON.stringify([services, production, mainHost, workerHost]).match(
    /(apps|infra|sandbox-images)\/[\w./-]+/g,
  );
  expect(paths.filter((path) => !existsSync(join(root, path)))).toEqual([]);
});
