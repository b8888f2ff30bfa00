import type { ViewerMessage } from "@shellyard/bus";
import {
  findSession,
  recentEvents,
  releaseSession,
  sessionRules,
  type UnheldState,
} from "@shellyard/db";
import type { CallInput } from "@shellyard/protocol";
import { keepPartingState } from "../collection/deadlines.ts";
import { needsAnotherUser } from "../environments/of-session.ts";
import { PresenceKeeper } from "../live/presence.ts";
import { repeat } from "../services/repeat.ts";
import type { SessionContext } from "../session-context/session-context.ts";
import { Recorder } from "../terminal/recorder.ts";
import { RunningCommandNote, typedIn } from "../terminal/running-command.ts";
import { Viewers } from "../terminal/viewers.ts";
import { TurnRunner } from "../tutor/turn-runner.ts";
import { notKeptNotice } from "../workspace/wording.ts";
import { SANDBOX_LOST, stateAfterLoss } from "./lost-sandbox.ts";
import { releaseReason, type Saving } from "./release-reason.ts";

/** The most work that a crash can lose, give or take the time that a save takes. */
const SAVE_EVERY_MS = 5_000;
/**
 * Enough state changes to count the sandboxes lost in the last minute, and the starts between them.
 */
const RECENT_STATES = 20;

interface Release {
  state: UnheldState;
  /**
   * Why the sandbox is removed, for the student. A sentence on which files are kept is appended.
   */
  reason?: string;
  /** `save` them now, or only the workspace's; `leave` them as last saved; or `forget` them. */
  files: "save" | "save-workspace" | "leave" | "forget";
}

/** A session from the moment that its sandbox is ready until this worker lets go of it. */
export class LiveSession {
  readonly context: SessionContext;
  /** Resolves once the session has been let go and its sandbox removed. */
  readonly closed: Promise<void>;
  readonly #viewers: Viewers;
  readonly #recorder: Recorder;
  readonly #running: RunningCommandNote;
  readonly #presence: PresenceKeeper;
  readonly #turns: TurnRunner;
  readonly #closing = new AbortController();
  readonly #finish: (closed: Promise<void>) => void;
  #lastActive = Date.now();

