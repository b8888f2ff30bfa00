import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { choosePractice } from "@shellyard/db";
import { placesOf, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { seeded } from "../../eval/src/shared/random.ts";
import { collect } from "./checks/collect.ts";
import type { RunRecord } from "./checks/record.ts";
import { INJECT_FAULT } from "./injection/by-kind.ts";
import { FaultInjector, GaveUp } from "./injection/injector.ts";
import type { Lab } from "./lab/lab.ts";
import { logWrites } from "./lab/write-log.ts";
import { type Fault, KINDS, planFaults } from "./plan.ts";
import { Browser } from "./students/browser.ts";
import { Student } from "./students/student.ts";

interface RunOptions {
  seed: string;
  count: number;
  students: number;
  timeoutSeconds: number;
  signal: AbortSignal;
  onFault?(fault: Fault, seconds: number): void;
}

/** Every third student has a companion, from the first on. */
const isInNetwork = (index: number): boolean => index % 3 === 0;

/** How many places one worker needs to hold a whole class. */
export function placesFor(students: number): number {
  const { base, network } = SHIPPED_ENVIRONMENTS;
  return Array.from({ length: students }, (_, index) =>
    placesOf(isInNetwork(index) ? network : base),
  ).reduce((sum, places) => sum + places);
}

/** Injects a seed's faults into a lab with a class at work. It leaves the lab's workers stopped. */
export async function runFaults(lab: Lab, options: RunOptions): Promise<RunRecord> {
  using ending = new DisposableStack();
  const over = ending.adopt(new AbortController(), (controller) => controller.abort());
  const signal = AbortSignal.any([options.signal, over.signal]);
  setMaxListeners(0, signal);
  await logWrites(lab.db);
  await choosePractice(lab.db, { courseId: lab.networkCourseId, actorId: null }, "network");
  const students = await Array.fromAsync({ length: options.students }, (_, index) =>
    seatStudent(lab, index, options.seed, signal),
  );
  const injector = new FaultInjector(lab, students, options.timeoutSeconds, signal);
  const bell = new AbortController();
  const classOver = AbortSignal.any([bell.signal, signal]);
  setMaxListeners(0, classOver);
  const working = Promise.allSettled(students.map((student) => student.work(classOver)));
  const isTyping = ({ typist }: Student) => typist.lines.some((line) => line.confirmedAt);
  await injector.until("the class to start", () => students.every(isTyping));

  const gaveUpOn: string[] = [];
  const noteGivingUp = (error: unknown): void => {
    if (!(error instanceof GaveUp)) throw error;
    gaveUpOn.push(error.message);
  };
  const injectAll = async (lane: Fault[]): Promise<void> => {
    for (const fault of lane) {
      if (gaveUpOn.length > 0) return;
      await sleep(fault.pauseMs, undefined, { signal });
      const began = Date.now();
      await INJECT_FAULT[fault.kind](injector, fault);
      options.onFault?.(fault, (Date.now() - began) / 1_000);
    }
  };
  const lanes = Map.groupBy(planFaults(options.seed, options.count), (f) => KINDS[f.kind].lane);
  await Promise.all([...lanes.values()].map((lane) => injectAll(lane).catch(noteGivingUp)));

  const lastFault = Date.now();
  const typesOn = ({ typist }: Student) =>
    typist.lines.some((line) => line.typedAt > lastFault && line.confirmedAt);
  await injector
    .until("every terminal at the end", () => students.every(typesOn))
    .catch(noteGivingUp);
  bell.abort();
  const endedAt = Date.now();
  await injector.until("the last turns to end", () => working).catch(noteGivingUp);
  return { ...(await collect(injector, noteGivingUp)), endedAt, gaveUpOn };
}

async function seatStudent(lab: Lab, index: number, seed: string, signal: AbortSignal) {
  const name = `student${index + 1}`;
  const hasServer = isInNetwork(index);
  const courseId = hasServer ? lab.networkCourseId : lab.courseId;
  const browser = new Browser(
    lab.apis.map(({ url }) => url),
    await lab.enrol(name, courseId),
    index,
  );
  const { ok, text } = await browser.insist(signal, "POST", "/sessions", { courseId });
  if (!ok) throw new Error(`${name} got no session: ${text}`);
  const behaviour = { draw: seeded(`${seed}/${name}`), inSubshell: index % 2 === 1 };
  return new Student(
    { name, sessionId: JSON.parse(text).id, browser, hasServer },
    behaviour,
    signal,
  );
}
