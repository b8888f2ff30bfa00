import { randomUUID } from "node:crypto";
import { findSession } from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, test } from "vitest";
import { SavedWorkspace } from "./saved-workspace.ts";
import { TutorChanges } from "./tutor-changes.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

test("a change can be undone though the student's own saves overtook its record", async () => {
  const folders = [];
  const sandbox = {
    snapshot: async () => ({
      manifest: folders.map((path) => ({ path, kind: "directory", mode: 0o755, mtime: 0 })),
      digest: folders.join(),
      blobs: new Map(),
      skipped: [],
    }),
    restore: async () => {},
  };
  const lease = await createHeldSession(db);
  const slowJournal = {
    lease,
    announce() {},
    async write(query) {
      for (const folder of [randomUUID(), randomUUID()]) {
        folders.push(folder);
        await workspace.save();
      }
      await query();
    },
  };
  const { workspaceId } = await findSession(db, lease.sessionId);
  const workspace = new SavedWorkspace(db, slowJournal, sandbox, workspaceId);
  const changes = new TutorChanges(db, slowJournal, workspace);

  await changes.begin();
  folders.push("notes");
  await changes.end({ commandId: randomUUID(), command: "mkdir notes" });
  expect(await changes.undo(false)).toEqual({ command: "mkdir notes", paths: ["notes"] });
});
