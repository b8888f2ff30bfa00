import { BlockedText, type FileView, type Reach, reachOf } from "@shellyard/policy";
import { type Guardrails, WORKSPACE } from "@shellyard/protocol";
import type { TutorSandbox } from "../turn/tutor-sandbox.ts";
import { type BlockedFiles, readBlockedFiles } from "./blocked-files.ts";

export const WITHHELD = "(Withheld from the tutor: it may come from a blocked path.)";
const DENIED = "(Permission denied: the path is blocked.)";
const MOST_BYTES_COMPARED = 16 * 1024;

/** What a command may get from a path that it reads. */
interface Source {
  kind: "open" | "unseen" | "names-blocked" | "folder-above" | "copy";
  /** Its lines that only name a blocked file. They are the student's own, and leak nothing. */
  mentions?: string[];
}

interface ScreenedCommand {
  command: string;
  cwd: string;
  /** Whether the blocked paths were closed to it. */
  guarded: boolean;
  /** When it ran, in milliseconds. */
  at: number;
}

interface Screening {
  /** Whether the command's own line must be withheld. */
  blocked: boolean;
  /** What may be shown of its output. */
  show(output: string): string;
}

/** Judges what a session's commands printed. Give it the commands in the order that they ran. */
export class Screen {
  readonly #guardrails: Guardrails;
  readonly #view: FileView;
  readonly #files: BlockedFiles;
  readonly #text: BlockedText;
  /** What commands with blocked input have written, in whatever form. */
  readonly #derived = new Set<string>();

  static async open(guardrails: Guardrails, sandbox: TutorSandbox): Promise<Screen> {
    const files = await readBlockedFiles(guardrails.blockedPaths, sandbox);
    return new Screen(guardrails, sandbox.files, files);
  }

  private constructor(guardrails: Guardrails, view: FileView, files: BlockedFiles) {
    this.#guardrails = guardrails;
    this.#files = files;
    this.#text = new BlockedText(files);
    this.#view = {
      lstat: remembered((path) => view.lstat(path)),
      list: remembered((path) => view.list(path)),
      read: (path, most) => view.read(path, most),
    };
  }

  /** Text without the lines that hold anything blocked. */
  lines(text: string, cwd = WORKSPACE): string {
    return without(text, (line) => this.#text.isIn(line, cwd));
  }

  async judge({ command, cwd, guarded, at }: ScreenedCommand): Promise<Screening> {
    const request = { command, cwd, workspace: WORKSPACE, guardrails: this.#guardrails };
    const reach = await reachOf({ ...request, files: this.#view });
    const blocked = reach.blocked || this.lines(command, cwd) !== command;
    const read: Source[] = [];
    for (const path of reach.reads) {
      const isDerived = [...this.#derived].some((made) => `${path}/`.startsWith(`${made}/`));
      read.push(isDerived ? { kind: "copy" } : await this.#sourceAt(path));
    }
    const sources = new Set(read.map(({ kind }) => kind));
    const mentions = read.flatMap((source) => source.mentions ?? []);
    const readsAbove = sources.has("folder-above");
    const mayReadBlocked =
      blocked || reach.unknownFiles || (reach.hiddenCode && sources.has("names-blocked"));
    const hasBlockedInput =
      sources.has("copy") || this.#passesOnGitHistory(reach) || (mayReadBlocked && !guarded);
    // A student's shell may keep blocked text in a variable, or have a job that prints it.
    const usesShell = !guarded && (sources.size === 0 || command.includes("$"));
    const isUntraced =
      reach.hiddenCode || reach.unknownFiles || readsAbove || usesShell || sources.has("unseen");
    // With the blocked paths closed, only a repository can hold text that was not compared.
    const isUncompared = at < this.#files.completeSince && (!guarded || this.#files.inGit);
    for (const { path, keeps } of reach.writes) {
      if (hasBlockedInput || (readsAbove && !guarded)) this.#derived.add(path);
      else if (!keeps) this.#derived.delete(path);
    }

    const text = this.#text;
    const show = (output: string): string => {
      if (output.trim() === "") return output;
      if (hasBlockedInput || (reach.hiddenCode && isUncompared)) return WITHHELD;
      const beyond = (line: string) => mentions.reduce((rest, own) => rest.replace(own, ""), line);
      if (!isUntraced) return without(output, (line) => text.isIn(beyond(line), cwd));
      // The files may have changed since, so of such a search only what is known to be open stays.
      const isUnknown = (line: string) =>
        readsAbove && !guarded && !text.isAboutOpenFiles(line, cwd);
      const rest = without(output, (line) => isUnknown(line) || text.mayBeIn(line, cwd));
      const printed = rest.replaceAll(WITHHELD, "").replaceAll(DENIED, "");
      return text.isEncodedIn(printed, cwd) ? WITHHELD : rest;
    };
    return { blocked, show };
  }

  /** Git's own output can be searched for blocked text, but not what another program makes of it. */
  #passesOnGitHistory({ programs, writes }: Reach): boolean {
    const isAlone = writes.length === 0 && programs.every((name) => /^(?:git|cd|echo)$/.test(name));
    return this.#files.inGit && programs.includes("git") && !isAlone;
  }

  readonly #sourceAt = remembered(async (path): Promise<Source> => {
    const info = await this.#view.lstat(path).catch(() => undefined);
    const isAbove = this.#files.guards.some((guard) => guard.mayLieIn(path));
    if (info?.kind === "directory" && isAbove) return { kind: "folder-above" };
    const bytes = await this.#view.read(path, MOST_BYTES_COMPARED).catch(() => undefined);
    if (!bytes) return { kind: "unseen" };
    const text = new TextDecoder().decode(bytes);
    if (this.#text.isCopy(text)) return { kind: "copy" };
    if (this.lines(text) === text) return { kind: "open" };
    return { kind: "names-blocked", mentions: this.#text.mentionsIn(text) };
  });
}

function without(text: string, isBlocked: (line: string) => boolean): string {
  const lines = text.split("\n").map((line) => {
    if (!isBlocked(line)) return line;
    return line.includes("Permission denied") ? DENIED : WITHHELD;
  });
  return lines.filter((line, index) => line !== WITHHELD || lines[index - 1] !== line).join("\n");
}

function remembered<Value>(look: (path: string) => Value): (path: string) => Value {
  const seen = new Map<string, Value>();
  return (path) => seen.get(path) ?? (seen.set(path, look(path)).get(path) as Value);
}
