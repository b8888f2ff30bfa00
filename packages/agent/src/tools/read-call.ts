import { ZodError } from "zod";
import type { ToolCall } from "../turn/proposer.ts";
import { type Action, TOOLS } from "./tools.ts";

/** Validates a call. A problem is worded so that whoever made the call can mend it. */
export function readCall(call: ToolCall): Action | { problem: string } {
  const tool = Object.hasOwn(TOOLS, call.name) ? TOOLS[call.name] : undefined;
  if (!tool) {
    const names = Object.keys(TOOLS).join(", ");
    return { problem: `There is no tool "${call.name.slice(0, 60)}". The tools are ${names}.` };
  }
  const args = call.arguments ?? {};
  if (typeof args !== "object" || Array.isArray(args)) {
    return { problem: `The arguments of ${call.name} must be a JSON object.` };
  }
  // Models fill the optional arguments that they do not want with null or with nothing.
  const given = Object.entries(args).filter(
    ([name, value]) => value !== null && (value !== "" || name === "content"),
  );
  try {
    return { tool: call.name, ...tool.toAction(Object.fromEntries(given)) };
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    const faults = error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
    return { problem: `Bad arguments for ${call.name}. ${faults.join("; ")}.` };
  }
}
