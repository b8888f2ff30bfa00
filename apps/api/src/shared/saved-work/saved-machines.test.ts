import { expect, test } from "vitest";
import { changesIn, studentsEntries } from "./saved-machines.ts";

const manifest = [
  { path: "etc", kind: "directory", mode: 0o755 },
  { path: "etc/passwd", kind: "file", mode: 0o644 },
  { path: "srv", kind: "directory", mode: 0o700 },
  { path: "mine", kind: "file", mode: 0o600, owner: [1000, 1000] },
];
const system = { manifest, removed: ["etc/motd"], replaced: ["etc", "etc/passwd", "srv"] };

test("a directory is listed as changed only for its own sake", () => {
  expect(changesIn(system).map(({ path, change }) => `${path} ${change}`)).toEqual([
    "/etc/motd removed",
    "/etc/passwd changed",
    "/mine added",
    "/srv changed",
  ]);
});

test("a student's export has root's files only where they could be root", () => {
  expect(studentsEntries({ ...system, user: "sudo" })).toEqual(manifest);
  expect(studentsEntries({ ...system, user: "student" })).toMatchObject([{ path: "mine" }]);
});
