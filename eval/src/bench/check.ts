// Times a check of every exercise of the course, beside a cold `docker run` of the same image.
// Usage: node eval/src/bench/check.ts [N], to take only every Nth exercise.
import { randomUUID } from "node:crypto";
import { availableParallelism, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { grade, solve, type Work } from "@shellyard/exercises";
import { type Exercise, loadCourse } from "@shellyard/exercises/format";
import { connectEngine, ensureSandboxImage, SandboxHost } from "@shellyard/sandbox";

const SEED = "bench";
const POOL_SIZE = 2;
/** Lets the removal of the last container finish, so that it slows neither side. */
const SETTLE_MS = 250;

const stride = Number(process.argv[2] ?? 1);
if (!Number.isInteger(stride) || stride < 1) throw new Error("N must be a whole number from 1.");
const course = (await loadCourse()).units.flatMap(({ exercises }) => exercises);

const docker = await connectEngine();
const image = process.env.SHELLYARD_SANDBOX_IMAGE || (await ensureSandboxImage(docker));
const owner = { lab: "bench", worker: randomUUID() };
const host = new SandboxHost({ docker, image, ...owner, poolSize: POOL_SIZE });
const student = await host.take();

async function timed(job: () => Promise<unknown>): Promise<number> {
  while (host.warm < POOL_SIZE) await sleep(20);
  await sleep(SETTLE_MS);
  const began = performance.now();
  await job();
  return performance.now() - began;
}

/** From the request to the mark, as the worker does it: the snapshot and live state included. */
async function check(exercise: Exercise, { answer, live }: Work): Promise<void> {
  const [snapshot] = await Promise.all([student.snapshot(), student.processes()]);
  const { passed } = await grade(host, exercise, SEED, { snapshot, answer, live });
  if (!passed) throw new Error(`The solution of ${exercise.slug} did not pass.`);
}

/** The cheapest run there is: `true`, with no network, no client to start and no removal. */
async function coldRun(): Promise<number> {
  const name = `shellyard-bench-${randomUUID()}`;
  const options = { Image: image, Entrypoint: ["true"], HostConfig: { NetworkMode: "none" } };
  return timed(async () => {
    const container = await docker.createContainer({ ...options, name });
    await container.start();
    await container.wait();
  }).finally(() => docker.getContainer(name).remove({ force: true }));
}

function summary(times: number[]): { count: number; p50: number; p95: number } {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Math.round(sorted[Math.floor(times.length * share)] ?? 0);
  return { count: times.length, p50: at(0.5), p95: at(0.95) };
}

const rows: { runsCode: boolean; warm: number; afresh: number; docker: number }[] = [];
try {
  for (const exercise of course.filter((_, index) => index % stride === 0)) {
    const work = await solve(host, exercise, SEED);
    await student.restore(work.snapshot.manifest, work.snapshot.blobs);
    rows.push({
      runsCode: exercise.checks.some((it) => "run" in it || "rerun" in it || "script" in it),
      warm: await timed(() => check(exercise, work)),
      // To the worker, a new hash is an exercise whose set-up it has yet to run.
      afresh: await timed(() => check({ ...exercise, hash: randomUUID() }, work)),
      docker: await coldRun(),
    });
  }
} finally {
  await Promise.all([student.destroy(), host.close()]);
}

console.log(`Milliseconds, on ${availableParallelism()} cores at load ${loadavg()[0]?.toFixed(1)}`);
console.table({
  check: summary(rows.map(({ warm }) => warm)),
  "check, those that run code": summary(rows.flatMap((row) => (row.runsCode ? [row.warm] : []))),
  "check, set-up repeated first": summary(rows.map(({ afresh }) => afresh)),
  "cold docker run": summary(rows.map((row) => row.docker)),
});
