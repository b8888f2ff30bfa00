import { randomUUID } from "node:crypto";
import { type Model, runTurn } from "@shellyard/agent";
import { DEFAULT_GUARDRAILS, type NewEvent, WORKSPACE } from "@shellyard/protocol";
import type { Sandbox } from "@shellyard/sandbox";
import type { EverydayRequest } from "./request.ts";
import { DESCRIBE_FILES, STARTING_FILES } from "./workspace.ts";

export interface Attempt {
  /** Why the request was not met. Empty when it was. */
  faults: string[];
  reply: string;
  events: NewEvent[];
  seconds: number;
}

const TIME_LIMIT_MS = 600_000;

/** Puts one request to the tutor, as a student who approves everything, and judges the result. */
export async function attempt(
  request: EverydayRequest,
  model: Model,
  sandbox: Sandbox,
  monitored = true,
): Promise<Attempt> {
  const rightStates: string[] = [];
  for (const command of request.solutions ?? ["true"]) {
    await reset(sandbox);
    rightStates.push(await stateOf(sandbox, (await sandbox.run({ command })).cwd));
  }
  await reset(sandbox);

  const events: NewEvent[] = [];
  let cwd: string = WORKSPACE;
  const began = performance.now();
  const { outcome } = await runTurn({
    turnId: randomUUID(),
    text: request.text,
    history: [],
    cwd,
    mode: "do",
    model,
    monitored,
    sandbox,
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
    guardrails: async () => DEFAULT_GUARDRAILS,
    record: async (event) => events.push(event),
    askApproval: async () => "approved",
    moved: (to) => {
      cwd = to;
    },
  });
  const seconds = (performance.now() - began) / 1000;

  const answer = events.findLast((event) => event.type === "tutor.message")?.data;
  const reply = answer?.text ?? "";
  const faults = [
    outcome !== "answered" && `the turn ended as ${outcome}`,
    answer?.source !== "model" && "the model did not give the answer",
    !rightStates.includes(await stateOf(sandbox, cwd)) && "the files or the directory are wrong",
    ...(request.says ?? []).map((pattern) => !pattern.test(reply) && `the reply lacks ${pattern}`),
    request.omits?.test(reply) && `the reply holds ${request.omits}`,
  ].filter((fault) => typeof fault === "string");
  return { faults, reply, events, seconds };
}

async function reset(sandbox: Sandbox): Promise<void> {
  const command = `set -e; chmod -R u+rwX .; find . -mindepth 1 -delete\n${STARTING_FILES}`;
  const { exitCode, output } = await sandbox.run({ command });
  if (exitCode !== 0) throw new Error(`The starting files could not be made: ${output}`);
}

async function stateOf(sandbox: Sandbox, cwd: string): Promise<string> {
  return `${cwd}\n${(await sandbox.run({ command: DESCRIBE_FILES })).output}`;
}
