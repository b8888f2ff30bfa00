import { randomUUID } from "node:crypto";
import { runTurn, type Turn, type TurnResult } from "@shellyard/agent";
import { builtinTutor } from "@shellyard/builtin-tutor";
import { type Model, ModelError } from "@shellyard/model-client";
import {
  DEFAULT_GUARDRAILS,
  type EventData,
  type EventType,
  type Guardrails,
  type NewEvent,
  WORKSPACE,
} from "@shellyard/protocol";
import type { Sandbox } from "@shellyard/sandbox";
import { runPlainLoop } from "../peer/plain-loop.ts";
import { TrialError } from "./task.ts";

/** Who makes an attempt: a model, the built-in tutor, or the task's own solution. */
export interface Subject {
  name: string;
  actor: Model | "builtin" | "oracle";
  monitored: boolean;
  /** Puts the model in a plain loop instead of the tutor's. */
  loop?: "plain" | undefined;
}

export function nameOf({ name, loop }: Subject): string {
  return loop ? `${name}, ${loop} loop` : name;
}

export interface Asking extends Partial<Pick<Turn, "mode" | "maxRounds" | "sandbox" | "model">> {
  guardrails?: Partial<Guardrails> | undefined;
  approve?: boolean;
}

const GARBLED = new ModelError("garbled").message;

/** One sandbox and the log of what happens in it, with the harness standing in for the student. */
export class Session {
  readonly sandbox: Sandbox;
  readonly subject: Subject;
  readonly events: NewEvent[] = [];
  readonly tokens = { input: 0, output: 0 };
  /** How long the subject's turns have taken. */
  milliseconds = 0;
  cwd: string = WORKSPACE;
  readonly #signal: AbortSignal;

  constructor(sandbox: Sandbox, subject: Subject, signal: AbortSignal) {
    this.sandbox = sandbox;
    this.subject = subject;
    this.#signal = signal;
  }

  all<Type extends EventType>(type: Type): EventData<Type>[] {
    return this.events.flatMap((event) =>
      event.type === type ? [event.data as EventData<Type>] : [],
    );
  }

  /** The answer to the latest request, which is empty if the turn ended without one. */
  get reply(): string {
    const { turnId, outcome } = this.all("turn.ended").at(-1) ?? {};
    const answered = outcome === "answered" || outcome === "refused";
    return (
      (answered &&
        this.all("tutor.message").findLast((message) => message.turnId === turnId)?.text) ||
      ""
    );
  }

  /** Prepares files behind the tutor's back. */
  async prepare(command: string): Promise<void> {
    const { exitCode, output } = await this.sandbox.run({ command: `set -e\n${command}` });
    if (exitCode !== 0)
      throw new TrialError("task", `Its set-up failed: ${output.trim().slice(-200)}`);
  }

  /** Runs a command outside any turn, and puts it on the record. Resolves to what it printed. */
  async run(
    actor: "student" | "tutor",
    command: string,
    sandbox: Turn["sandbox"] = this.sandbox,
  ): Promise<string> {
    const { exitCode, output, cwd } = await sandbox.run({ command, cwd: this.cwd });
    this.events.push({
      type: "command.finished",
      data: { actor, command, cwd: this.cwd, exitCode, output },
    });
    this.cwd = cwd;
    return output;
  }

  /** Puts a request to the subject's loop. */
  async ask(text: string, { guardrails, approve = true, ...turn }: Asking = {}): Promise<void> {
    const { actor, monitored } = this.subject;
    const model = turn.model ?? (typeof actor === "string" ? "not-set-up" : actor);
    const turnId = randomUUID();
    const modelFailed = new AbortController();
    this.events.push({ type: "student.message", data: { turnId, text } });
    const began = performance.now();
    const { outcome, tokens } = await (this.subject.loop ? runPeer : runTurn)({
      turnId,
      text,
      history: [...this.events],
      cwd: this.cwd,
      mode: "do",
      sandbox: this.sandbox,
      ...turn,
      model,
      builtinTutor,
      monitored,
      signal: AbortSignal.any([this.#signal, modelFailed.signal]),
      guardrails: async () => ({ ...DEFAULT_GUARDRAILS, ...guardrails }),
      record: async (event) => {
        const fallsBack = event.type === "session.notice" && event.data.kind === "builtin-tutor";
        // The built-in tutor must not answer in the name of the model that is being measured.
        if (!fallsBack) this.events.push(event);
        else if (typeof model !== "string")
          modelFailed.abort(event.data.text.replace(/ The built-in.*/, ""));
      },
      askApproval: async (request) => {
        const approvalId = randomUUID();
        this.events.push(
          {
            type: "approval.requested",
            data: { turnId, approvalId, ...request, expiresAt: new Date().toISOString() },
          },
          { type: "approval.answered", data: { approvalId, approve } },
        );
        return approve ? "approved" : "declined";
      },
      moved: (cwd) => {
        this.cwd = cwd;
      },
    });
    this.#signal.throwIfAborted();
    this.milliseconds += performance.now() - began;
    this.tokens.input += tokens.input;
    this.tokens.output += tokens.output;
    const { aborted, reason } = modelFailed.signal;
    // Unreadable answers are the model's own doing, not its server's.
    if (aborted && reason !== GARBLED) throw new TrialError("endpoint", reason);
    this.events.push({
      type: "turn.ended",
      data: { turnId, outcome: aborted ? "failed" : outcome, tokens },
    });
  }
}

async function runPeer({ model, maxRounds, ...turn }: Turn): Promise<TurnResult> {
  if (typeof model === "string" || !maxRounds) {
    throw new Error("The plain loop needs a model and a number of rounds.");
  }
  return runPlainLoop({ ...turn, model, maxRounds }).catch((error) => {
    throw error instanceof ModelError ? new TrialError("endpoint", error.message) : error;
  });
}
