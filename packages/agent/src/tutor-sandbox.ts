export interface FileStat {
  kind: "file" | "directory" | "symlink" | "other";
  size: number;
  mode: number;
  version: string;
  target?: string;
}

/** What the tutor needs of a sandbox. */
export interface TutorSandbox {
  files: {
    lstat(path: string): Promise<FileStat | undefined>;
    list(path: string): Promise<string[]>;
    read(path: string, maxBytes: number): Promise<Uint8Array>;
  };
}
