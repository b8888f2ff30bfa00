import { saveCwd } from "@shellyard/db";
import { storable } from "@shellyard/protocol";
import type { Terminal } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Services } from "../services.ts";
import type { Journal } from "./journal.ts";

/** The one directory that the student's shell and the tutor share. Either may move it. */
export class WorkingDirectory {
  readonly #services: Services;
  readonly #journal: Journal;
  readonly #terminal: Terminal;
  readonly #inOrder = pLimit(1);
  #path: string;
  #saved: string | undefined;

  constructor(services: Services, journal: Journal, terminal: Terminal) {
    this.#services = services;
    this.#journal = journal;
    this.#terminal = terminal;
    this.#path = terminal.cwd;
    terminal.on("cwd", (path) => this.#set(path).catch(services.report));
  }

  get path(): string {
    return this.#path;
  }

  /** Takes effect for the tutor at once, and for a busy shell by its next prompt. */
  async moveTo(path: string): Promise<void> {
    await this.#terminal.changeDirectory(path);
    await this.#set(path);
  }

  /** Records where the shell is, after it has been started afresh. */
  follow(): Promise<void> {
    return this.#set(this.#terminal.cwd);
  }

  #set(path: string): Promise<void> {
    this.#path = path;
    return this.#inOrder(async () => {
      const cwd = storable(this.#path);
      if (cwd === this.#saved) return;
      await saveCwd(this.#services.db, this.#journal.lease, cwd);
      this.#saved = cwd;
      this.#journal.announce({ type: "cwd.changed", cwd });
    });
  }
}
