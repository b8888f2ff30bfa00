import { type Model, ModelError, type ModelSettings } from "@shellyard/agent";
import type { Finding } from "@shellyard/protocol";
import { z } from "zod";
import { explainProblem } from "./explain-problem.ts";

type Endpoint = Model;

const SLOW_SECONDS = 30;
const Command = z.object({ command: z.string().min(1) });
const { $schema: _, ...COMMAND_SCHEMA } = z.toJSONSchema(Command);
// Enough for a reasoning model to think first.
const MAX_TOKENS = 600;

/** Asks the model for one command, in each way that the tool mode allows. Nothing is run. */
export async function tryToolCall(
  endpoint: Endpoint,
  settings: ModelSettings,
  signal?: AbortSignal,
): Promise<Finding> {
  const { model, toolMode } = settings;
  const began = performance.now();
  try {
    if (toolMode !== "json" && (await callsTool(endpoint, signal))) {
      return working(`${model} makes tool calls.`, began);
    }
    if (toolMode !== "native" && (await answersInJson(endpoint, signal))) {
      return working(`${model} gives its commands as JSON.`, began);
    }
  } catch (error) {
    if (error instanceof ModelError) return explainProblem("tool-call", error, settings);
    throw error;
  }
  return {
    check: "tool-call",
    status: "failed",
    message: `${model} gave no command when it was asked for one.`,
    fix: toolMode === "auto" ? "Choose another model." : "Set the tool mode to auto.",
  };
}

async function callsTool(endpoint: Endpoint, signal?: AbortSignal): Promise<boolean> {
  const tool = { name: "run_command", description: "Runs a command.", parameters: COMMAND_SCHEMA };
  try {
    const { calls } = await endpoint.complete(
      {
        messages: [{ role: "user", content: "Use run_command to list my files." }],
        tools: [{ type: "function", function: tool }],
        max_tokens: MAX_TOKENS,
      },
      { signal },
    );
    return calls.some((call) => holdsCommand(call.function.arguments));
  } catch (error) {
    if (error instanceof ModelError && error.problem === "no-tools") return false;
    throw error;
  }
}

async function answersInJson(endpoint: Endpoint, signal?: AbortSignal): Promise<boolean> {
  const content = 'Which shell command lists my files? Answer in JSON: {"command": "…"}';
  const { text } = await endpoint.complete(
    {
      messages: [{ role: "user", content }],
      response_format: {
        type: "json_schema",
        json_schema: { name: "command", schema: COMMAND_SCHEMA },
      },
      max_tokens: MAX_TOKENS,
    },
    { signal },
  );
  return holdsCommand(text);
}

function holdsCommand(json: string): boolean {
  try {
    return Command.safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}

function working(message: string, began: number): Finding {
  const seconds = Math.round((performance.now() - began) / 1000);
  if (seconds < SLOW_SECONDS) return { check: "tool-call", status: "ok", message };
  return {
    check: "tool-call",
    status: "warning",
    message: `${message} It took ${seconds} s, perhaps because it had to load.`,
    fix: "Check again. If it is as slow then, choose a smaller model or a machine with a GPU.",
  };
}
