import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { grade, solve, type Work } from "@shellyard/exercises";
import { type Exercise, loadCourse } from "@shellyard/exercises/format";
import { SandboxHost } from "@shellyard/sandbox";
import { sample } from "../shared/random.ts";
import { type Benchmark, timed, timing } from "./benchmark.ts";
import { until } from "./lab/until.ts";
import { dockerPeer } from "./peers/docker.ts";

const SEED = "bench";
const EXERCISES = 20;
const POOL_SIZE = 2;
/** Lets the removal of the last container finish, so that it slows neither side. */
const SETTLE_MS = 250;

/** A check of a solved exercise of the course, from the snapshot to the mark. */
export const check: Benchmark = async ({ sized, cleanUp }) => {
  const course = (await loadCourse()).units
    .flatMap(({ exercises }) => exercises)
    .filter(({ checks }) => checks.length > 0);
  const peer = await dockerPeer(cleanUp);
  const { docker, image } = peer;
  const owner = { lab: "bench", worker: randomUUID() };
  const host = new SandboxHost({ docker, image, ...owner, poolSize: POOL_SIZE });
  cleanUp.defer(() => host.close());
  const student = cleanUp.adopt(await host.take(), (sandbox) => sandbox.destroy());

  const timedAtRest = async (job: () => Promise<unknown>): Promise<number> => {
    await until("the pool", () => host.warm === POOL_SIZE);
    await sleep(SETTLE_MS);
    return timed(job);
  };
  /** As the worker does it: the snapshot and the live state included. */
  const mark = async (exercise: Exercise, { answer, live }: Work): Promise<void> => {
    const [snapshot] = await Promise.all([student.snapshot(), student.processes()]);
    const { passed } = await grade(host, exercise, SEED, { snapshot, answer, live });
    if (!passed) throw new Error(`The solution of ${exercise.slug} did not pass.`);
  };

  const [warm, withCode, afresh, cold]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const exercise of sample(course, sized(EXERCISES), SEED)) {
    const work = await solve(host, exercise, SEED);
    await student.restore(work.snapshot.manifest, work.snapshot.blobs);
    const ms = await timedAtRest(() => mark(exercise, work));
    warm.push(ms);
    if (exercise.checks.some((it) => "run" in it || "rerun" in it || "script" in it)) {
      withCode.push(ms);
    }
    // To the worker, a new hash is an exercise whose set-up it has yet to run.
    afresh.push(await timedAtRest(() => mark({ ...exercise, hash: randomUUID() }, work)));
    cold.push(await timedAtRest(peer.run));
    await peer.removeAll();
  }
  const ours = timing("A check", warm);
  const theirs = timing("Cold docker run", cold);
  return {
    figures: [
      ours,
      ...(withCode.length > 0 ? [timing("A check that runs code in a container", withCode)] : []),
      timing("A check that must first repeat the set-up", afresh),
      theirs,
    ],
    targets: [{ name: "check ÷ docker run, p50", measured: ours.p50 / theirs.p50, atMost: 1 }],
  };
};
