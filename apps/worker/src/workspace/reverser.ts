import {
  type Change,
  type Db,
  lastChange,
  type Reversal,
  readSnapshot,
  recentEvents,
  recordReversal,
  setReversal,
} from "@shellyard/db";
import { LabError, type UndoRequest } from "@shellyard/protocol";
import type { Journal } from "../journal/journal.ts";
import { beyondUndo } from "./beyond-undo.ts";
import { manifestOf, type SavedWorkspace } from "./saved-workspace.ts";
import { differences, planUndo, tookEffect } from "./undo-plan.ts";
import { riskWarning } from "./wording.ts";

export type Direction = "undo" | "redo";

const COMMANDS_RECALLED = 200;
const NOTHING_TO: Record<Direction, string> = {
  undo: "The tutor has made no change to undo.",
  redo: "There is no undo to take back.",
};

/**
 * Undoes and redoes changes. The two are one thing: an undo is itself stored as a change, from the
 * files as it found them, and a redo takes that back.
 */
export class Reverser {
  readonly #db: Db;
  readonly #journal: Journal;
  readonly #workspace: SavedWorkspace;

  constructor(db: Db, journal: Journal, workspace: SavedWorkspace) {
    this.#db = db;
    this.#journal = journal;
    this.#workspace = workspace;
  }

  async reverse(
    direction: Direction,
    { force, keepMine }: UndoRequest,
  ): Promise<{ command: string; paths: string[] }> {
    const change = await lastChange(this.#db, this.#workspace.id, { undone: direction === "redo" });
    const standing = direction === "undo" ? await this.#beyondUndo(change?.commandId) : undefined;
    if (!change?.afterId) throw new LabError("conflict", standing ?? NOTHING_TO[direction]);
    const [target, left] = await Promise.all([
      readSnapshot(this.#db, change.beforeId),
      readSnapshot(this.#db, change.afterId),
    ]);
    const [before, after] = [manifestOf(target), manifestOf(left)];

    const reversal = await this.#workspace.withSaved(async ({ id, manifest: now, leftOut }) => {
      const paths = change.paths ?? [...differences(before, after)];
      const unsure = direction === "undo" ? change.unsure : [];
      const plan = planUndo({ before, after, paths, unsure, now, leftOut });
      const warning = riskWarning(direction === "undo" ? "Undoing" : "Redoing", plan.risks);
      if (warning && !force && !keepMine) throw new LabError("undo_conflict", warning);

      const chosen = keepMine ? plan.safePaths : plan.paths;
      // Work that an undo overwrites comes back with a redo, and the next undo must ask again.
      const doubted = new Set([
        ...change.unsure,
        ...(direction === "undo" ? plan.risks.theirs : []),
      ]);
      const intent = {
        fromId: id,
        paths: chosen,
        unsure: chosen.filter((path) => doubted.has(path)),
        kept: [...new Set(paths).difference(new Set(chosen))],
      };
      await this.#setReversal(change, intent);
      return intent;
    });

    try {
      await this.#workspace.putBack(target, reversal.paths);
    } catch (error) {
      // The sandbox checks for disk space first, but a running program can still fill it or move a
      // directory.
      await this.#workspace.putBack(await readSnapshot(this.#db, reversal.fromId), reversal.paths);
      await this.#setReversal(change, null);
      throw error;
    }
    await this.#workspace.save();
    await this.#record(change, reversal);
    if (standing) {
      await this.#journal.record({
        type: "session.notice",
        data: { kind: "beyond-undo", text: standing },
      });
    }
    return { command: change.command, paths: reversal.paths };
  }

  /** Updates the record of an interrupted undo or redo to match the files as they are. */
  async finish(change: Change, reversal: Reversal): Promise<void> {
    const [from, to, now] = await Promise.all([
      readSnapshot(this.#db, reversal.fromId),
      readSnapshot(this.#db, change.beforeId),
      this.#workspace.save(),
    ]);
    await (tookEffect(reversal.paths, manifestOf(from), manifestOf(to), now.manifest)
      ? this.#record(change, reversal)
      : this.#setReversal(change, null));
  }

  async #beyondUndo(undoneId: string | undefined): Promise<string | undefined> {
    const { sessionId } = this.#journal.lease;
    const latest = { limit: COMMANDS_RECALLED, types: ["command.finished" as const] };
    return beyondUndo(await recentEvents(this.#db, sessionId, latest), undoneId);
  }

  #setReversal({ commandId }: Change, reversal: Reversal | null): Promise<void> {
    return this.#journal.write(() =>
      setReversal(this.#db, this.#journal.lease, commandId, reversal),
    );
  }

  #record(change: Change, reversal: Reversal): Promise<void> {
    return this.#journal.write(() =>
      recordReversal(this.#db, this.#journal.lease, change, reversal),
    );
  }
}
