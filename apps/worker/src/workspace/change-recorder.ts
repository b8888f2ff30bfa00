import {
  addStudentAction,
  beginChange,
  type Change,
  type Db,
  dropChange,
  readSnapshot,
  recordChange,
} from "@shellyard/db";
import type { Sandbox } from "@shellyard/sandbox";
import type { Journal } from "../journal/journal.ts";
import { tutorsPart } from "./authorship.ts";
import type { Reach } from "./reach.ts";
import { manifestOf, type SavedWorkspace } from "./saved-workspace.ts";
import {
  MOST_ACTIONS,
  markProcesses,
  type ProcessMark,
  type StudentAction,
  studentReach,
} from "./student-reach.ts";

/** Stored with a change while its command runs, so that the next worker can finish the record. */
interface Outset {
  tutor: Reach;
  processes: ProcessMark[];
  /** Files that the snapshot lacks, and that therefore cannot be put back. */
  leftOut: string[];
  actions: StudentAction[];
}

/** Records what a command of the tutor's changes, apart from what the student does meanwhile. */
export class ChangeRecorder {
  readonly #db: Db;
  readonly #journal: Journal;
  readonly #sandbox: Sandbox;
  readonly #workspace: SavedWorkspace;
  /**
   * What the student has done. Recorded from the start, since an earlier worker may have left a
   * change open.
   */
  #actions: StudentAction[] | undefined = [];

  constructor(db: Db, journal: Journal, sandbox: Sandbox, workspace: SavedWorkspace) {
    this.#db = db;
    this.#journal = journal;
    this.#sandbox = sandbox;
    this.#workspace = workspace;
  }

  async begin(command: Pick<Change, "commandId" | "command">, tutor: Reach): Promise<void> {
    const actions: StudentAction[] = [];
    this.#actions = actions;
    const processes = await markProcesses(this.#sandbox);
    await this.#workspace.withSaved(({ id, leftOut }) => {
      const outset: Outset = { tutor, processes, leftOut, actions };
      const change = { ...command, beforeId: id, outset };
      return this.#journal.inOrder(() => beginChange(this.#db, this.#journal.lease, change));
    });
  }

  async noteStudentAction(action: StudentAction): Promise<void> {
    if (!this.#actions || this.#actions.length > MOST_ACTIONS) return;
    this.#actions.push(action);
    await this.#journal.inOrder(() => addStudentAction(this.#db, this.#journal.lease, action));
  }

  /** Closes an open change with the files as they are now, or drops it if the tutor changed none. */
  finish({ commandId, command, beforeId, outset }: Change): Promise<void> {
    const { lease } = this.#journal;
    // The cast is safe because only `begin` writes this value.
    const { tutor, processes, leftOut, actions: stored } = outset as Outset;
    return this.#workspace.withSaved(async (after) => {
      const before = manifestOf(await readSnapshot(this.#db, beforeId));
      const actions = (): StudentAction[] => [...stored, ...(this.#actions ?? [])];
      const student = await studentReach(this.#sandbox, { files: before, processes, actions });
      const lacking = new Set(leftOut);
      const comparable = after.manifest.filter(({ path }) => !lacking.has(path));
      const part = tutorsPart(before, comparable, { tutor, student });
      await this.#journal.write(() =>
        part.paths.length > 0
          ? recordChange(this.#db, lease, { commandId, command, afterId: after.id, ...part })
          : dropChange(this.#db, lease, commandId),
      );
    });
  }

  /** No change is open, so what the student does is of no concern until the next begins. */
  stopRecording(): void {
    this.#actions = undefined;
  }
}
