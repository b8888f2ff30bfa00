import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Benchmark, Figure, Target } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";
import { LOOK } from "./lab/requests.ts";
import { until } from "./lab/until.ts";

const SESSIONS = 2_000;
/** The first fifth lets the compiler and the caches fill, and is the baseline. */
const STAGES = 5;
const AT_ONCE = 6;
const TUTOR_EVERY = 5;
/** A session keeps well over this while it lives, so any part of one that stays would show. */
const NOISE_KIB_A_SESSION = 2;
/** Resident memory moves with each collection, so flat is within this share of the baseline. */
const NOISE_OF_RESIDENT = 1.1;
const MIB = 2 ** 20;

/** Session after session, each with a student and a sandbox of its own, to show up any leak. */
export const churn: Benchmark = async ({ sized, cleanUp }) => {
  const lab = await startLab(cleanUp, { SHELLYARD_POOL_SIZE: "0" });
  const perStage = sized(SESSIONS / STAGES);
  const began = performance.now();
  const stages = await Array.fromAsync({ length: STAGES }, async () => {
    await pLimit(AT_ONCE).map(Array.from({ length: perStage }), async (_, index) => {
      const session = await (await lab.person()).sitDown();
      if (index % TUTOR_EVERY === 0) await session.ask(LOOK.text);
      await session.end();
    });
    await until("every container to go", async () => (await lab.containers()).length === 0);
    await sleep(500);
    return { worker: await lab.worker.memoryUse(), api: await lab.api.memoryUse() };
  });
  const rate = (STAGES * perStage) / ((performance.now() - began) / 1_000);

  const figures: Figure[] = [{ name: "Sessions", unit: "a second", value: rate }];
  const targets: Target[] = [];
  for (const service of ["worker", "api"] as const) {
    const held = stages.map((stage) => stage[service]);
    for (const key of ["heap", "rss"] as const) {
      for (const [index, memoryUse] of held.entries()) {
        const name = `${service} ${key} after ${(index + 1) * perStage}`;
        figures.push({ name, unit: "MiB", value: memoryUse[key] / MIB });
      }
    }
    const grown = (held.at(-1)?.heap ?? Number.NaN) - (held[0]?.heap ?? Number.NaN);
    const measured = grown / 1024 / ((STAGES - 1) * perStage);
    targets.push({ name: `${service} heap, KiB a session`, measured, atMost: NOISE_KIB_A_SESSION });
    const resident = (held.at(-1)?.rss ?? Number.NaN) / (held[0]?.rss ?? Number.NaN);
    targets.push({
      name: `${service} resident, last ÷ first`,
      measured: resident,
      atMost: NOISE_OF_RESIDENT,
    });
    const handles = (held.at(-1)?.handles ?? Number.NaN) - (held[0]?.handles ?? Number.NaN);
    figures.push({ name: `${service} sockets and timers gained`, unit: "", value: handles });
  }
  return {
    figures,
    targets: [...targets, { name: "errors", measured: lab.errors.length, atMost: 0 }],
  };
};
