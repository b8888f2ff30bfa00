import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { handIn, startWith } from "../../testing/handed-in.ts";
import { startTestLab } from "../../testing/lab.ts";
import { addMarkedClass } from "../../testing/marked-class.ts";

const lab = await startTestLab();
afterAll(() => lab.close());
const ours = await addMarkedClass(lab, { exercise: "mooring-fee" });

async function attemptOf(files, start) {
  const { student, sessionId } = await ours.addStudent();
  if (start) await startWith(lab.db, sessionId, start);
  return { student, sessionId, path: ours.attempt(await handIn(lab.db, sessionId, { files })) };
}

test("a file comes as bytes that no browser runs, to staff and its student alone", async () => {
  const page = "<script>alert(1)</script>";
  const { student, path } = await attemptOf({
    "a b/é%#?.html": page,
    ln: { kind: "symlink", target: "/etc" },
  });
  const file = `${path}/files/a%20b/${encodeURIComponent("é%#?.html")}`;
  for (const reader of [student, ours.assistant]) {
    const { body, headers } = await reader.get(file);
    expect(String(body)).toBe(page);
    expect(headers.get("content-type")).toBe("application/octet-stream");
    expect(headers.get("content-disposition")).toMatch(/^attachment/);
    expect(headers.get("x-content-type-options")).toBe("nosniff");
  }
  expect((await (await ours.addStudent()).student.get(file)).status).toBe(404);
  expect((await student.get(`${path}/files/ln`)).body.error.message).toMatch(/a link to \/etc/);
  expect((await student.get(`${path}/files/missing`)).status).toBe(404);

  const theirs = await addMarkedClass(lab, { exercise: "mooring-fee" });
  const viaTheirs = file.replace(ours.assignment, theirs.assignment);
  expect((await theirs.instructor.get(viaTheirs)).status).toBe(404);
});

test("a student cannot read what belongs to another user of their sandbox, by any route", async () => {
  const files = { key: { kind: "file", text: "secret", owner: [0, 0] } };
  const { student, sessionId, path } = await attemptOf(files, files);
  const removed = ours.attempt(await handIn(lab.db, sessionId));
  for (const route of [
    `${path}/files/key`,
    `${path}/lines?path=key`,
    `${removed}/lines?path=key`,
  ]) {
    expect((await student.get(route)).status).toBe(404);
    expect((await ours.assistant.get(route)).status).toBe(200);
  }
  expect((await student.get(`${removed}/changes`)).body.items).toEqual([]);
});

test("changes are since the start from which the attempt was made, or since the attempt before", async () => {
  const start = { "a.sh": "one\ntwo\n", same: "x", gone: "y", run: "z" };
  const files = { "a.sh": "one\n2\n", same: "x", run: { kind: "file", text: "z", mode: 0o755 } };
  const { sessionId, path } = await attemptOf(files, start);
  const second = ours.attempt(await handIn(lab.db, sessionId, { files: { ...files, new: "n" } }));
  await startWith(lab.db, sessionId, { fresh: "unused" });
  await startWith(lab.db, sessionId, { fresh: "f" });
  const third = ours.attempt(await handIn(lab.db, sessionId, { files: { fresh: "f" } }));
  const changes = async (route) =>
    (await ours.assistant.get(route)).body.items.flatMap((it) =>
      it.change ? `${it.change} ${it.path}` : [],
    );

  expect(await changes(`${path}/changes`)).toEqual(["changed a.sh", "removed gone", "changed run"]);
  expect(await changes(`${path}/changes?since=previous`)).toEqual(await changes(`${path}/changes`));
  expect(await changes(`${second}/changes?since=previous`)).toEqual(["added new"]);
  expect(await changes(`${third}/changes`)).toEqual([]);
  expect((await ours.assistant.get(`${second}/lines?path=a.sh`)).body.lines).toEqual([
    { number: 1, text: "one", added: false },
    { number: null, text: "two", added: false },
    { number: 2, text: "2", added: true },
  ]);
});

test("work from before starts were kept still opens, and a file that cannot be shown says why", async () => {
  const { path } = await attemptOf({
    a: "one",
    binary: "\0",
    long: "\n".repeat(5_001),
    big: "x".repeat(2 ** 19 + 1),
  });
  const lines = async (name) => (await ours.assistant.get(`${path}/lines?path=${name}`)).body;
  expect((await ours.assistant.get(`${path}/changes`)).body.compared).toBe(false);
  expect(await lines("a")).toEqual({
    lines: [{ number: 1, text: "one", added: false }],
    notice: null,
  });
  expect((await lines("binary")).notice).toMatch(/not UTF-8 text/);
  expect((await lines("long")).notice).toMatch(/too many lines/);
  expect((await lines("big")).notice).toMatch(/too large/);
});

test("a class's zip keeps namesakes and odd names apart and inside it, and holds no link", async () => {
  const { assignment, addStudent, assistant, course, courseId } = await addMarkedClass(lab, {
    exercise: "mooring-fee",
  });
  const odd = [
    "..\\..\\up",
    "Notes",
    "notes",
    "\u00e9",
    "e\u0301",
    "nul.txt",
    "C:",
    "a\nb",
    "dot.",
    "\\".repeat(255),
  ];
  const files = {
    ...Object.fromEntries(odd.map((name) => [name, name])),
    NOTES: { kind: "directory" },
    "NOTES/inner": "inner",
    link: { kind: "symlink", target: "/etc" },
  };
  for (const _ of [1, 2]) await handIn(lab.db, (await addStudent()).sessionId, { files });
  await lab.db.execute(`update users set name = '../Ann' where id in
    (select user_id from memberships where course_id = '${courseId}')`);

  const zip = unzipSync((await assistant.get(`${assignment}/work.zip`)).body);
  const paths = Object.keys(zip);
  expect(new Set(paths.map((path) => path.normalize().toLowerCase())).size).toBe(
    2 * (odd.length + 2),
  );
  for (const name of paths.flatMap((path) => path.split("/"))) {
    expect(name).not.toMatch(/[\\:\n]|\.$|^nul\.|^$/);
    expect(Buffer.byteLength(name)).toBeLessThan(255);
  }
  const about = paths.find((path) => path.endsWith("attempt.json"));
  const listed = JSON.parse(strFromU8(zip[about])).files;
  for (const { path, storedAs } of listed.filter(({ kind }) => kind === "file")) {
    expect(strFromU8(zip[about.replace("attempt.json", storedAs)])).toBe(files[path]);
  }
  expect(listed.at(-1)).toMatchObject({ path: "link", target: "/etc" });
  const audit = await assistant.get(`${course}/audit?kind=staff&rule=work-exported`);
  expect(audit.body.items).toHaveLength(1);
});
