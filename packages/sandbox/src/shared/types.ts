import type { EventEmitter } from "node:events";
import type { Environment, FileEntry, RunningProgram } from "@shellyard/protocol";
import type { Blobs, KnownBlobs, Manifest, Snapshot, SystemFiles } from "./manifest.ts";

export interface RunRequest {
  command: string;
  /** Defaults to the workspace. */
  cwd?: string;
  timeoutMs?: number;
  maxOutputBytes?: number;
  signal?: AbortSignal;
  /** Keeps standard error out of `output`, in `stderr`. Each has `maxOutputBytes` of its own. */
  splitOutput?: boolean;
  stdin?: string | Uint8Array;
  env?: Readonly<Record<string, string>>;
  /**
   * The only files and directories that the command may write to (Landlock). One that does not
   * exist stands for its nearest directory that does. Left out, the command is not confined.
   */
  writable?: readonly string[];
  /**
   * Paths that cannot be read, changed, moved or made. Absolute, or relative to the workspace. One
   * with `*`, `?`, `[…]` or `**` stands for what matches it when the command starts.
   */
  blocked?: readonly string[];
  /** Paths that can be read, but not changed, moved or made. */
  readOnly?: readonly string[];
  /**
   * Lets processes outlive a command that ends by itself. Has no effect beside `blocked` or
   * `readOnly`, since those paths open again when the command ends.
   */
  keepBackground?: boolean;
  /** `root` is for set-up and checks: the student can read neither its text nor its variables. */
  user?: "student" | "root";
}

export interface RunResult {
  /** 124 after a time-out, 130 after a cancellation, 128 + N after signal N. */
  exitCode: number;
  /** Standard output and standard error, in the order written. */
  output: string;
  /** Empty without `splitOutput`. */
  stderr: string;
  /** The directory in which the command ended, with links resolved. */
  cwd: string;
  timedOut: boolean;
  cancelled: boolean;
  truncated: boolean;
  /** The command ended by itself and left processes behind, which were stopped. */
  stoppedBackground: boolean;
}

export interface FileStatus {
  kind: FileEntry["kind"];
  size: number;
  /** Permission bits only. */
  mode: number;
  /** Changes when the file does. */
  version: string;
  target?: string;
}

/** The sandbox's files, with the student's rights. Paths are absolute or from the workspace. */
export interface Files {
  lstat(path: string): Promise<FileStatus | undefined>;
  list(path: string): Promise<string[]>;
  /** The first `maxBytes` of a file. Without `maxBytes`, all of it, or a `too-large` error. */
  read(path: string, maxBytes?: number): Promise<Uint8Array>;
  entries(path: string): Promise<FileEntry[]>;
  /** Makes missing parents. A write that does not fit leaves the old content as it was. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Makes missing parents, and fails if the name is taken. So does `move`. */
  makeDirectory(path: string): Promise<void>;
  move(path: string, to: string): Promise<void>;
  /** Removes all that is below it too. Of a link, only the link. */
  remove(path: string): Promise<void>;
}

export interface TypedCommand {
  command: string;
  /** Where the command started. */
  cwd: string;
  exitCode: number;
  /** The start of what it printed, as plain text. */
  output: string;
}

/** A command that has not ended, with what it has printed so far. */
export type RunningCommand = Omit<TypedCommand, "exitCode">;

export interface TerminalSize {
  cols: number;
  rows: number;
}

export interface Screen extends TerminalSize {
  /** Draws the screen, its scrollback and its modes on a fresh terminal of this size. */
  bytes: Uint8Array;
  /** The offset of the first `output` that the screen does not hold. */
  offset: number;
}

export interface TerminalEvents {
  /** `offset` counts the bytes of all earlier `output` events. */
  output: [bytes: Uint8Array, offset: number];
  command: [command: TypedCommand];
  cwd: [cwd: string];
  /** Only when the size changes. */
  resize: [size: TerminalSize];
  close: [];
}

/** A shell of the student's. That of the first terminal starts again if it exits. */
export interface Terminal extends EventEmitter<TerminalEvents> {
  readonly number: number;
  readonly cwd: string;
  readonly size: TerminalSize;
  readonly running: RunningCommand | undefined;
  write(input: Uint8Array | string): void;
  resize(cols: number, rows: number): void;
  /** The screen at the moment of the call: every later `output` event follows on from it. */
  screen(): Promise<Screen>;
  /** Moves the shell at once if it is at a prompt, and otherwise before its next prompt. */
  changeDirectory(path: string): Promise<void>;
  /** Puts text at an empty prompt without running it. False if the shell is busy or typed in. */
  suggest(command: string): Promise<boolean>;
  /** Starts a new shell, which reads the workspace's `.bashrc`. */
  restart(cwd?: string): Promise<void>;
}

export interface TerminalsEvents {
  /** Another terminal has become the current one. */
  select: [terminal: Terminal];
}

