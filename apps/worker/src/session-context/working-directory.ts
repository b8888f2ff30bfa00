import { type StoredTerminals, saveTerminals } from "@shellyard/db";
import { storable } from "@shellyard/protocol";
import type { Terminal, Terminals } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Journal } from "../journal/journal.ts";
import type { Services } from "../services/services.ts";

/**
 * The directory that the tutor shares with the student's current terminal. Either may move it. It
 * is stored with those of the other terminals, so that the next sandbox can open them all again.
 */
export class WorkingDirectory {
  readonly #services: Services;
  readonly #journal: Journal;
  readonly #terminals: Terminals;
  readonly #inOrder = pLimit(1);
  #saved: StoredTerminals | undefined;

  constructor(services: Services, journal: Journal, terminals: Terminals) {
    this.#services = services;
    this.#journal = journal;
    this.#terminals = terminals;
  }

  /** Takes effect for the tutor at once, and for a busy shell by its next prompt. */
  async moveTo(path: string, terminal: Terminal): Promise<void> {
    await terminal.changeDirectory(path);
    await this.save();
  }

  /** Stores where the shells are, now and from now on. Call it once they are all in place. */
  follow(): Promise<void> {
    const save = (): void => void this.save().catch(this.#services.report);
    this.#terminals.on("select", save);
    this.#terminals.each((terminal) => terminal.on("cwd", save).on("close", save));
    return this.save();
  }

  save(): Promise<void> {
    return this.#inOrder(async () => {
      const [before, now] = [this.#saved, toStored(this.#terminals)];
      if (JSON.stringify(now) === JSON.stringify(before)) return;
      await saveTerminals(this.#services.db, this.#journal.lease, now);
      this.#saved = now;
      if (now.cwd !== before?.cwd) this.#journal.announce({ type: "cwd.changed", cwd: now.cwd });
      if (before && now.otherTerminals.length + before.otherTerminals.length > 0) {
        this.#journal.announce({ type: "terminals.changed" });
      }
    });
  }
}

function toStored({ current, all }: Terminals): StoredTerminals {
  const others = all.filter((terminal) => terminal !== current);
  return {
    terminal: current.number,
    cwd: storable(current.cwd),
    otherTerminals: others.map(({ number, cwd }) => ({ number, cwd: storable(cwd) })),
  };
}
