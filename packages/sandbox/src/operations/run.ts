import { posix } from "node:path";
import { storable, WORKSPACE } from "@shellyard/protocol";
import type { Channel } from "../channel/channel.ts";
import { SandboxError } from "../shared/errors.ts";
import { RUN_LIMITS } from "../shared/limits.ts";
import type { RunRequest, RunResult } from "../shared/types.ts";
import { checkPath, checkText } from "./files.ts";

const TIMED_OUT = 124;
const CANCELLED = 130;
/** On top of the time limit: ending a fork bomb on a busy host takes a while. */
const SLACK_MS = 60_000;

export async function runCommand(channel: Channel, request: RunRequest): Promise<RunResult> {
  const args = toArguments(request);
  const stdin = Buffer.from(request.stdin ?? "");
  within(stdin.length, RUN_LIMITS.stdinBytes, "The size of a command's input");
  const start = posix.resolve(WORKSPACE, args.path);
  if (request.signal?.aborted) {
    const nothing = {
      output: "",
      stderr: "",
      timedOut: false,
      truncated: false,
      stoppedBackground: false,
    };
    return { ...nothing, exitCode: CANCELLED, cwd: start, cancelled: true };
  }

  const { result, body } = await channel.request("run", args, {
    body: stdin,
    signal: request.signal,
    timeoutMs: args.timeout_ms + SLACK_MS,
  });
  const { outcome, outputBytes, truncated, stoppedBackground } = result;
  if (outcome === "not-started") {
    throw new SandboxError(
      "exhausted",
      "The command cannot start, as the sandbox is at its limit of processes.",
    );
  }
  const timedOut = outcome === "timed-out";
  const cancelled = outcome === "cancelled";
  return {
    exitCode: timedOut ? TIMED_OUT : cancelled ? CANCELLED : result.exitCode,
    output: decode(body.subarray(0, outputBytes), truncated),
    stderr: decode(body.subarray(outputBytes), truncated),
    cwd: result.cwd.startsWith("/") ? storable(result.cwd) : start,
    timedOut,
    cancelled,
    truncated,
    stoppedBackground,
  };
}

function toArguments(request: RunRequest) {
  const {
    timeoutMs = RUN_LIMITS.defaultTimeoutMs,
    maxOutputBytes = RUN_LIMITS.defaultOutputBytes,
  } = request;
  within(Buffer.byteLength(request.command), RUN_LIMITS.commandBytes, "The size of a command");
  for (const [name, value] of Object.entries(request.env ?? {})) {
    if (!/^[^=\0]+$/.test(name))
      throw new SandboxError("invalid", `"${name}" is no name for a variable.`);
    within(
      Buffer.byteLength(checkText(value, name)),
      RUN_LIMITS.variableBytes,
      `The size of ${name}`,
    );
  }
  return {
    command: checkText(request.command, "A command"),
    path: checkPath(request.cwd ?? WORKSPACE),
    env: request.env ?? {},
    as_root: request.user === "root",
    timeout_ms: within(timeoutMs, RUN_LIMITS.timeoutMs, "A command's time limit"),
    max_output_bytes: within(maxOutputBytes, RUN_LIMITS.outputBytes, "A command's output limit"),
    split_output: request.splitOutput ?? false,
    keep_background: request.keepBackground ?? false,
    writable: request.writable?.map(checkPath) ?? null,
    blocked: request.blocked?.map(checkPath) ?? [],
    read_only: request.readOnly?.map(checkPath) ?? [],
  };
}

function within(value: number, most: number, what: string): number {
  if (value >= 0 && value <= most) return Math.floor(value);
  throw new SandboxError("invalid", `${what} is ${value}, and must be from 0 to ${most}.`);
}

/** Streaming leaves out a character that the output limit cut in two. */
function decode(bytes: Uint8Array, truncated: boolean): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes, { stream: truncated });
}
