import type { Completion } from "@shellyard/model-client";
import { z } from "zod";
import { TOOLS } from "../tools/tools.ts";
import type { Proposal, ToolCall } from "../turn/proposer.ts";
import { CUT_SHORT, FILTERED } from "../turn/remarks.ts";

const WrittenCall = z.object({
  name: z.string().refine((name) => Object.hasOwn(TOOLS, name)),
  arguments: z.unknown().optional(),
  parameters: z.unknown().optional(),
});
const WrittenCalls = z.union([
  WrittenCall.transform((call) => [call]),
  z.array(WrittenCall).min(1),
]);
const JsonStep = z.object({ command: z.string().nullish(), reply: z.string().nullish() });

const MOST_CALLS_AT_ONCE = 20;
const CALL_TAG = /<tool_call>(.*?)(?:<\/tool_call>|$)/gs;
const LOOKS_LIKE_A_STEP =
  /^\[?\s*\{\s*(?:"(?:command|reply)"|"name".*"(?:arguments|parameters)"|\}?$)/s;
const REPLY_SO_FAR = /^\s*\{\s*"reply"\s*:\s*"((?:[^"\\]|\\[^u]|\\u[\da-f]{4})*)/i;

/** Reads a completion in either tool mode, since models do not always keep to the one asked for. */
export function readProposal({ text, calls, ending }: Completion): Proposal {
  if (ending === "filtered") {
    return { kind: "reply", text: `${visibleText(text)}\n\n*(${FILTERED})*`.trim() };
  }
  if (ending !== "complete") {
    const begun = calls.length === 0 && visibleText(text).trim();
    return begun
      ? { kind: "reply", text: `${begun}…\n\n*(${CUT_SHORT})*` }
      : fault("That was too long and was cut off, so nothing ran. Use a shorter command.");
  }
  const made = calls.map((call) => toCall(call.function));
  if (made.length > 0) return toRun(made, text.trim());

  const tagged = [...text.matchAll(CALL_TAG)].map(([, inner = ""]) => writtenCalls(inner));
  if (tagged.length > 0) {
    const whole = tagged.every((found) => found.length > 0);
    return whole ? toRun(tagged.flat()) : fault("That tool call is not valid.");
  }
  const bare = text.trim().replace(/^```(?:json)?\s*\n(.*)```$/s, "$1");
  const written = writtenCalls(bare);
  if (written.length > 0) return toRun(written);

  const { command, reply } = JsonStep.safeParse(parseJson(bare)).data ?? {};
  if (command?.trim()) return toRun([{ name: "run_command", arguments: { command } }]);
  if (reply?.trim()) return { kind: "reply", text: reply.trim() };
  if (bare === "" || LOOKS_LIKE_A_STEP.test(bare)) {
    return fault("That was empty or not valid JSON. Give one command, or a reply.");
  }
  return { kind: "reply", text: text.trim() };
}

/** The part of an unfinished completion that is meant for the student. */
export function visibleText(text: string): string {
  const reply = REPLY_SO_FAR.exec(text)?.[1];
  if (reply !== undefined) {
    const decoded = parseJson(`"${reply.replaceAll("\n", "\\n")}"`);
    return typeof decoded === "string" ? decoded.replace(/[\ud800-\udbff]$/, "") : "";
  }
  return /^\s*(?:[{[]|`{1,3}$|```(?:j|\s*$|\s*[{[]))/.test(text)
    ? ""
    : text.replace(/<tool_call>.*|<[\w]*$/s, "");
}

function toRun(calls: ToolCall[], text?: string): Proposal {
  return calls.length > MOST_CALLS_AT_ONCE
    ? fault(`Nothing ran. Make at most ${MOST_CALLS_AT_ONCE} calls at once.`)
    : { kind: "calls", calls, ...(text ? { text } : {}) };
}

function fault(problem: string): Proposal {
  return { kind: "fault", problem };
}

function writtenCalls(text: string): ToolCall[] {
  const calls = WrittenCalls.safeParse(parseJson(text)).data ?? [];
  return calls.map((call) => toCall({ ...call, arguments: call.arguments ?? call.parameters }));
}

/** Arguments that cannot be parsed are passed on as text, for the call's validation to reject. */
function toCall({ name, arguments: args }: { name: string; arguments: unknown }): ToolCall {
  if (typeof args !== "string") return { name, arguments: args };
  return { name, arguments: args.trim() === "" ? {} : (parseJson(args) ?? args) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
