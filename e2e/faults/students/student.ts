import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { EventData, EventType, SessionEvent, TurnOutcome } from "@shellyard/protocol";
import pLimit from "p-limit";
import type { Witnessed } from "../checks/record.ts";
import type { Browser } from "./browser.ts";
import { askFor, type JobKind, jobOf, STAMPS } from "./jobs.ts";
import { Typist } from "./typist.ts";

const POLL_MS = 50;
const EVERYDAY_JOBS: JobKind[] = ["quick", "quick", "risky"];

export interface Behaviour {
  draw(limit: number): number;
  /** Works in a program that never ends, so that only the worker's timer saves the files. */
  inSubshell: boolean;
}

/** A student who types and asks the tutor without end, and remembers all that the lab confirms. */
export class Student {
  readonly name: string;
  readonly sessionId: string;
  readonly path: string;
  readonly browser: Browser;
  readonly typist: Typist;
  readonly #behaviour: Behaviour;
  readonly #signal: AbortSignal;
  readonly #oneJobAtATime = pLimit(1);
  readonly #streamed: SessionEvent[] = [];
  readonly #turns: Witnessed["turns"] = [];
  readonly #answers: Witnessed["answers"] = [];
  readonly #stamps = new Set<string>();
  #jobs = 0;

  /** Everything that the student does stops when `signal` aborts. */
  constructor(
    seat: { name: string; sessionId: string; browser: Browser; hasServer: boolean },
    behaviour: Behaviour,
    signal: AbortSignal,
  ) {
    this.name = seat.name;
    this.sessionId = seat.sessionId;
    this.path = `/sessions/${seat.sessionId}`;
    this.browser = seat.browser;
    this.typist = new Typist(seat.hasServer);
    this.#behaviour = behaviour;
    this.#signal = signal;
    void this.browser.reconnect(signal, () => this.#follow());
  }

  get witnessed(): Witnessed {
    return {
      streamed: [...this.#streamed],
      turns: this.#turns,
      answers: this.#answers,
      lines: this.typist.lines,
      stamps: [...this.#stamps],
      serverErrors: this.browser.serverErrors,
    };
  }

  /** Resolves once `bell` has rung and the last turn has ended. */
  async work(bell: AbortSignal): Promise<void> {
    const typing = this.typist.run(this.browser, this.path, bell);
    const { draw } = this.#behaviour;
    while (await sleep(1_000 + draw(2_000), true, { signal: bell }).catch(() => false)) {
      await this.ask(EVERYDAY_JOBS[draw(EVERYDAY_JOBS.length)] ?? "quick");
    }
    await typing;
  }

  /**
   * Has the tutor do a job, and waits for the turn to end. `midway` is called while its command is
   * seen to run, or while its approval is open, if the turn gets that far.
   */
  ask(kind: JobKind, midway?: () => Promise<void>): Promise<TurnOutcome | undefined> {
    return this.#oneJobAtATime(async () => {
      const job = `job${++this.#jobs}`;
      // Sent once: a message that got no reply may be on record all the same.
      const text = askFor(job, kind);
      const reply = await this.browser.request("POST", `${this.path}/messages`, { text });
      if (!reply?.ok) return undefined;
      const turn: Witnessed["turns"][number] = { ...JSON.parse(reply.text), sentAt: Date.now() };
      this.#turns.push(turn);

      const outcome = await this.#attend(turn.turnId, kind === "slow" ? job : undefined, midway);
      turn.endedAt = Date.now();
      await this.readStamps();
      return outcome;
    });
  }

  async read(file: string): Promise<string[]> {
    const reply = await this.browser.insist(this.#signal, "GET", `${this.path}/files/${file}`);
    return reply.ok ? reply.text.split("\n").filter(Boolean) : [];
  }

  /** Every stamp that is ever seen counts, also one that a lost sandbox takes with it. */
  async readStamps(): Promise<string[]> {
    const stamps = await this.read(STAMPS);
    for (const stamp of stamps) this.#stamps.add(stamp);
    return stamps;
  }

  async #attend(turnId: string, slowJob?: string, midway?: () => Promise<void>) {
    const answered = new Set<string>();
    let next = midway;
    const reachMidway = async (): Promise<void> => {
      const act = next;
      next = undefined;
      await act?.();
    };
    for (;;) {
      const isRunning =
        next && slowJob && (await this.readStamps()).some((stamp) => jobOf(stamp) === slowJob);
      const ended = this.#latest("turn.ended", turnId);
      if (ended) return ended.outcome;
      if (isRunning && !this.#latest("command.finished", turnId)) await reachMidway();

      const approvalId = this.#latest("approval.requested", turnId)?.approvalId;
      if (approvalId && !answered.has(approvalId)) {
        answered.add(approvalId);
        await reachMidway();
        await this.#answer(approvalId, this.#behaviour.draw(4) > 0);
      }
      await sleep(POLL_MS, undefined, { signal: this.#signal });
    }
  }

  async #answer(approvalId: string, approve: boolean): Promise<void> {
    const path = `${this.path}/approvals/${approvalId}`;
    const { ok } = await this.browser.insist(this.#signal, "POST", path, { approve });
    if (ok) this.#answers.push({ approvalId, approve });
  }

  #latest<Type extends EventType>(type: Type, turnId: string): EventData<Type> | undefined {
    return this.#streamed.findLast(
      (event) => event.type === type && Object(event.data).turnId === turnId,
    )?.data as EventData<Type> | undefined;
  }

  async #follow(): Promise<void> {
    const after = this.#streamed.at(-1)?.seq ?? 0;
    const body = await this.browser.stream(`${this.path}/events?after=${after}`, this.#signal);
    for await (const line of createInterface({ input: Readable.from(body) })) {
      if (!line.startsWith("data:")) continue;
      const event: SessionEvent = JSON.parse(line.slice("data:".length));
      this.#streamed.push(event);
      const isReady = event.type === "session.state" && event.data.state === "ready";
      if (isReady && this.#behaviour.inSubshell) this.typist.first = "sh";
    }
  }
}
