import { expect, test } from "vitest";
import { changed } from "./fixture.ts";
import { withOwnPrograms } from "./own-programs.ts";

function carried(files, more = {}, start = {}) {
  const [theirs, first] = [changed(files, more), changed(start)].map(({ systems }) => systems[0]);
  return withOwnPrograms(theirs, first);
}

test.each([
  "etc/ld.so.preload",
  "etc/ld.so.cache",
  "etc/alternatives/awk",
  "etc/nsswitch.conf",
  "etc/python3.13/sitecustomize.py",
  "etc/pam.d/sudo",
  "usr/lib/x86_64-linux-gnu/glibc-hwcaps/x86-64-v3/libc.so.6",
  "usr/local/lib/python3.13/dist-packages/lie.pth",
  "usr/share/perl5/strict.pm",
  "opt/shellyard/supervisor/keeper.py",
  "lib64",
  "etc",
])("a student's /%s stays out of a check's copy", (path) => {
  expect(carried({ [path]: "x" }).manifest).toEqual([]);
});

test.each(["etc/passwd", "srv/site/index.html", "usr/local/bin/backup", "usr/share/dict/mine"])(
  "a student's /%s is in it",
  (path) => expect(carried({ [path]: "x" }).manifest).toMatchObject([{ path }]),
);

test("programs stay as the exercise started with them", () => {
  const files = { "usr/bin/id": "lie", "usr/local/bin/ss": "lie", "usr/lib/tool.so": "lie" };
  const more = {
    replaced: ["usr/bin/id"],
    shadowing: ["usr/local/bin/ss"],
    removed: ["usr/bin/grep", "etc/motd"],
  };
  expect(carried(files, more, { "usr/lib/tool.so": "the author's" })).toMatchObject({
    manifest: [{ path: "usr/lib/tool.so", size: 12 }],
    removed: ["etc/motd"],
  });
});
