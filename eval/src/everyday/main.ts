import { appendFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { Model } from "@shellyard/agent";
import { readSettings } from "@shellyard/protocol";
import { connectEngine, ensureSandboxImage, SandboxHost } from "@shellyard/sandbox";
import { attempt } from "./bench.ts";
import { KEPT_ASIDE } from "./kept-aside.ts";
import { NewTokenCounter } from "./new-tokens.ts";
import { TUNING } from "./tuning.ts";

const { values, positionals: ids } = parseArgs({
  allowPositionals: true,
  allowNegative: true,
  options: {
    part: { type: "string" },
    out: { type: "string" },
    monitor: { type: "boolean", default: true },
  },
});
const parts = Object.entries({ tuning: TUNING, "kept-aside": KEPT_ASIDE })
  .filter(([name]) => name === (values.part ?? name))
  .map(([name, all]) => ({ name, requests: all.filter(({ id }) => !ids[0] || ids.includes(id)) }))
  .filter(({ requests }) => requests.length > 0);
if (parts.length === 0) throw new Error("No request matches. The parts are tuning and kept-aside.");

const settings = readSettings(process.env);
const model = new Model({
  baseUrl: settings.OPENAI_BASE_URL,
  model: settings.SHELLYARD_MODEL,
  apiKey: settings.OPENAI_API_KEY,
  toolMode: settings.SHELLYARD_TOOL_MODE,
  patience: { firstTokenMs: 600_000 },
});
const readiness = await model.probe();
if (!readiness.ready) throw new Error(`${readiness.message} ${readiness.detail}`);
console.log(`${settings.SHELLYARD_MODEL}, tool mode ${await model.toolMode()}`);

const docker = await connectEngine();
const image = settings.SHELLYARD_SANDBOX_IMAGE ?? (await ensureSandboxImage(docker));
const host = new SandboxHost({ docker, image, lab: "everyday", worker: String(process.pid) });
const sandbox = await host.take();
const counter = new NewTokenCounter(model);
try {
  for (const { name, requests } of parts) {
    const results = [];
    for (const request of requests) {
      await counter.restart();
      const tried = await attempt(request, model, sandbox, values.monitor);
      const passed = tried.faults.length === 0;
      const result = { id: request.id, part: name, passed, newTokens: counter.count, ...tried };
      results.push(result);
      console.log(`${passed ? "pass" : "FAIL"} ${request.id} ${tried.faults.join("; ")}`);
      if (values.out) await appendFile(values.out, `${JSON.stringify(result)}\n`);
    }
    const right = results.filter(({ passed }) => passed).length;
    const tokens = median(results.map(({ newTokens }) => newTokens));
    const seconds = median(results.map((result) => result.seconds)).toFixed(1);
    console.log(
      `${name}: ${right} of ${results.length}; median ${tokens} new tokens, ${seconds} s`,
    );
  }
} finally {
  await sandbox.destroy();
  await host.close();
}

/** Of an even number of values, the higher middle one. */
function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? Number.NaN;
}
