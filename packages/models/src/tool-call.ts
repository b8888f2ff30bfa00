import { type Model, ModelError, type ModelSettings } from "@shellyard/model-client";
import type { Finding, ToolMode } from "@shellyard/protocol";
import { z } from "zod";
import { explainProblem } from "./explain-problem.ts";

const SLOW_SECONDS = 30;
const Command = z.object({ command: z.string().min(1) });
const { $schema: _, ...COMMAND_SCHEMA } = z.toJSONSchema(Command);

/** Asks the model for one command, in each way that the tool mode allows. Nothing is run. */
export async function tryToolCall(
  model: Model,
  settings: ModelSettings,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const { model: name, toolMode } = settings;
  const began = performance.now();
  const answered: Finding = { check: "chat", status: "ok", message: `${name} answers.` };
  try {
    if (toolMode !== "json" && (await callsTool(model, toolMode, signal))) {
      return [answered, working(`${name} makes tool calls.`, began)];
    }
    if (toolMode !== "native" && (await answersInJson(model, signal))) {
      return [answered, working(`${name} gives its commands as JSON.`, began)];
    }
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return [explainProblem(error.problem === "no-tools" ? "tool-call" : "chat", error, settings)];
  }
  const message = `${name} gave no command when it was asked for one.`;
  const fix = toolMode === "auto" ? "Choose another model." : "Set the tool mode to auto.";
  return [answered, { check: "tool-call", status: "failed", message, fix }];
}

async function callsTool(model: Model, mode: ToolMode, signal?: AbortSignal): Promise<boolean> {
  const tool = { name: "run_command", description: "Runs a command.", parameters: COMMAND_SCHEMA };
  try {
    const { calls } = await model.complete(
      {
        messages: [{ role: "user", content: "Use run_command to list my files." }],
        tools: [{ type: "function", function: tool }],
      },
      { signal },
    );
    return calls.some((call) => holdsCommand(call.function.arguments));
  } catch (error) {
    if (error instanceof ModelError && error.problem === "no-tools" && mode === "auto")
      return false;
    throw error;
  }
}

async function answersInJson(model: Model, signal?: AbortSignal): Promise<boolean> {
  const content = 'Which shell command lists my files? Answer in JSON: {"command": "…"}';
  const { text } = await model.complete(
    {
      messages: [{ role: "user", content }],
      response_format: {
        type: "json_schema",
        json_schema: { name: "command", schema: COMMAND_SCHEMA },
      },
    },
    { signal },
  );
  // Where the schema is not enforced, models put prose or a code fence around the object.
  return holdsCommand(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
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
