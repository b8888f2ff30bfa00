import { type CallInput, type FileEntry, LabError } from "@shellyard/protocol";
import { type Files, hashContent, type Sandbox } from "@shellyard/sandbox";
import { spellingOf } from "./file-names.ts";
import type { SavedWorkspace } from "./saved-workspace.ts";
import type { TutorChanges } from "./tutor-changes.ts";

interface Parts {
  sandbox: Sandbox;
  workspace: SavedWorkspace;
  changes: TutorChanges;
}

/** What a student does to their files from a page or the CLI, and not in the terminal. */
interface StudentFiles {
  list(path: string): Promise<FileEntry[]>;
  read(path: string): Promise<Uint8Array>;
  write(write: CallInput<"writeFile">): Promise<null>;
  makeDirectory(path: string): Promise<null>;
  move(path: string, to: string): Promise<null>;
  remove(path: string): Promise<null>;
  saveFolder(path: string): Promise<{ path: string; leftOut: string[] }>;
}

export function studentFiles({ sandbox: { files }, workspace, changes }: Parts): StudentFiles {
  const spelt = (path: string): Promise<string> => spellingOf(path, files);
  // Undo is told first, so that it never takes the change for the tutor's.
  const change = async (paths: string[], act: () => Promise<void>): Promise<null> => {
    await changes.inTurn(async () => {
      for (const uploaded of paths) await changes.noteStudentAction({ uploaded });
      await act();
    });
    await workspace.save();
    return null;
  };

  return {
    list: async (path) => files.entries(await spelt(path)),
    read: async (path) => files.read(await spelt(path)),
    async write({ path: given, bytes, over }) {
      const path = await spelt(given);
      // Check before the change is noted too. Otherwise a refused save would make undo treat the
      // tutor's edit of this file as the student's.
      await requireVersion(files, { path, bytes, over });
      return change([path], async () => {
        await requireVersion(files, { path, bytes, over });
        await files.write(path, bytes);
      });
    },
    async makeDirectory(given) {
      const path = await spelt(given);
      return change([path], () => files.makeDirectory(path));
    },
    async move(given, givenTo) {
      const [path, to] = [await spelt(given), await spelt(givenTo)];
      return change([path, to], () => files.move(path, to));
    },
    async remove(given) {
      const path = await spelt(given);
      return change([path], () => files.remove(path));
    },
    saveFolder: async (path) => ({
      path: await spelt(path),
      leftOut: (await workspace.save()).leftOut,
    }),
  };
}

/** A file that has the new bytes already passes, as it does when a save is sent a second time. */
async function requireVersion(files: Files, write: CallInput<"writeFile">): Promise<void> {
  const { path, bytes, over } = write;
  if (over === undefined) return;
  const found = await files.lstat(path);
  if (over === null) {
    if (found) throw new LabError("file_changed", `${path} is there already.`);
  } else if (!found) {
    throw new LabError("file_changed", `${path} has been moved or deleted since you read it.`);
  } else if (![over, hashContent(bytes)].includes(hashContent(await files.read(path)))) {
    throw new LabError("file_changed", `${path} has changed since you read it.`);
  }
}
