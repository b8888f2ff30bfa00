import { type Db, lastChange, readSnapshot, recordChange, recordUndo } from "@shellyard/db";
import { type CallOutput, LabError } from "@shellyard/protocol";
import { diffManifests } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Journal } from "../sessions/journal.ts";
import { manifestOf, type SavedWorkspace } from "./saved-workspace.ts";
import { planUndo } from "./undo-plan.ts";

const PATHS_LISTED = 100;
const PATHS_IN_A_WARNING = 5;

/** What the tutor has done to the files, and the way back. */
export class TutorChanges {
  readonly #db: Db;
  readonly #journal: Journal;
  readonly #workspace: SavedWorkspace;
  readonly #oneAtATime = pLimit(1);

  constructor(db: Db, journal: Journal, workspace: SavedWorkspace) {
    this.#db = db;
    this.#journal = journal;
    this.#workspace = workspace;
  }

  begin(): Promise<void> {
    return this.#oneAtATime(async () => {
      this.#workspace.held = [await this.#workspace.save()];
    });
  }

  /** Records the change since `begin`, if the command made one. */
  async end({ commandId, command }: { commandId: string; command: string }): Promise<void> {
    const [before] = this.#workspace.held;
    if (!before) return;
    try {
      const after = await this.#workspace.save();
      this.#workspace.held = [before, after];
      const paths = diffManifests(before.manifest, after.manifest).map((change) => change.path);
      if (paths.length === 0) return;
      const data = { commandId, command, paths: paths.slice(0, PATHS_LISTED) };
      const snapshots = { beforeId: before.id, afterId: after.id };
      await this.#journal.write(() => recordChange(this.#db, this.#journal.lease, data, snapshots));
    } finally {
      this.abandon();
    }
  }

  /** Forgets a change that was begun, and that will never be ended. */
  abandon(): void {
    this.#workspace.held = [];
  }

  undo(force: boolean): Promise<CallOutput<"undo">> {
    return this.#oneAtATime(async () => {
      if (this.#workspace.held.length > 0) {
        throw new LabError(
          "conflict",
          "The tutor is changing files right now. Wait, or cancel it.",
        );
      }
      const change = await lastChange(this.#db, this.#workspace.id);
      if (!change) throw new LabError("conflict", "The tutor has made no change to undo.");

      const [before, after, now] = await Promise.all([
        readSnapshot(this.#db, change.beforeId),
        readSnapshot(this.#db, change.afterId),
        this.#workspace.save(),
      ]);
      const { paths, atRisk } = planUndo(manifestOf(before), manifestOf(after), now.manifest);
      if (atRisk.length > 0 && !force) throw new LabError("undo_conflict", warning(atRisk));

      await this.#workspace.putBack(before, paths);
      await this.#workspace.save();
      const undone = { command: change.command, paths: paths.slice(0, PATHS_LISTED) };
      const data = { ...undone, commandId: change.commandId };
      await this.#journal.write(() => recordUndo(this.#db, this.#journal.lease, data));
      return undone;
    });
  }
}

function warning(atRisk: string[]): string {
  const named = atRisk.slice(0, PATHS_IN_A_WARNING);
  if (atRisk.length > named.length) named.push(`${atRisk.length - named.length} more`);
  return `Undoing this would overwrite your later work on ${new Intl.ListFormat("en").format(named)}.`;
}
