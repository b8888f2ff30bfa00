import { z } from "zod";
import type { Completion } from "../model/chat.ts";
import type { Proposal, ToolCall } from "../proposer.ts";
import { TOOLS } from "../tools/tools.ts";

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

const CALL_TAG = /<tool_call>(.*?)(?:<\/tool_call>|$)/gs;
const LOOKS_LIKE_A_STEP = /^\[?\s*\{\s*(?:"(?:command|reply|name)"|\}?$)/;
const REPLY_SO_FAR = /^\s*\{\s*"reply"\s*:\s*"((?:[^"\\]|\\[^u]|\\u[\da-f]{4})*)/i;

/** Reads a completion in either style, since models do not always keep to the one asked for. */
export function readProposal({ text, calls, ending }: Completion): Proposal {
  const fault = (problem: string): Proposal => ({ kind: "fault", text, problem });
  if (ending !== "complete") {
    const begun = calls.length === 0 && visibleText(text).trim();
    return begun
      ? { kind: "reply", text: `${begun}…\n\n*(The reply was cut short.)*` }
      : fault("That was too long and was cut off, so nothing ran. Use a shorter command.");
  }
  if (calls.length > 0) {
    const read = calls.map((wire) => ({ ...toCall(wire.function), wire }));
    return { kind: "calls", calls: read, text: text.trim() };
  }

  const tagged = [...text.matchAll(CALL_TAG)].map(([, inner = ""]) => writtenCalls(inner));
  if (tagged.length > 0) {
    const whole = tagged.every((found) => found.length > 0);
    return whole ? { kind: "calls", calls: tagged.flat() } : fault("That tool call is not valid.");
  }
  const bare = text.trim().replace(/^```(?:json)?\s*\n(.*)```$/s, "$1");
  const written = writtenCalls(bare);
  if (written.length > 0) return { kind: "calls", calls: written };

  const { command, reply } = JsonStep.safeParse(parseJson(bare)).data ?? {};
  if (command?.trim()) {
    return { kind: "calls", calls: [{ name: "run_command", arguments: { command } }] };
  }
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
