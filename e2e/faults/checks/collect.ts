import { findSession, findWorker, listEvents, verifyAudit } from "@shellyard/db";
import { LABELS } from "../../../packages/sandbox/src/docker/specification.ts";
import type { FaultInjector } from "../injection/injector.ts";
import type { Machine } from "../lab/lab.ts";
import { readWrites } from "../lab/write-log.ts";
import type { Student } from "../students/student.ts";
import { WORK } from "../students/typist.ts";
import type { RunRecord, StudentRecord } from "./record.ts";

type OnGivingUp = (error: unknown) => void;

/** Ends the sessions, stops the workers, and reads what is left in Postgres and on the engines. */
export async function collect(
  injector: FaultInjector,
  onGivingUp: OnGivingUp,
): Promise<Omit<RunRecord, "endedAt" | "gaveUpOn">> {
  const { db, courseId, networkCourseId, machines, apis } = injector.lab;
  const students = await Promise.all(
    injector.students.map((s) => dismiss(injector, s, onGivingUp)),
  );
  const leftovers = await Promise.all(machines.map((m) => leftOn(injector, m, onGivingUp)));
  const decisions = await db.execute("select command_id from audit where kind = 'decision'");
  const audits = await Promise.all([courseId, networkCourseId].map((id) => verifyAudit(db, id)));
  const processes = [...apis.map((api) => api.process), ...machines.map(({ worker }) => worker)];
  return {
    students,
    faults: injector.injected,
    writes: await readWrites(db),
    audit: {
      decided: decisions.map((row) => String(row.command_id)),
      faults: audits.flatMap(({ faults }) => faults),
    },
    leftovers: leftovers.flat(),
    crashes: processes.flatMap(({ crashes }) => crashes),
  };
}

async function dismiss(
  injector: FaultInjector,
  student: Student,
  onGivingUp: OnGivingUp,
): Promise<StudentRecord> {
  const { name, sessionId, browser, path } = student;
  const { db } = injector.lab;
  const waitFor = <Value>(what: string, look: () => Promise<Value>) =>
    injector.until(`${what} of ${name}`, look).catch(onGivingUp);

  const stampsBefore = student.witnessed.stamps.length;
  const servedAtEnd = await waitFor("a last command", async () => {
    const outcome = await student.ask("quick");
    return outcome === "answered" && student.witnessed.stamps.length > stampsBefore;
  });
  const work = await waitFor("the file", () => student.read(WORK));
  await waitFor("the whole log", async () => {
    await browser.request("DELETE", path);
    const session = await findSession(db, sessionId);
    return session?.state === "ended" && student.witnessed.streamed.at(-1)?.seq === session.lastSeq;
  });
  return {
    ...student.witnessed,
    name,
    sessionId,
    log: await listEvents(db, sessionId, { after: 0, limit: Number.MAX_SAFE_INTEGER }),
    lastSeq: (await findSession(db, sessionId))?.lastSeq ?? 0,
    kept: (work ?? []).map(Number),
    servedAtEnd: servedAtEnd === true,
  };
}

/** A worker that stops removes its pools, and sweeps up nothing else. */
async function leftOn(
  injector: FaultInjector,
  { name, engine, worker }: Machine,
  onGivingUp: OnGivingUp,
) {
  const containers = () => engine.docker.listContainers({ all: true });
  const networks = () => engine.docker.listNetworks({ filters: { type: ["custom"] } });
  const hasOnlyItsPools = async (): Promise<boolean> => {
    const all = await containers();
    const sandboxes = new Set(all.map(({ Labels }) => Labels[LABELS.sandbox]));
    return (
      sandboxes.size === (await findWorker(injector.lab.db, name))?.warm &&
      all.every(({ State }) => State === "running") &&
      (await networks()).every(({ Labels }) => sandboxes.has(Labels?.[LABELS.sandbox]))
    );
  };
  await injector.until(`the ${name} worker to sweep up`, hasOnlyItsPools).catch(onGivingUp);
  await worker.stop("SIGTERM");
  return [
    ...(await containers()).map(({ Names, State }) => `${Names.join()} is ${State} on ${name}`),
    ...(await networks()).map(({ Name }) => `the network ${Name} is on ${name}`),
  ];
}
