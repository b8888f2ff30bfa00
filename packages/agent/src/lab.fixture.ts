import { randomUUID } from "node:crypto";
import { Model, type ModelSettings } from "@shellyard/model-client";
import {
  DEFAULT_GUARDRAILS,
  type Environment,
  type EventData,
  type EventType,
  eventData,
  type Guardrails,
  type LiveSignal,
  type NewEvent,
  WORKSPACE,
} from "@shellyard/protocol";
import { connectEngine, ensureSandboxImage, type Sandbox, SandboxHost } from "@shellyard/sandbox";
import { type ScriptedModel, startScriptedModel } from "@shellyard/testing/scripted-model";
import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { runTurn } from "./run-turn.ts";
import type { Turn, TurnResult } from "./turn/turn.ts";

const STARTING_FILES = `chmod -R u+rwX .; find . -mindepth 1 -delete; mkdir docs private
  printf 'milk\\neggs\\n' > notes.txt; echo guide > docs/readme.md; echo hidden-42 > private/answers.txt`;

/** The real one is a package that depends on this one. */
const STAND_IN_TUTOR: Turn["builtinTutor"] = {
  source: "builtin",
  next: async () => ({ kind: "reply", text: "This is the built-in tutor." }),
};

/** A real sandbox and a scripted model, with the log of one session. */
export class Lab {
  sandbox!: Sandbox;
  server!: ScriptedModel;
  events: NewEvent[] = [];
  signals: LiveSignal[] = [];
  guardrails: Guardrails = DEFAULT_GUARDRAILS;

  model(settings: Partial<ModelSettings> = {}): Model {
    return new Model({ baseUrl: this.server.baseUrl, model: "m", toolMode: "native", ...settings });
  }

  /** Runs a turn, declining every request for approval unless told otherwise. */
  ask(text: string, turn: Partial<Turn> = {}): Promise<TurnResult> {
    const turnId = randomUUID();
    this.events.push({ type: "student.message", data: { turnId, text } });
    return runTurn({
      turnId,
      text,
      history: [...this.events],
      cwd: WORKSPACE,
      mode: "do",
      model: this.model(),
      builtinTutor: STAND_IN_TUTOR,
      sandbox: this.sandbox,
      signal: new AbortController().signal,
      guardrails: async () => this.guardrails,
      record: async (event) => {
        eventData[event.type].parse(event.data);
        this.events.push(event);
      },
      askApproval: async () => "declined",
      announce: (signal) => this.signals.push(signal),
      ...turn,
    });
  }

  all<Type extends EventType>(type: Type): EventData<Type>[] {
    return this.events.flatMap((event) =>
      event.type === type ? [event.data as EventData<Type>] : [],
    );
  }

  /** The last thing that the model was told. */
  get told(): string {
    return this.server.requests.at(-1)?.messages.at(-1)?.content ?? "";
  }

  async shell(command: string): Promise<string> {
    return (await this.sandbox.run({ command })).output;
  }
}

/** One sandbox for the test file, with its files and the session started afresh for each test. */
export function useLab(environment?: Environment): Lab {
  const lab = new Lab();
  let host: SandboxHost;
  beforeAll(async () => {
    const docker = await connectEngine();
    const image = process.env.SHELLYARD_SANDBOX_IMAGE ?? (await ensureSandboxImage(docker));
    host = new SandboxHost({ docker, image, lab: randomUUID(), worker: "test" });
    lab.sandbox = await host.take(environment);
  }, 600_000);
  beforeEach(async () => {
    lab.server = await startScriptedModel();
    Object.assign(lab, { events: [], signals: [], guardrails: DEFAULT_GUARDRAILS });
    await lab.shell(STARTING_FILES);
  });
  afterEach(() => lab.server.close());
  afterAll(async () => {
    await lab.sandbox.destroy();
    await host.close();
  });
  return lab;
}
