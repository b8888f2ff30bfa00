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
  listFiles: ({ desk }, { path }) => studentFiles(desk).list(path),
  readFile: ({ desk }, { path }) => studentFiles(desk).read(path),
  writeFile: ({ desk }, write) => studentFiles(desk).write(write),
  makeDirectory: ({ desk }, { path }) => studentFiles(desk).makeDirectory(path),
  moveFile: ({ desk }, { path, to }) => studentFiles(desk).move(path, to),
  removeFile: ({ desk }, { path }) => studentFiles(desk).remove(path),
  saveFolder: ({ desk }, { path }) => studentFiles(desk).saveFolder(path),
  undo: ({ desk }, request) => desk.changes.reverse("undo", request),
  redo: ({ desk }, request) => desk.changes.reverse("redo", request),
  unsaved: async ({ desk }) => ({ paths: await desk.workspace.unsaved() }),
  async openTerminal({ desk: { sandbox, directory } }) {
    const { number, cwd } = await sandbox.terminals.open();
    sandbox.terminals.select(number);
    await directory.save();
    return { number, cwd, current: true };
  },
  async closeTerminal({ desk: { sandbox, directory } }, { number }) {
    await sandbox.terminals.close(number);
    await directory.save();
    return null;
  },
  async reset(session, { keepFiles }) {
    await session.reset(keepFiles);
    return null;
  },
  check: ({ desk }, { answer, question, handedInAt }) =>
    desk.checker.check({ answer: answer ?? undefined, question, at: new Date(handedInAt) }),
  saveWork: async ({ desk }) => ({ live: await saveWork(desk) }),
  async putAtPrompt({ desk }, { command }) {
    return { placed: await desk.sandbox.terminal.suggest(command) };
  },
  async explain({ desk }, { command }) {
    const { markdown } = await explainCommand(command, desk.sandbox);
    await desk.journal.record({ type: "command.explained", data: { command } });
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
