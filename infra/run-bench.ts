// `npm run bench`: gives the benchmarks a Docker engine, the sandbox image, built pages, a browser,
// and a Postgres and a Redis that last for this run only.
import { randomBytes } from "node:crypto";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium } from "@shellyard/testing/browser";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";
import { readEnvFile } from "../apps/cli/src/host/env-file.ts";
import { reportError } from "../apps/cli/src/host/report-error.ts";
import { installPackages } from "../apps/cli/src/host/root.ts";
import { stopSignal } from "../apps/cli/src/host/stop-signal.ts";
import { startInfrastructure } from "../apps/cli/src/start/infrastructure.ts";
import { type Plan, readPlan, runBenchmarks, USAGE } from "../eval/src/bench/run.ts";

const LAB_SETTING = /^(PORT|HOST|OPENAI_.*|SHELLYARD_(?!CHROMIUM$).*)$/;
const [EXIT_MISSED, EXIT_USAGE, EXIT_INTERRUPTED] = [1, 2, 130];

const signal = stopSignal();
process.exit(
  await main().catch((error) => (signal.aborted ? EXIT_INTERRUPTED : reportError(error))),
);

async function main(): Promise<number> {
  let plan: Plan;
  try {
    plan = readPlan(process.argv.slice(2));
  } catch (error) {
    reportError(error);
    console.error(USAGE);
    return EXIT_USAGE;
  }
  if (plan.help) console.log(USAGE);
  return plan.help || (await bench(plan)) || plan.json ? 0 : EXIT_MISSED;
}

async function bench(plan: Plan): Promise<boolean> {
  const launch = { signal, allowSudo: Boolean(process.env.CI) };
  if (plan.names.includes("page") && !findChromium()) {
    await installPackages("Chromium", ["chromium", "chromium-headless-shell"], launch);
  }
  await using started = new AsyncDisposableStack();
  const random = () => randomBytes(16).toString("hex");
  // On disk, unlike the tests' database, so that every commit waits as it would in a real lab.
  const data = started.use(await mkdtempDisposable(join(tmpdir(), "shellyard-bench-")));
  const infrastructure = {
    given: { DOCKER_HOST: { ...readEnvFile(), ...process.env }.DOCKER_HOST || undefined },
    lab: `bench-${random().slice(0, 8)}`,
    passwords: { postgres: random(), redis: random() },
    postgresFolder: data.path,
  };
  const { addresses } = await startInfrastructure(infrastructure, started, launch);
  for (const name of Object.keys(process.env)) if (LAB_SETTING.test(name)) delete process.env[name];
  Object.assign(process.env, addresses);
  process.env.NODE_COMPILE_CACHE ??= checkoutPath("node_modules/.cache/node");
  return await runBenchmarks(plan, signal);
}
