import { diffLines, WORKSPACE } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { AS_ROOT, processNames, sh, testLab } from "./fixture.ts";
import { tryOnCopy } from "./trial.ts";

const host = testLab()();
const sandbox = await host.take();
const EDITS = {
  sed: "sed -i '/tea/{s//coffee/;:done}' sed",
  script: "sed -i -f fix.sed ~/script",
  perl: "perl -pi.bak -e 's/tea/coffee/' perl",
  awk: `awk -i inplace '{ sub(/tea/, "coffee") } 1' awk`,
  moved: "sed s/tea/coffee/ moved > tmp && mv tmp moved",
  found: "find . -name found -exec sed -i s/tea/coffee/ {} +",
  vim: "vim -es -c %s/tea/coffee/ -c wq vim",
  python: `python3 -c 'open("python", "w").write("coffee\\nbun\\n")'`,
};
await sh(
  sandbox,
  String.raw`printf 'tea\nbun\n' | tee ${Object.keys(EDITS).join(" ")} sort private
  echo s/tea/coffee/ > fix.sed; seq 100000 > long; printf 'caf\xe9 tea\n' > latin; printf '\0a' > binary`,
);

function changedLines({ changes }) {
  const lines = (diff) => diffLines(diff).filter(({ kind }) => kind !== "kept");
  return Object.fromEntries(
    changes.map(({ path, change, diff }) => [
      path.replace(`${WORKSPACE}/`, ""),
      diff ? lines(diff).map(({ text }) => text) : change,
    ]),
  );
}

test("any program's edit has its changed lines, and the original is left as it was", async () => {
  const { digest } = await sandbox.snapshot();
  await sandbox.run({ command: "sleep 100 &", keepBackground: true });
  const command = `${Object.values(EDITS).join("\n")}
    sort -o sort sort; sed -i s/tea/bun/ latin; sed -i s/a/b/ binary; sed -i s/$/x/ long
    chmod 600 fix.sed; rm -f private; touch /tmp/trace; pkill sleep; true`;
  const trial = await tryOnCopy(host, sandbox, {
    command,
    blocked: ["private"],
    timeoutMs: 30_000,
  });

  const { long, ...others } = changedLines(trial);
  expect(others).toEqual({
    ...Object.fromEntries(Object.keys(EDITS).map((name) => [name, ["-tea", "+coffee"]])),
    "perl.bak": "create",
    "fix.sed": "mode",
    sort: ["-tea", "+tea"],
    latin: ["-caf\ufffd tea", "+caf\ufffd bun"],
    binary: "edit",
  });
  expect([long[0], long.at(-1)]).toEqual(["-1", expect.stringContaining("not shown")]);
  expect((await sandbox.snapshot()).digest).toBe(digest);
  expect(await sandbox.files.lstat("/tmp/trace")).toBeUndefined();
  expect(await processNames(sandbox)).toContain("sleep");
});

test("a command that does not end is stopped, and the copy is removed", async () => {
  const copy = await host.take();
  const trial = await tryOnCopy({ take: async () => copy }, sandbox, {
    command: "sleep 100",
    timeoutMs: 50,
  });
  expect(trial).toMatchObject({ timedOut: true, changes: [] });
  await expect(copy.run({ command: "true" })).rejects.toMatchObject({ code: "closed" });
});

test("for root, a file outside the workspace is tried as the student has it", async () => {
  const root = await host.take(AS_ROOT);
  await sh(root, "echo tea > /etc/menu");
  const request = { command: "sed -i s/tea/coffee/ /etc/menu", names: ["/etc/menu"] };
  const trial = await tryOnCopy(host, root, { ...request, timeoutMs: 30_000 });
  expect(changedLines(trial)).toEqual({ "/etc/menu": ["-tea", "+coffee"] });
  expect(await sh(root, "cat /etc/menu")).toBe("tea\n");
});
