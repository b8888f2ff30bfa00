import {
  LeaseLost,
  readDrafts,
  readEarlierAttempts,
  recentEvents,
  recordAttempt,
  recordPracticeCheck,
  requireStillOpen,
  requireVariant,
  type Session,
  type StoredVariant,
  submitAnswer,
  workLimits,
} from "@shellyard/db";
import {
  GradingError,
  grade,
  gradeAttempt,
  type LiveState,
  observe,
  sandboxesUntil,
} from "@shellyard/exercises";
import { drawVariables, unpackExercise } from "@shellyard/exercises/format";
import { type Answer, LabError, type MarkedResult } from "@shellyard/protocol";
import { requireAttemptLeft } from "@shellyard/rules";
import { type Sandbox, SandboxError, type Snapshot, snapshotMachines } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Journal } from "../journal/journal.ts";
import type { Services } from "../services/services.ts";
import { heldWork } from "./held-work.ts";
import { startOfStep } from "./project-start.ts";

const COMMANDS_FOR_ADVICE = 200;
const MAX_OPEN_CHECKS = 4;

/** Each check may take a container, and a class tends to check all at once. */
const grading = pLimit(8);

/** What a grading fault may tell this session's owner: staff who try an exercise out get all of it. */
export function faultFor(
  { assignmentId, practice }: Session,
  { message, detail }: GradingError,
): string {
  return assignmentId || practice ? message : (detail ?? message);
}

/** What runs in a student's sandbox now, as far as their exercise can ask about it. */
export function liveStateOf(
  sandbox: Sandbox,
  { version, seed }: Pick<StoredVariant, "version" | "seed">,
): Promise<LiveState> {
  const exercise = unpackExercise(version);
  return observe(sandbox, exercise, drawVariables(exercise, seed));
}

export interface HandIn {
  /** If omitted, the last answer that was submitted is marked. */
  answer?: string;
  /** Of the saved answers to questions, only this one is marked. Left out, all are. */
  question?: string;
  /** When the student asked. The late rule goes by it. */
  at: Date;
  /** Cancels the check, unless it is already recorded. */
  signal?: AbortSignal;
}

/** A student's work as it stood when they handed it in. */
interface Collected extends Pick<StoredVariant, "version" | "seed" | "answer"> {
  drafts: Record<string, Answer>;
  live: LiveState;
  snapshot: Snapshot;
}

/**
 * Marks the work in one session's sandbox. The work is captured at once, and then queued for
 * marking.
 */
export class Checker {
  readonly #services: Services;
  readonly #session: Session;
  readonly #journal: Journal;
  readonly #sandbox: Sandbox;
  readonly #collecting = pLimit(1);
  readonly #marking = pLimit(1);
  #open = 0;
  /** The checks whose work has been taken, and that are not yet recorded. */
  #taken = 0;

  constructor(services: Services, session: Session, journal: Journal, sandbox: Sandbox) {
    this.#services = services;
    this.#session = session;
    this.#journal = journal;
    this.#sandbox = sandbox;
  }

  /** Records an attempt. If it rejects, with a `LabError`, there is no mark and no attempt. */
  async check({
    answer,
    question,
    at,
    signal = new AbortController().signal,
  }: HandIn): Promise<MarkedResult> {
    if (this.#open >= MAX_OPEN_CHECKS) {
      throw new LabError("rate_limited", "Your earlier checks are still running. Wait for them.");
    }
    this.#open += 1;
    try {
      const collected = await this.#collecting(() => this.#collect(answer, question));
      return await this.#marking(() => this.#mark(collected, at, signal)).finally(() => {
        this.#taken -= 1;
      });
    } catch (error) {
      throw signal.aborted ? new LabError("conflict", "Cancelled.") : this.#explain(error);
    } finally {
      this.#open -= 1;
    }
  }

  async #collect(given: string | undefined, question: string | undefined): Promise<Collected> {
    const { db } = this.#services;
    const { version, seed, ...variant } = await requireVariant(db, this.#session.workspaceId);
    await requireStillOpen(db, this.#session);
    if (version.reading)
      throw new LabError("conflict", "This is a reading: it has nothing to check.");
    const saved = Object.entries(await readDrafts(db, this.#session.workspaceId));
    const drafts = Object.fromEntries(saved.filter(([id]) => id === (question ?? id)));
    if (question && !Object.hasOwn(drafts, question)) {
      throw new LabError("conflict", `No answer to "${question}" is saved. Give one first.`);
    }
    // Check the cap before storing the answer, or an answer over the cap would be marked at
    // collection.
    const underWay = this.#taken;
    requireAttemptLeft(await workLimits(db, this.#session.workspaceId), underWay);
    if (given !== undefined && given !== variant.answer) {
      await this.#journal.write(() => submitAnswer(db, this.#journal.lease, given));
    }
    const live = await liveStateOf(this.#sandbox, { version, seed });
    const snapshot = await snapshotMachines(this.#sandbox);
    this.#taken += 1;
    return { version, seed, answer: given ?? variant.answer, drafts, live, snapshot };
  }

  async #mark(collected: Collected, at: Date, signal: AbortSignal): Promise<MarkedResult> {
    const { db, host } = this.#services;
    const { version, seed, answer, drafts, live, snapshot } = collected;
    const { workspaceId } = this.#session;
    const exercise = unpackExercise(version);
    const held = await heldWork(db, exercise, workspaceId, drafts);
    const start = await startOfStep(db, exercise, { workspaceId });
    const work = {
      ...held,
      start,
      snapshot,
      live,
      answer: answer ?? undefined,
      earlier: await readEarlierAttempts(db, workspaceId),
      history: await this.#typed(),
    };
    const sandboxes = sandboxesUntil(signal, host);
    const graded = await grading(async () =>
      // Practice has no mark, so its wrong tries cost nothing.
      this.#session.practice
        ? { result: await grade(sandboxes, exercise, seed, work) }
        : gradeAttempt(sandboxes, exercise, seed, work),
    );
    signal.throwIfAborted();

    const attempt = { ...held, ...graded, versionId: version.id, snapshot, live, answer, at };
    let marked: MarkedResult = graded.result;
    const record = this.#session.practice ? recordPracticeCheck : recordAttempt;
    await this.#journal.write(async () => {
      const recorded = await record(db, this.#journal.lease, attempt);
      marked = recorded.marked;
      return recorded.event;
    });
    return marked;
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
