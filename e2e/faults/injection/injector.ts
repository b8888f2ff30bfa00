import { setTimeout as sleep } from "node:timers/promises";
import { findSession, type Session } from "@shellyard/db";
import type { InjectedFault } from "../checks/record.ts";
import { secondsToWork } from "../checks/timings.ts";
import type { Lab, Machine } from "../lab/lab.ts";
import type { Fault } from "../plan.ts";
import type { Student } from "../students/student.ts";

const POLL_MS = 100;

/** The lab did not recover, so the run ends here. */
export class GaveUp extends Error {}

/** Injects one fault, puts right what it broke, and waits until the students work again. */
export type InjectFault = (injector: FaultInjector, fault: Fault) => Promise<void>;

/** Injects faults into a lab, records them, and waits for its students to recover. */
export class FaultInjector {
  readonly lab: Lab;
  readonly students: Student[];
  readonly signal: AbortSignal;
  readonly injected: InjectedFault[] = [];
  readonly #timeoutMs: number;

  constructor(lab: Lab, students: Student[], timeoutSeconds: number, signal: AbortSignal) {
    this.lab = lab;
    this.students = students;
    this.signal = signal;
    this.#timeoutMs = timeoutSeconds * 1_000;
  }

  /** Polls for a value that is not falsy. A look that fails, as in an outage, counts as no. */
  async until<Value>(
    what: string,
    look: () => Value | Promise<Value>,
  ): Promise<NonNullable<Exclude<Value, false>>> {
    const deadline = Date.now() + this.#timeoutMs;
    const timeUp = sleep(this.#timeoutMs, undefined, { ref: false });
    while (Date.now() < deadline) {
      const value = await Promise.race([Promise.try(look).catch(() => undefined), timeUp]);
      if (value) return value as NonNullable<Exclude<Value, false>>;
      await sleep(POLL_MS, undefined, { signal: this.signal });
    }
    throw new GaveUp(`waited in vain for ${what}`);
  }

  sessions(): Promise<Session[]> {
    return this.until("the class to have its sandboxes", async () => {
      const all = await Promise.all(
        this.students.map((s) => findSession(this.lab.db, s.sessionId)),
      );
      const ready = all.flatMap((session) => (session?.state === "ready" ? session : []));
      return ready.length === all.length && ready;
    });
  }

  /** A student's machine, and all the sessions on it. */
  async whereIs({ sessionId }: Student): Promise<{ machine: Machine; sessions: Session[] }> {
    const all = await this.sessions();
    const name = all.find(({ id }) => id === sessionId)?.worker;
    const machine = this.lab.machines.find((other) => other.name === name);
    if (!machine) throw new Error(`Session ${sessionId} is ready on an unknown worker.`);
    return { machine, sessions: all.filter(({ worker }) => worker === name) };
  }

  /** Causes a fault, and records when it happened and whom it hit. */
  async inject(
    { kind }: Fault,
    { hit, displacing = false }: { hit: string[]; displacing?: boolean },
    cause: () => unknown,
  ): Promise<InjectedFault> {
    const from = Date.now();
    await cause();
    const injected = { kind, from, to: Date.now(), hit, displaced: displacing ? hit : [] };
    this.injected.push(injected);
    return injected;
  }

  /** Waits until the terminal works for those whom a fault hit, unless a later one has moved them. */
  async recovery(injected: InjectedFault): Promise<void> {
    const works = (student: Student, fault: InjectedFault): boolean =>
      Number.isFinite(secondsToWork(student.typist, fault));
    const isMoving = (student: Student): boolean =>
      this.injected.some(
        (other) =>
          other !== injected &&
          other.displaced.includes(student.sessionId) &&
          !works(student, other),
      );
    for (const student of this.students.filter(({ sessionId }) =>
      injected.hit.includes(sessionId),
    )) {
      const what = `the terminal of ${student.name} after ${injected.kind}`;
      await this.until(what, () => works(student, injected) || isMoving(student));
    }
  }
}

export function pick<Item>(items: Item[], { target }: Fault): Item {
  const item = items[target % items.length];
  if (item === undefined) throw new Error("There is no target for this fault.");
  return item;
}
