import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { applyRetention, findWorker, sessionsHeldBy, updateAllTallies } from "@shellyard/db";
import type { Settings } from "@shellyard/protocol";
import { answerCall } from "./calls.ts";
import { Collector } from "./collection/collector.ts";
import { Deadlines } from "./collection/deadlines.ts";
import { buildWhatIsNeeded, clearUnused } from "./environments/upkeep.ts";
import { ExerciseJobRunner } from "./exercises/job-runner.ts";
import { LmsSync } from "./lti/lms-sync.ts";
import { PoolSchedule } from "./readiness/pool-schedule.ts";
import { VariantMaker } from "./readiness/variant-maker.ts";
import { connectServices } from "./services/connect-services.ts";
import { repeat } from "./services/repeat.ts";
import type { Services } from "./services/services.ts";
import { startHeartbeat } from "./sessions/heartbeat.ts";
import { HeldSessions } from "./sessions/held-sessions.ts";
import { keepModelWarm } from "./tutor/model.ts";

const ROUND_MS = 1_000;
const SCHEDULE_MS = 2_000;
const BUILDS_MS = 2_000;
const IMAGES_MS = 60_000;
const SWEEP_MS = 10_000;
const RETENTION_MS = 60_000;
const METRICS_MS = 2_000;
const LMS_MS = 2_000;
const TALLY_MS = 10_000;
const HEALTH_MS = 3_000;

export interface Worker {
  /** Saves and lets go of every session, and removes every container. */
  stop(): Promise<void>;
  /** Resolves once the worker has stopped: on request, or because another took its name. */
  stopped: Promise<"asked" | "superseded">;
}

export async function startWorker(settings: Settings): Promise<Worker> {
  const services = await connectServices(settings);
  const { db, engine, name, report } = services;
  const sessions = new HeldSessions(services);
  const exerciseJobs = new ExerciseJobRunner(services);
  const collector = new Collector(services);
  const deadlines = new Deadlines(services, (id) => sessions.find(id)?.context);
  const schedule = new PoolSchedule(services);
  const variants = new VariantMaker(services);
  const life = randomUUID();
  const ending = Promise.withResolvers<"asked" | "superseded">();
  const running = new AbortController();
  const lms = new LmsSync(db, settings.SHELLYARD_SECRET, running.signal);
  let draining = false;
  const state = () => ({
    name,
    life,
    draining,
    capacity: sessions.capacity,
    warm: services.host.warm,
    landlock: sessions.landlock,
  });

  const stopListening = await listen(services, sessions, exerciseJobs);
  const stopHeartbeat = await startHeartbeat(services, state);
  const round = async (): Promise<void> => {
    // First, so that a worker whose name was taken never mistakes the other's sessions for its own.
    const onRecord = await findWorker(db, name);
    if (onRecord?.life !== life) return ending.resolve("superseded");
    sessions.drainAsked = onRecord.drainAsked;
    await sessions.reconcile();
    await sessions.admit();
    await deadlines.poll();
    await sessions.attendAll();
    await sessions.drain();
    if (!sessions.admitting) return;
    exerciseJobs.attend();
    collector.attend();
  };
  await round().catch(report);

  const planPools = async (): Promise<void> => {
    // There are no vacancies then, but removing the pool would only add to the engine's work.
    if (engine.answers && !draining) await schedule.update(sessions);
  };
  const sweep = (): Promise<void> => removeLeftovers(services);
  const loops = [
    repeat(LMS_MS, running.signal, () => lms.sendMarks(), report),
    repeat(LMS_MS, running.signal, () => lms.readCourses(), report),
    repeat(TALLY_MS, running.signal, () => updateAllTallies(db), report),
    repeat(METRICS_MS, running.signal, () => postMetrics(services), report),
    keepModelWarm(services.model, running.signal, report),
    repeat(ROUND_MS, running.signal, round, report),
    repeat(SCHEDULE_MS, running.signal, planPools, report),
    repeat(
      SCHEDULE_MS,
      running.signal,
      async () => sessions.admitting && variants.makeMissing(running.signal),
      report,
    ),
    repeat(
      BUILDS_MS,
      running.signal,
      async () => sessions.admitting && buildWhatIsNeeded(services),
      report,
    ),
    repeat(IMAGES_MS, running.signal, () => clearUnused(services), report),
    // After a crash this removes the whole pool, which the other loops must not wait for.
    sweep()
      .catch(report)
      .then(() => repeat(SWEEP_MS, running.signal, sweep, report)),
    repeat(ROUND_MS, running.signal, () => engine.check(), report),
    repeat(RETENTION_MS, running.signal, () => applyRetention(db), report),
  ];
  const healthFile = settings.SHELLYARD_HEALTH_FILE;
  if (healthFile) {
    loops.push(repeat(HEALTH_MS, running.signal, () => showHealth(services, healthFile), report));
  }

  const stopped = ending.promise.then(async (cause) => {
    draining = true;
    await Promise.all([exerciseJobs.stop(), collector.stop(), services.builds.stop()]);
    await sessions.close((session) =>
      cause === "asked" ? session.handOver() : session.abandon("detach"),
    );
    running.abort();
    await Promise.all([...loops, stopListening(), stopHeartbeat()]);
    await services.close();
    return cause;
  });
  return {
    stopped,
    async stop() {
      ending.resolve("asked");
      await stopped;
    },
  };
}

/** Connects the held sessions to the jobs, calls and terminal viewers that come over the bus. */
async function listen(
  { bus, name }: Services,
  sessions: HeldSessions,
  exerciseJobs: ExerciseJobRunner,
): Promise<() => Promise<void>> {
  const stops = [
    bus.jobs.consume(name, async (job) => {
      if (job.kind === "start") await sessions.admit();
      else if (job.kind === "attend") await sessions.find(job.sessionId)?.attend();
      else if (sessions.admitting) exerciseJobs.attend();
    }),
    await bus.calls.serve(name, (call) => answerCall(sessions.find(call.sessionId), call)),
    await bus.terminals.serve(name, (message) => {
      const session = sessions.find(message.sessionId);
      if (session) session.receive(message);
      else void bus.terminals.send(message.viewerId, { type: "closed" });
    }),
  ];
  return async () => void (await Promise.all(stops.map((stop) => stop())));
}

async function postMetrics({ bus, name, metrics }: Services): Promise<void> {
  await bus.readings.post(name, await metrics.read());
}

/** For a health check on a host that has no API to ask. */
async function showHealth({ db, bus }: Services, file: string): Promise<void> {
  await Promise.all([db.execute("select"), bus.redis.ping()]);
  await writeFile(file, new Date().toISOString());
}

async function removeLeftovers({ db, host, name }: Services): Promise<void> {
  const held = await sessionsHeldBy(db, name);
  await host.removeLeftovers(held.flatMap((session) => session.containerId ?? []));
}