export interface Terminals extends EventEmitter<TerminalsEvents> {
  /** In the order of their numbers. */
  readonly all: readonly Terminal[];
  /** The one that the student is using. */
  readonly current: Terminal;
  find(number: number): Terminal | undefined;
  /** Calls back for every terminal that is open, and for each later one as it opens. */
  each(visit: (terminal: Terminal) => void): void;
  select(number: number): void;
  /** By default with the lowest free number, in the directory of the current one. */
  open(wanted?: { number?: number; cwd?: string }): Promise<Terminal>;
  /** Hangs up on its shell, as closing a window does. */
  close(number: number): Promise<void>;
}

export interface Trouble {
  kind: "processes" | "memory" | "disk";
  /** What happened and what to do, in words for the student. */
  message: string;
}

export interface SandboxProcess {
  pid: number;
  parent: number;
  user: string;
  /** As in `ps`: R, S, D, T or Z. */
  state: string;
  nice: number;
  name: string;
  /** As the process itself gives it, so it can be anything. */
  commandLine: string;
  /** Null if the kernel does not say, or if root has put it in place of one of the image's. */
  runs: RunningProgram | null;
  /** As the kernel has it. Empty if it does not say. */
  cwd: string;
  /** A terminal's own shell. */
  isShell: boolean;
  /** Stays the same for as long as the process does not run. Absent where the runtime cannot tell. */
  activity?: number | undefined;
}

/** A use of the `lab` command in the terminal, which waits for `reply`. */
export interface LabRequest {
  args: string[];
  cwd: string;
  /** Aborts if the command ends before its reply, as it does at Ctrl-C. Reply all the same. */
  signal: AbortSignal;
  reply(answer: { text: string; exitCode: number }): void;
}

export interface SandboxEvents {
  trouble: [trouble: Trouble];
  lab: [request: LabRequest];
  /** The sandbox was lost. Not sent after `destroy` or `detach`. */
  closed: [reason: string];
}

export interface ListeningPort {
  port: number;
  address: string;
}

/** Where services are to differ from what is enabled, by name: true to run, and false not to. */
export type ServiceChoices = ReadonlyMap<string, boolean>;

/** A machine outside the student's own workspace. No program of the machine's is asked or run. */
export interface System {
  changes(known?: KnownBlobs): Promise<Snapshot & { files: Omit<SystemFiles, "environment"> }>;
  /** The files that fit absolute patterns, changed or not, with paths from the root. */
  find(patterns: readonly string[]): Promise<Snapshot>;
  /** Ends every process, the shell too, and removes the temporary files. */
  halt(): Promise<void>;
  /** Makes these changes and undoes others, but cannot bring back what the image had. */
  restore(files: Pick<SystemFiles, "manifest" | "removed">, blobs: Blobs): Promise<void>;
  ports(): Promise<ListeningPort[]>;
  /** Sends bytes to a port of the machine's own, and returns the start of what it answers in time. */
  exchange(to: ListeningPort, bytes: Uint8Array): Promise<Uint8Array>;
}

/** One container: the student's own machine, or a companion. */
export interface Machine {
  /** The container's id. */
  readonly id: string;
  /** Its host name. */
  readonly name: string;
  readonly user: Environment["user"];
  /** Whether its system files can change. */
  readonly isWritable: boolean;
  readonly features: { readonly landlock: boolean; readonly protectedPaths: boolean };
  readonly files: Files;
  readonly system: System;
  run(request: RunRequest): Promise<RunResult>;
  /** Saves the workspace. `known` names the blobs that the caller has, which are left out. */
  snapshot(known?: KnownBlobs): Promise<Snapshot>;
  /**
   * Makes the workspace, or only `paths` of it, as the manifest has it. With `paths`, a full disk
   * or a caller that dies leaves either all of them changed or none.
   */
  restore(manifest: Manifest, blobs: Blobs, paths?: readonly string[]): Promise<void>;
  processes(): Promise<SandboxProcess[]>;
  /** Starts the services that are enabled. One that fails is the student's to mend. */
  restartServices(choices?: ServiceChoices): Promise<void>;
  /** Ends every process, and starts the services and any shell again. The files stay. */
  stopProcesses(): Promise<void>;
}

/** The student's own machine. Its companions start, are adopted and end with it. */
export interface Sandbox extends Machine, EventEmitter<SandboxEvents> {
  /**
   * Defined if the last snapshot found only shells at their prompts. For as long as it keeps that
   * value, nothing has been typed or run, so another snapshot would find the same files.
   */
  readonly restMark: number | undefined;
  readonly environment: Environment;
  /** By host name. */
  readonly companions: ReadonlyMap<string, Machine>;
  readonly terminals: Terminals;
  /** The current one of `terminals`. */
  readonly terminal: Terminal;
  /** Lets go of the sandbox and leaves it running, for `adopt`. */
  detach(): void;
  destroy(): Promise<void>;
}
