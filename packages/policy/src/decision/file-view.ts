/** What is at a path, without following a final symlink. */
export interface FileInfo {
  readonly kind: "file" | "directory" | "symlink" | "other";
  readonly size: number;
  readonly mode: number;
  /** Any text that changes when the file does. */
  readonly version: string;
  /** Where a symlink points. */
  readonly target?: string | undefined;
}

/** The policy's only way to see files. Paths are absolute. */
export interface FileView {
  lstat(path: string): Promise<FileInfo | undefined>;
  /** The names in a directory. */
  list(path: string): Promise<readonly string[]>;
  read(path: string, maxBytes: number): Promise<Uint8Array>;
}
