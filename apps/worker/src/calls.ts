import { explainCommand } from "@shellyard/builtin-tutor";
import type { Call } from "@shellyard/bus";
import {
  type CallInput,
  type CallName,
  type CallOutput,
  type ErrorCode,
  LabError,
} from "@shellyard/protocol";
import { SandboxError, type SandboxErrorCode } from "@shellyard/sandbox";
import { saveWork } from "./collection/deadlines.ts";
import type { LiveSession } from "./sessions/live-session.ts";
import { studentFiles } from "./workspace/student-files.ts";

type Handlers = {
  [Name in CallName]: (session: LiveSession, input: CallInput<Name>) => Promise<CallOutput<Name>>;
};

const handlers: Handlers = {
  listFiles: ({ context }, { path }) => studentFiles(context).list(path),
  readFile: ({ context }, { path }) => studentFiles(context).read(path),
  writeFile: ({ context }, write) => studentFiles(context).write(write),
  makeDirectory: ({ context }, { path }) => studentFiles(context).makeDirectory(path),
  moveFile: ({ context }, { path, to }) => studentFiles(context).move(path, to),
  removeFile: ({ context }, { path }) => studentFiles(context).remove(path),
  saveFolder: ({ context }, { path }) => studentFiles(context).saveFolder(path),
  undo: ({ context }, request) => context.changes.reverse("undo", request),
  redo: ({ context }, request) => context.changes.reverse("redo", request),
  unsaved: async ({ context }) => ({ paths: await context.workspace.unsaved() }),
  async openTerminal({ context: { sandbox, directory } }) {
    const { number, cwd } = await sandbox.terminals.open();
    sandbox.terminals.select(number);
    await directory.save();
    return { number, cwd, current: true };
  },
  async closeTerminal({ context: { sandbox, directory } }, { number }) {
    await sandbox.terminals.close(number);
    await directory.save();
    return null;
  },
  async reset(session, kept) {
    await session.reset(kept);
    return null;
  },
  check: ({ context }, { answer, question, handedInAt }) =>
    context.checker.check({ answer: answer ?? undefined, question, at: new Date(handedInAt) }),
  saveWork: async ({ context }) => ({ live: await saveWork(context) }),
  async putAtPrompt({ context }, { command }) {
    return { placed: await context.sandbox.terminal.suggest(command) };
  },
  async explain({ context }, { command }) {
    const { markdown } = await explainCommand(command, context.sandbox);
    await context.journal.record({ type: "command.explained", data: { command } });
    return { text: markdown };
  },
};

const ERROR_CODES: Record<SandboxErrorCode, ErrorCode> = {
  engine: "unavailable",
  build: "unavailable",
  service: "unavailable",
  launch: "unavailable",
  closed: "unavailable",
  exhausted: "unavailable",
  invalid: "invalid",
  "not-found": "not_found",
  "is-directory": "invalid",
  "not-directory": "invalid",
  "not-regular": "invalid",
  denied: "forbidden",
  "outside-workspace": "forbidden",
  "disk-full": "disk_full",
  "too-large": "too_large",
  failed: "conflict",
};

/** Answers one of the API's questions about a session. */
export async function answerCall<Name extends CallName>(
  session: LiveSession | undefined,
  { name, input }: Call<Name>,
): Promise<CallOutput<Name>> {
  if (!session)
    throw new LabError("unavailable", "The sandbox is restarting. Try again in a moment.");
  // An open page lists files by itself, which does not show that anyone is there.
  if (name !== "listFiles") session.touch();
  try {
    return await handlers[name](session, input);
  } catch (error) {
    throw error instanceof SandboxError
      ? new LabError(ERROR_CODES[error.code], error.message)
      : error;
  }
}
