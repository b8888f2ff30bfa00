export interface Upload {
  /** Relative to the folder that it was dropped on. */
  path: string;
  file: File;
}

export const MAX_UPLOADS = 500;

/** The files in a drop, with those inside its folders. Call it before the drop's handler awaits. */
export async function droppedFiles(transfer: DataTransfer): Promise<Upload[]> {
  const loose = [...transfer.files];
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return chosenFiles(loose);

  const uploads: Upload[] = [];
  // The list grows as it is walked.
  for (const entry of entries) {
    if (uploads.length > MAX_UPLOADS) break;
    if (entry.isDirectory) entries.push(...(await children(entry as FileSystemDirectoryEntry)));
    else {
      const file = await new Promise<File>((...done) =>
        (entry as FileSystemFileEntry).file(...done),
      );
      uploads.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return uploads;
}

export function chosenFiles(files: Iterable<File>): Upload[] {
  return [...files].map((file) => ({ path: file.name, file }));
}

async function children(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...done) => reader.readEntries(...done));
    if (batch.length === 0) return all;
    all.push(...batch);
  }
}
