import { fileEntry, LIMITS } from "@shellyard/protocol";
import { z } from "zod";
import { SNAPSHOT_LIMITS } from "../shared/limits.ts";
import { relativePath } from "../shared/manifest.ts";

/** Text from a sandbox, cleaned so that Postgres can store it. */
const text = (maxChars: number) =>
  z
    .string()
    .max(maxChars)
    .refine((value) => value.isWellFormed() && !value.includes("\0"));
const count = z.int().min(0);
const exitCode = z.int().min(0).max(255);
const mode = z.int().min(0).max(0o7777);
const path = text(64 * 1024);
const limit = z.int().nullable();
const nothing = z.null();

const scanRow = z.object({
  path: relativePath,
  kind: z.enum(["file", "directory", "symlink", "fifo"]),
  mode,
  mtime: z.int(),
  uid: z.uint32(),
  gid: z.uint32(),
  size: count,
  /** How much of a sparse file's size takes no room. */
  holes: count.default(0),
  /** A link's target, or a file's inode and change time. */
  detail: text(4096),
});
export type ScanRow = z.infer<typeof scanRow>;

const listing = z.object({
  mark: text(32),
  rows: z.array(scanRow).max(SNAPSHOT_LIMITS.entries).nullable(),
  skipped: z.array(path).max(100),
});
export type Listing = z.infer<typeof listing>;

const imagePaths = z.array(relativePath).default([]);

const terminal = z.int().min(1).max(LIMITS.terminals);
const terminalState = z.object({
  number: terminal,
  nonce: z.string().regex(/^[0-9a-f]{24}$/),
  cols: z.int().min(2).max(1000),
  rows: z.int().min(1).max(500),
  running: z.boolean(),
  sent: count,
  acknowledged: count,
  /** How much of a greeting's body is this terminal's recent output. */
  recentBytes: count,
});
export type TerminalState = z.infer<typeof terminalState>;

/** What the supervisor may answer to each operation. */
export const results = {
  hello: z.object({
    protocol: z.literal(3),
    landlock: z.boolean(),
    limits: z.object({
      memoryBytes: limit,
      processes: limit,
      cpuQuota: limit,
      workspaceBytes: limit,
    }),
    terminals: z.tuple([terminalState], terminalState),
  }),
  run: z.object({
    outcome: z.enum(["ended", "timed-out", "cancelled", "not-started"]),
    exitCode,
    cwd: z.string(),
    outputBytes: count,
    truncated: z.boolean(),
    stoppedBackground: z.boolean(),
  }),
  processes: z.array(
    z.object({
      pid: count,
      parent: count,
      user: text(256),
      state: text(1),
      nice: z.int(),
      name: text(256),
      commandLine: text(4096),
      runs: z.object({ program: path, script: path, commandLine: path }).nullable(),
      cwd: path,
      isShell: z.boolean(),
      activity: count.optional(),
    }),
  ),
  "stop-processes": nothing,
  lstat: z
    .object({
      kind: fileEntry.shape.kind,
      size: count,
      mode,
      version: text(128),
      target: path.optional(),
    })
    .nullable(),
  list: z.array(path),
  entries: z.array(fileEntry.extend({ name: path })),
  read: nothing,
  write: nothing,
  "make-directory": nothing,
  move: nothing,
  remove: nothing,
  /** `processes` counts all but the supervisor. */
  scan: listing.extend({ processes: count.optional() }),
  "scan-system": listing.extend({
    removed: imagePaths,
    replaced: imagePaths,
    shadowing: imagePaths,
  }),
  "find-system": listing,
  "apply-system": nothing,
  ports: z.array(z.object({ port: count, address: text(64) })),
  exchange: nothing,
  fetch: z.array(count.nullable()),
  apply: nothing,
  stage: nothing,
  commit: nothing,
  "add-terminal": terminalState,
  "remove-terminal": nothing,
  "open-shell": nothing,
  "close-shell": nothing,
  share: nothing,
  press: z.boolean(),
};
export type Operation = keyof typeof results;
export type Result<Name extends Operation> = z.infer<(typeof results)[Name]>;

/** The operations that get no answer. */
export type Notice = "cancel" | "input" | "resize" | "redraw" | "acknowledge" | "answer-lab";

const event = z.discriminatedUnion("event", [
  z.object({ event: z.literal("output"), terminal }),
  z.object({ event: z.literal("exit"), terminal, exitCode }),
  z.object({ event: z.literal("trouble"), kind: z.enum(["processes", "memory", "disk"]) }),
  z.object({
    event: z.literal("lab"),
    number: count,
    cwd: text(256 * 1024),
    args: z.array(text(256 * 1024)),
  }),
  z.object({ event: z.literal("worked") }),
  z.object({ event: z.literal("lab-cancelled"), number: count }),
]);
export type SupervisorEvent = z.infer<typeof event>;

const failure = z.object({
  code: z.enum([
    "exhausted",
    "invalid",
    "not-found",
    "is-directory",
    "not-directory",
    "not-regular",
    "denied",
    "disk-full",
    "too-large",
    "outside-workspace",
    "failed",
  ]),
  message: z.string().max(2000),
});

const refusal = z.object({ id: count, error: failure });
const answer = z.object({ id: count, result: z.unknown() });

/** Not a union, which would build an error for each shape that it tried before the right one. */
export function parseMessage(json: unknown) {
  const keys = Object(json);
  if ("event" in keys) return event.parse(json);
  return "error" in keys ? refusal.parse(json) : answer.parse(json);
}
