/** What joining two workspaces needs to know of a manifest's entry. */
export interface FileEntry {
  path: string;
  kind: string;
  mode: number;
  mtime: number;
  size?: number;
  sha256?: string;
  target?: string;
  hardLinkTo?: string;
}

const FOLDER = "from-other-account";
/** A workspace is held in memory, where a file takes whole pages. */
const PAGE_BYTES = 4_096;

/** Whether one workspace has all that another has, whatever the files' times. */
export function holdsAll(whole: readonly FileEntry[], part: readonly FileEntry[]): boolean {
  const essence = ({ path, kind, mode, sha256, target }: FileEntry): string =>
    JSON.stringify([path, kind, mode, sha256, target]);
  const held = new Set(whole.map(essence));
  return part.every((entry) => held.has(essence(entry)));
}

/** One workspace with the files of two. Where neither has them all, the other's go in a new folder. */
export function combineFiles(
  own: readonly FileEntry[],
  other: readonly FileEntry[],
  now: number,
): readonly FileEntry[] {
  if (holdsAll(own, other)) return own;
  if (holdsAll(other, own)) return other;
  const taken = new Set(own.map(({ path }) => path));
  let folder = FOLDER;
  for (let number = 2; taken.has(folder); number++) folder = `${FOLDER}-${number}`;
  const moved = other.map((entry) => ({
    ...entry,
    path: `${folder}/${entry.path}`,
    ...(entry.hardLinkTo && { hardLinkTo: `${folder}/${entry.hardLinkTo}` }),
  }));
  return [...own, { path: folder, kind: "directory", mode: 0o755, mtime: now }, ...moved];
}

/** At least the room that some files take on a workspace's disk. */
export function bytesOnDisk(files: readonly FileEntry[]): number {
  const pages = files.map(({ size = 0 }) => Math.max(1, Math.ceil(size / PAGE_BYTES)));
  return pages.reduce((sum, each) => sum + each, 0) * PAGE_BYTES;
}