  constructor(context: SessionContext) {
    const { services, sandbox, journal, workspace, changes } = context;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.context = context;
    this.closed = promise;
    this.#finish = resolve;
    this.#viewers = new Viewers(services.bus, sandbox.terminals);
    this.#recorder = new Recorder(context, this.#closing.signal);
    this.#running = new RunningCommandNote(context);
    this.#presence = new PresenceKeeper(context, this.#closing.signal);
    this.#turns = new TurnRunner(context);

    sandbox.terminals.each((terminal) =>
      terminal.on("command", (typed) => {
        this.#running.clear(terminal).catch(services.report);
        const data = { actor: "student", ...typed, ...typedIn(terminal) } as const;
        journal.note({ type: "command.finished", data });
        changes
          .noteStudentAction({ command: typed.command, cwd: typed.cwd })
          .catch(services.report);
        workspace.save().catch(services.report);
      }),
    );
    sandbox.on("trouble", ({ kind, message }) => {
      journal.note({ type: "session.notice", data: { kind, text: message, offerReset: true } });
    });
    sandbox.on("closed", () => this.#replaceLostSandbox().catch(services.report));
    changes.finishRecords().catch(services.report);
    void repeat(SAVE_EVERY_MS, this.#closing.signal, () => this.#saveOrSuspend(), services.report);
  }

  get closing(): boolean {
    return this.#closing.signal.aborted;
  }

  get inTurn(): boolean {
    return this.#turns.busy;
  }

  /** Notes that the student is still here. */
  touch(): void {
    this.#lastActive = Date.now();
    this.#presence.touch();
  }

  receive(message: ViewerMessage): void {
    if (this.#viewers.isKeystroke(message)) this.touch();
    if (message.type === "attach" && !message.readOnly) this.#presence.enter();
    this.#viewers.receive(message);
  }

  /** Acts on whatever Postgres says that the session waits for. */
  async attend(): Promise<void> {
    if (this.closing) return;
    const { services, sandbox, session } = this.context;
    const [current, { guardrails }] = await Promise.all([
      findSession(services.db, session.id),
      sessionRules(services.db, session.id),
    ]);
    if (current?.stopAs) return this.#release({ state: current.stopAs, files: "save" });
    if (await needsAnotherUser(services.db, session.id, guardrails.profile, sandbox.environment)) {
      const reason = "Your instructor changed the kind of sandbox.";
      return this.#release({ state: "queued", reason, files: "save" });
    }
    await this.#turns.attend();
  }

  /** Acts only on what concerns the tutor: a message, an answer or a cancellation. */
  attendToTurn(): Promise<void> {
    return this.#turns.attend();
  }

  reset({ keepFiles, keepMachines = true }: CallInput<"reset">): Promise<void> {
    if (!keepFiles) {
      const reason = this.context.workspace.savesSystems
        ? "The workspace and the machines start over."
        : "The workspace starts over, and /tmp is emptied.";
      return this.#release({ state: "queued", reason, files: "forget" });
    }
    const files = keepMachines ? "save" : "save-workspace";
    return this.#release({ state: "queued", reason: "The sandbox was reset.", files });
  }

  /**
   * Releases the session because the worker is stopping. If its terminal is open, it is queued for
   * another worker.
   */
  handOver(): Promise<void> {
    const state = this.#viewers.inUse ? "queued" : "suspended";
    return this.#release({
      state,
      reason: "The lab is restarting.",
      files: "save",
    });
  }

  /** Releases the session because the worker is being drained. */
  move(): Promise<void> {
    const reason = "Your sandbox is moving to another machine.";
    return this.#release({ state: "queued", reason, files: "save" });
  }

  /**
   * Drops the session without writing to Postgres, since another worker has its lease and may adopt
   * the sandbox.
   */
  abandon(action: "destroy" | "detach"): Promise<void> {
    return this.#close(async () => {
      await this.context.sandbox[action]();
      await this.#turns.stop();
    });
  }

  async #saveOrSuspend(): Promise<void> {
    if (this.#turns.busy) this.touch();
    await Promise.all([this.context.workspace.saveIfActive(), this.#running.update()]);
    await this.context.changes.finishRecords();
    if (
      Date.now() - this.#lastActive <
      this.context.services.settings.SHELLYARD_IDLE_SECONDS * 1_000
    )
      return;
    const reason = "The sandbox was idle, so it was put away.";
    await this.#release({ state: "suspended", reason, files: "save" });
  }

  async #replaceLostSandbox(): Promise<void> {
    const { services, session } = this.context;
    const states = await recentEvents(services.db, session.id, {
      types: ["session.state"],
      limit: RECENT_STATES,
    }).catch(() => []);
    const state = stateAfterLoss(states, Date.now());
    await this.#release({ state, reason: SANDBOX_LOST, files: "leave" });
  }

  #release({ state, reason, files }: Release): Promise<void> {
    const { services, sandbox, journal, workspace } = this.context;
    return this.#close(async () => {
      try {
        await this.#turns.stop();
        await this.#recorder.save().catch(services.report);
        if (files === "save-workspace") workspace.dropSystems();
        const saves = files === "save" || files === "save-workspace";
        if (saves) await keepPartingState(this.context).catch(services.report);
        const said = saves
          ? releaseReason(reason, await this.#saveLast(), workspace.savesSystems)
          : reason;
        if (files === "forget") await workspace.forget();
        await this.#running.updateFully().catch(services.report);
        await journal.write(() => releaseSession(services.db, journal.lease, state, said));
        services.bus.jobs.start(journal.lease.sessionId);
      } finally {
        await sandbox.destroy();
      }
    });
  }

  /**
   * Saves the files before the sandbox is removed, and tells the student which could not be saved.
   */
  async #saveLast(): Promise<Saving> {
    const { services, journal, workspace } = this.context;
    try {
      const { leftOut } = await workspace.save();
      const lost = await workspace.unsaved();
      if (lost.length > 0) {
        const data = { kind: "not-kept", text: notKeptNotice(lost) };
        journal.note({ type: "session.notice", data });
      }
      return leftOut.length > 0 ? "partial" : "whole";
    } catch (error) {
      services.report(error);
      return "failed";
    }
  }

  #close(steps: () => Promise<void>): Promise<void> {
    if (!this.closing) {
      this.#closing.abort();
      this.#finish(
        steps()
          .catch(this.context.services.report)
          .finally(() => this.#viewers.closeAll()),
      );
    }
    return this.closed;
  }
}
