import {
  LeaseLost,
  recentEvents,
  recordAttempt,
  requireStillOpen,
  requireVariant,
  type Session,
  submitAnswer,
} from "@shellyard/db";
import { GradingError, grade } from "@shellyard/exercises";
import { unpackExercise } from "@shellyard/exercises/format";
import { type CheckResult, LabError } from "@shellyard/protocol";
import { type Sandbox, SandboxError } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Services } from "../services.ts";
import type { Journal } from "../sessions/journal.ts";

const COMMANDS_FOR_ADVICE = 200;
const MAX_WAITING_CHECKS = 3;

/** Each check may take a container, and a class tends to check all at once. */
const grading = pLimit(8);

/** What a grading fault may tell this session's owner: staff who try an exercise out get all of it. */
export function faultFor({ assignmentId }: Session, { message, detail }: GradingError): string {
  return assignmentId ? message : (detail ?? message);
}

/** Marks the work in one session's sandbox, one check at a time. */
export class Checker {
  readonly #services: Services;
  readonly #session: Session;
  readonly #journal: Journal;
  readonly #sandbox: Sandbox;
  readonly #oneAtATime = pLimit(1);

  constructor(services: Services, session: Session, journal: Journal, sandbox: Sandbox) {
    this.#services = services;
    this.#session = session;
    this.#journal = journal;
    this.#sandbox = sandbox;
  }

  /** Records an attempt. If it rejects, with a `LabError`, there is no mark and no attempt. */
  async check(answer?: string): Promise<CheckResult> {
    if (this.#oneAtATime.pendingCount >= MAX_WAITING_CHECKS) {
      throw new LabError("rate_limited", "Your earlier checks are still running. Wait for them.");
    }
    return this.#oneAtATime(() => this.#check(answer)).catch((error: unknown) => {
      throw this.#explain(error);
    });
  }

  async #check(given: string | undefined): Promise<CheckResult> {
    const { db, host } = this.#services;
    const { lease } = this.#journal;
    const { version, seed, ...variant } = await requireVariant(db, this.#session.workspaceId);
    await requireStillOpen(db, this.#session);
    const answer = given ?? variant.answer;
    if (given !== undefined && given !== variant.answer) {
      await this.#journal.write(() => submitAnswer(db, lease, given));
    }

    const at = new Date();
    const live = { cwd: this.#sandbox.terminal.cwd, processes: await this.#sandbox.processes() };
    const snapshot = await this.#sandbox.snapshot();
    const work = { snapshot, live, answer: answer ?? undefined, history: await this.#typed() };
    const result = await grading(() => grade(host, unpackExercise(version), seed, work));
    const attempt = { versionId: version.id, snapshot, live, answer, at, result };
    await this.#journal.write(() => recordAttempt(db, lease, attempt));
    return result;
  }

  async #typed(): Promise<string[]> {
    const events = await recentEvents(this.#services.db, this.#session.id, {
      types: ["command.finished"],
      limit: COMMANDS_FOR_ADVICE,
    });
    return events.flatMap(({ type, data }) =>
      type === "command.finished" && data.actor === "student" ? data.command : [],
    );
  }

  #explain(error: unknown): LabError {
    if (error instanceof LabError) return error;
    if (error instanceof GradingError) {
      if (error.code === "broken" || error.code === "unavailable") this.#services.report(error);
      const code = error.code === "incomplete" ? "conflict" : "unavailable";
      return new LabError(code, faultFor(this.#session, error));
    }
    this.#services.report(error);
    const lost = error instanceof LeaseLost || error instanceof SandboxError;
    const advice = lost ? "Try again, and reset the sandbox if that fails." : "Try again.";
    const fault = "Shellyard had a fault on its side, so nothing was marked.";
    return new LabError("unavailable", `${fault} ${advice}`);
  }
}
