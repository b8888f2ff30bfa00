import { Gate, Secrets, type Turn, type TurnResult } from "@shellyard/agent";
import type { Model } from "@shellyard/model-client";
import { z } from "zod";
import { JSON_OPENING, NATIVE_OPENING, resultMessage } from "./prompts.ts";

const Move = z.object({ command: z.string().optional(), reply: z.string().optional() });

/** What the tutor is compared with: one shell tool, the same gate, and no other help. */
export async function runPlainLoop(
  turn: Turn & { model: Model; maxRounds: number },
): Promise<TurnResult> {
  const { model, turnId, signal } = turn;
  const json = (await model.toolMode()) === "json";
  const opening = json ? JSON_OPENING : NATIVE_OPENING;
  const messages = [...opening.messages, { role: "user" as const, content: turn.text }];
  const gate = new Gate(turn, turn.cwd, new Secrets([]));
  const tokens = { input: 0, output: 0 };

  for (let round = 0; round < turn.maxRounds; round++) {
    const { message, text, calls, usage } = await model.complete(
      { ...opening, messages },
      { signal },
    );
    tokens.input += usage?.promptTokens ?? 0;
    tokens.output += usage?.completionTokens ?? 0;
    messages.push(message);
    const { command, reply = text } = json ? readMove(text) : {};
    if (command === undefined && calls.length === 0) {
      await turn.record({ type: "tutor.message", data: { turnId, text: reply, source: "model" } });
      return { outcome: "answered", tokens };
    }
    for (const call of calls) {
      const content = await run(readMove(call.function.arguments).command, gate);
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
    if (command !== undefined) {
      messages.push({ role: "user", content: resultMessage(await run(command, gate)) });
    }
  }
  return { outcome: "out-of-steps", tokens };
}

async function run(command: string | undefined, gate: Gate): Promise<string> {
  if (!command?.trim()) return "Error: give a command.";
  const { status, exitCode, output } = await gate.pass({ tool: "run_command", command });
  if (status !== "ran") return `Error: ${output}`;
  return `${output.trimEnd() || "(no output)"}${exitCode === 0 ? "" : `\n(exit code ${exitCode})`}`;
}

function readMove(text: string): z.infer<typeof Move> {
  try {
    return Move.parse(JSON.parse(text));
  } catch {
    return {};
  }
}
