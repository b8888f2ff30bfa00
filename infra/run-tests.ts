// `npm test`: gives Vitest a Docker engine, the shipped images, built pages, a browser, and a
// Postgres and a Redis that last for this run only. Arguments go to Vitest.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { findChromium } from "@shellyard/testing/browser";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";
import { readEnvFile } from "../apps/cli/src/host/env-file.ts";
import { freePort } from "../apps/cli/src/host/ports.ts";
import { reportError } from "../apps/cli/src/host/report-error.ts";
import { installPackages } from "../apps/cli/src/host/root.ts";
import { stopSignal } from "../apps/cli/src/host/stop-signal.ts";
import { startInfrastructure } from "../apps/cli/src/start/infrastructure.ts";

const LAB_SETTING = /^(PORT|HOST|DATABASE_URL|REDIS_URL|OPENAI_.*|SHELLYARD_(?!CHROMIUM$).*)$/;
const EXIT_INTERRUPTED = 130;

const developersEnv = { ...readEnvFile(), ...process.env };
const signal = stopSignal();
process.exit(
  await runTests().catch((error) => (signal.aborted ? EXIT_INTERRUPTED : reportError(error))),
);

async function runTests(): Promise<number> {
  const launch = { signal, allowSudo: Boolean(process.env.CI) };
  if (!findChromium())
    await installPackages("Chromium", ["chromium", "chromium-headless-shell"], launch);

  await using started = new AsyncDisposableStack();
  const random = () => randomBytes(16).toString("hex");
  const plan = {
    given: { DOCKER_HOST: developersEnv.DOCKER_HOST || undefined },
    lab: `test-${random().slice(0, 8)}`,
    passwords: { postgres: random(), redis: random() },
    // A build can take longer than a test may, and two test files would each start one.
    environments: Object.values(SHIPPED_ENVIRONMENTS),
  };
  const { addresses } = await startInfrastructure(plan, started, launch);
  const data = started.use(await mkdtempDisposable(join(tmpdir(), "shellyard-test-")));

  // Nothing listens there, so a test that scripts no model cannot reach the developer's.
  const OPENAI_BASE_URL = `http://127.0.0.1:${await freePort()}/v1`;

  const program = checkoutPath("node_modules/vitest/vitest.mjs");
  // Each test file, API and worker loads the same modules.
  process.env.NODE_COMPILE_CACHE ??= checkoutPath("node_modules/.cache/node");
  const vitest = spawn(process.execPath, [program, "run", ...process.argv.slice(2)], {
    env: { ...withoutLabSettings(), ...addresses, OPENAI_BASE_URL, SHELLYARD_DATA: data.path },
    stdio: "inherit",
  });
  signal.addEventListener("abort", () => vitest.kill("SIGTERM"));
  const [code] = await once(vitest, "exit");
  return code ?? EXIT_INTERRUPTED;
}

/** Hides the developer's own lab. An empty value counts as unset, and `.env` does not refill it. */
function withoutLabSettings(): NodeJS.ProcessEnv {
  const names = Object.keys(developersEnv);
  const blanks = names.filter((name) => LAB_SETTING.test(name)).map((name) => [name, ""]);
  return { ...process.env, ...Object.fromEntries(blanks) };
}
