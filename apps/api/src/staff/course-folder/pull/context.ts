import type { Db, FolderRecord } from "@shellyard/db";
import type { CourseView, PullReport } from "@shellyard/protocol";
import type { Folder } from "../contents/folder.ts";
import type { SharedValues } from "../contents/shared-values.ts";

/** What each part of a pull works with. */
export interface Pull {
  tx: Db;
  course: CourseView;
  folder: Folder;
  overwrite: boolean;
  record: FolderRecord;
  shared: SharedValues;
  report: PullReport;
}

export function write({ report }: Pull, path: string, bytes: Uint8Array, runs = false): void {
  const content = Buffer.from(bytes).toString("base64");
  report.write.push({ path, content, kind: runs ? "executable" : "plain" });
}
