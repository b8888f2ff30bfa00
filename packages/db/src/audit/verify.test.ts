import { randomUUID } from "node:crypto";
import { createTestDatabase } from "@shellyard/testing/database";
import { and, eq, sql } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { appendAudit, createCourse, verifyAudit } from "../index.ts";
import { audit, auditHeads } from "../schema/audit.ts";
import { blankRows } from "./blanking.ts";
import { CONTENT_FIELDS, hashContent, hashLink } from "./chain.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

async function chain(length = 5) {
  const courseId = await createCourse(db, { title: "Course" });
  const append = (entry) =>
    db.transaction((tx) => appendAudit(tx, { courseId, kind: "decision", ...entry }));
  for (let n = 1; n <= length; n++) await append({ command: `echo ${n}`, decision: "run" });
  return {
    courseId,
    append,
    row: (seq) => and(eq(audit.courseId, courseId), eq(audit.seq, seq)),
    faults: async (...kept) => (await verifyAudit(db, courseId, kept)).faults,
    async head() {
      const [, seq, hash] = (await verifyAudit(db, courseId)).head.split(":");
      return { seq: Number(seq), hash };
    },
  };
}

/** What the owner of the database can do in spite of the trigger. */
function tamper(work) {
  return db.transaction(async (tx) => {
    await tx.execute("alter table audit disable trigger append_only");
    await work(tx);
    await tx.execute("alter table audit enable trigger append_only");
  });
}

const refused = (statement) =>
  expect(statement).rejects.toMatchObject({
    cause: { message: expect.stringMatching(/append-only/) },
  });

test("rows appended at once, with odd text and ids in capitals, make a whole chain", async () => {
  const { courseId, append } = await chain(0);
  expect(await verifyAudit(db, courseId)).toEqual({ rows: 0, blank: 0, head: null, faults: [] });
  const commands = ["", "a\0b", "cut \ud83d", "'\"\\\r\n", "é😀"];
  const capitals = { courseId: courseId.toUpperCase(), studentId: randomUUID().toUpperCase() };
  await Promise.all(commands.map((command) => append({ command, ...capitals })));
  expect(await verifyAudit(db, courseId)).toMatchObject({ rows: 5, faults: [] });
});

test("the database refuses every change but a whole blanking", async () => {
  const { courseId, row, append, faults } = await chain(1);
  await append({ kind: "erasure", blanked: "" });
  const blank = Object.fromEntries([...CONTENT_FIELDS, "salt"].map((field) => [field, null]));
  const changes = [
    { command: "ls" },
    { command: null },
    { ...blank, reason: "" },
    { ...blank, salt: undefined },
    ...[{ seq: 9 }, { at: new Date(0) }, { kind: "staff" }, { contentHash: "" }, { hash: "" }].map(
      (change) => ({ ...blank, ...change }),
    ),
  ];
  for (const change of changes) await refused(db.update(audit).set(change).where(row(1)));
  await refused(db.delete(audit).where(row(1)));
  await refused(db.execute("truncate audit cascade"));
  await refused(blankRows(db, courseId, row(2)));
  expect(await faults()).toEqual([]);
});

test.each([...CONTENT_FIELDS, "salt"])("a changed %s is found", async (field) => {
  const { row, faults } = await chain(3);
  await tamper((tx) =>
    tx
      .update(audit)
      .set({ [field]: randomUUID() })
      .where(row(2)),
  );
  expect(await faults()).toEqual(["The content of row 2 has been changed."]);
});

test.each([{ at: new Date(0) }, { kind: "staff" }, { hash: "0" }, { contentHash: "0" }])(
  "a row changed to %j is found",
  async (change) => {
    const { row, faults } = await chain(3);
    await tamper((tx) => tx.update(audit).set(change).where(row(2)));
    expect((await faults())[0]).toMatch(/^Row 2 does not follow/);
  },
);

test.each([1, 3, 5])("the removal of row %i of 5 is found", async (seq) => {
  const { row, faults } = await chain();
  await tamper((tx) => tx.delete(audit).where(row(seq)));
  expect(await faults()).toEqual([`Row ${seq} is missing.`]);
});

test("two rows that have changed places are found", async () => {
  const { row, faults } = await chain();
  await tamper(async (tx) => {
    for (const [from, seq] of [
      [2, 99],
      [3, 2],
      [99, 3],
    ])
      await tx.update(audit).set({ seq }).where(row(from));
  });
  expect((await faults()).map((fault) => fault.slice(0, 5))).toEqual(["Row 2", "Row 3", "Row 4"]);
});

test("a blank row is a fault until a later erasure or retention row lists it", async () => {
  const { courseId, row, append, faults } = await chain();
  const unaccounted = (seq) => `Row ${seq} is blank, and no erasure or retention accounts for it.`;
  const { blanked } = await blankRows(db, courseId, sql`seq in (1, 2, 4)`);
  expect(blanked).toBe("1-2,4");
  await append({ kind: "staff", blanked });
  expect(await faults()).toEqual([1, 2, 4].map(unaccounted));
  await append({ kind: "retention", blanked: `${blanked},8-2000000000` });
  expect(await faults()).toEqual([]);

  await append({ command: "later" });
  for (const seq of [3, 8]) await blankRows(db, courseId, row(seq));
  expect(await faults()).toEqual([3, 8].map(unaccounted));
});

test("only a kept head finds an end that was rewritten or cut off with care", async () => {
  const { courseId, row, append, faults, head } = await chain(1);
  const first = await head();
  await append({ command: "rm -r notes" });
  const kept = await head();
  const setHead = (tx, to) =>
    tx.update(auditHeads).set(to).where(eq(auditHeads.courseId, courseId));
  expect(await faults(first, kept)).toEqual([]);

  await tamper(async (tx) => {
    const [old] = await tx.select().from(audit).where(row(2));
    const forged = { ...old, command: "ls" };
    forged.contentHash = hashContent(forged, forged.salt);
    forged.hash = hashLink(first.hash, forged);
    await tx.update(audit).set(forged).where(row(2));
    await setHead(tx, { hash: forged.hash });
  });
  expect(await faults()).toEqual([]);
  expect(await faults(kept)).toEqual([
    expect.stringMatching(/^Row 2 does not match the kept head/),
  ]);

  await tamper((tx) =>
    tx
      .delete(audit)
      .where(row(2))
      .then(() => setHead(tx, first)),
  );
  expect(await faults()).toEqual([]);
  expect(await faults(kept)).toEqual(["The kept head names row 2, which is gone."]);
});

test("a chain longer than one read is checked to its end", async () => {
  const { courseId, row, faults } = await chain(0);
  let hash = "";
  const rows = Array.from({ length: 2_000 }, (_, index) => {
    const entry = {
      courseId,
      seq: index + 1,
      at: new Date(),
      kind: "staff",
      salt: "s",
      contentHash: hashContent({}, "s"),
    };
    hash = hashLink(hash, entry);
    return { ...entry, hash };
  });
  await db.insert(audit).values(rows);
  await db.insert(auditHeads).values({ courseId, seq: rows.length, hash });
  await tamper((tx) => tx.update(audit).set({ reason: "x" }).where(row(2_000)));
  expect(await faults()).toEqual(["The content of row 2000 has been changed."]);
});
