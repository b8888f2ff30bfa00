import type { UndoRequest } from "../requests/sessions.ts";
import type { MarkedResult } from "../sessions/events.ts";
import type { FileEntry } from "../sessions/session.ts";
import type { TerminalView } from "./terminal.ts";

/**
 * Work for a worker. A job only points at rows in Postgres, so one that is lost or delivered
 * twice does no harm.
 */
export type Job =
  /**
   * `start` gives a queued session a sandbox. `attend` has the session's worker look for pending
   * work.
   */
  | { kind: "start" | "attend"; sessionId: string }
  /** An exercise waits to be verified or regraded. */
  | { kind: "exercise" };

/** Questions that the API puts to the worker that holds a session, and waits for. */
export interface SessionCalls {
  /** Paths are relative to the workspace. */
  listFiles(input: { path: string }): FileEntry[];
  readFile(input: { path: string }): Uint8Array;
  /** With `over`, only if the file has that SHA-256 now, or for null, only if there is none. */
  writeFile(input: { path: string; bytes: Uint8Array; over?: string | null }): null;
  makeDirectory(input: { path: string }): null;
  moveFile(input: { path: string; to: string }): null;
  removeFile(input: { path: string }): null;
  /** Saves the workspace now. Gives the folder as it is spelt there, and what the save left out. */
  saveFolder(input: { path: string }): { path: string; leftOut: string[] };
  /** Fails with `undo_conflict` where it would overwrite the student's work, unless told what to do. */
  undo(input: UndoRequest): { command: string; paths: string[] };
  redo(input: UndoRequest): { command: string; paths: string[] };
  /** The files that would go with the sandbox. */
  unsaved(input: null): { paths: string[] };
  /** Opens another terminal in the directory of the current one, and makes it current. */
  openTerminal(input: null): TerminalView;
  closeTerminal(input: { number: number }): null;
  /** Replaces the sandbox. The workspace and the machines start afresh unless they are kept. */
  reset(input: { keepFiles: boolean; keepMachines?: boolean | undefined }): null;
  /** Marks the exercise, and records the attempt. A null answer leaves the last one standing. */
  check(input: { answer: string | null; question?: string; handedInAt: number }): MarkedResult;
  /** Leaves a command at the prompt, unless that is in use. It never runs it. */
  putAtPrompt(input: { command: string }): { placed: boolean };
  /** Saves the files now, and gives the shell's directory and the running processes. */
  saveWork(input: null): { live: unknown };
  /** Markdown that explains a command part by part, without a model. */
  explain(input: { command: string }): { text: string };
}

export type CallName = keyof SessionCalls;
export type CallInput<Name extends CallName> = Parameters<SessionCalls[Name]>[0];
export type CallOutput<Name extends CallName> = ReturnType<SessionCalls[Name]>;
