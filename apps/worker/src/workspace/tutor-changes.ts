import { type Change, type Db, PATHS_LISTED, unfinishedChanges } from "@shellyard/db";
import { type CallOutput, LabError, type UndoRequest } from "@shellyard/protocol";
import type { Sandbox } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Journal } from "../journal/journal.ts";
import { ChangeRecorder } from "./change-recorder.ts";
import type { Reach } from "./reach.ts";
import { type Direction, Reverser } from "./reverser.ts";
import type { SavedWorkspace } from "./saved-workspace.ts";
import type { StudentAction } from "./student-reach.ts";

/**
 * The tutor's changes to the files, and their undo. Each change or undo is written to Postgres
 * before it touches a file, so that its record can be finished after any interruption.
 */
export class TutorChanges {
  readonly #db: Db;
  readonly #workspaceId: string;
  readonly #recorder: ChangeRecorder;
  readonly #reverser: Reverser;
  readonly #oneAtATime = pLimit(1);
  #isCommandRunning = false;
  /** True at first, since an earlier worker may have been killed. */
  #mayBeUnfinished = true;

  constructor(db: Db, journal: Journal, sandbox: Sandbox, workspace: SavedWorkspace) {
    this.#db = db;
    this.#workspaceId = workspace.id;
    this.#recorder = new ChangeRecorder(db, journal, sandbox, workspace);
    this.#reverser = new Reverser(db, journal, workspace);
  }

  begin(command: Pick<Change, "commandId" | "command">, reach: Reach): Promise<void> {
    return this.#oneAtATime(async () => {
      await this.#finishRecords();
      this.#mayBeUnfinished = true;
      await this.#recorder.begin(command, reach);
      this.#isCommandRunning = true;
    });
  }

  /** Notes something of the student's own, which an undo must not take for the tutor's. */
  noteStudentAction(action: StudentAction): Promise<void> {
    return this.#recorder.noteStudentAction(action);
  }

  /** Runs a change from the student's file pane between others, and never during an undo. */
  inTurn(change: () => Promise<void>): Promise<void> {
    return this.#oneAtATime(change);
  }

  /** Records the change since `begin`, if `begin` was called and the command changed something. */
  end(): Promise<void> {
    this.#isCommandRunning = false;
    return this.finishRecords();
  }

  /** Finishes the record of any change or undo that was cut off. */
  finishRecords(): Promise<void> {
    return this.#oneAtATime(() => this.#finishRecords());
  }

  reverse(direction: Direction, request: UndoRequest): Promise<CallOutput<Direction>> {
    return this.#oneAtATime(async () => {
      if (this.#isCommandRunning) {
        throw new LabError(
          "conflict",
          "The tutor is changing files right now. Wait, or cancel it.",
        );
      }
      await this.#finishRecords();
      this.#mayBeUnfinished = true;
      const { command, paths } = await this.#reverser.reverse(direction, request);
      this.#mayBeUnfinished = false;
      return { command, paths: paths.slice(0, PATHS_LISTED) };
    });
  }

  async #finishRecords(): Promise<void> {
    if (this.#isCommandRunning || !this.#mayBeUnfinished) return;
    for (const change of await unfinishedChanges(this.#db, this.#workspaceId)) {
      if (change.reversal) await this.#reverser.finish(change, change.reversal);
      else await this.#recorder.finish(change);
    }
    this.#recorder.stopRecording();
    this.#mayBeUnfinished = false;
  }
}
