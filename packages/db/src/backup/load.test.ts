import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { allRows, describeSchema } from "@shellyard/testing/contents";
import { createEmptyDatabase, createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, onTestFinished, test } from "vitest";
import {
  appendEvent,
  claimTurn,
  connect,
  dumpDatabase,
  findSession,
  labId,
  listEvents,
  loadDatabase,
  saveSnapshot,
  settleRestoredLab,
  submitTurn,
} from "../index.ts";
import { findSchema } from "./schemas.ts";

const source = await createTestDatabase();
afterAll(source.drop);
const lease = await createHeldSession(source.db);
const typed = (command) => ({
  type: "command.finished",
  data: { actor: "student", command, cwd: "/", exitCode: 0, output: "" },
});
await appendEvent(source.db, lease, typed("echo 語\t\\N\n\\.\r\n"));
const blobs = new Map([
  ["all", Uint8Array.from({ length: 3_000_000 }, (_, n) => n)],
  ["none", new Uint8Array()],
]);
await saveSnapshot(source.db, lease, { manifest: [], hashes: [...blobs.keys()], blobs });

async function newDatabase(create = createEmptyDatabase) {
  const database = await create();
  onTestFinished(database.drop);
  return database;
}

const copyTo = (url, { replace = false, change = (dump) => dump } = {}) =>
  dumpDatabase(source.url, (dump) => loadDatabase(url, change(dump), { replace }));

test("a copy is the lab at one moment, though it is written to meanwhile, and works on", async () => {
  const target = await newDatabase();
  const before = await allRows(source.db);
  const busy = (dump) => ({
    ...dump,
    async *rows(table) {
      await appendEvent(source.db, lease, typed(`while copying ${table.name}`));
      yield* dump.rows(table);
    },
  });
  await copyTo(target.url, { change: busy });

  expect(await allRows(target.db)).toEqual(before);
  expect(await describeSchema(target.db)).toEqual(await describeSchema(source.db));
  await appendEvent(target.db, lease, typed("numbered after the copied rows"));
  expect((await allRows(target.db)).commands).toHaveLength(before.commands.length + 1);
});

test("a lab is replaced only when told, stopped and the dump whole, and it keeps its own id", async () => {
  const target = await newDatabase(createTestDatabase);
  const old = await createHeldSession(target.db);
  const [id] = [await labId(target.db), await labId(source.db)];
  const before = await allRows(target.db);

  await expect(copyTo(target.url)).rejects.toThrow("Add --force");
  const worker = connect(target.url, { process: "worker one" });
  await worker.db.execute("select 1");
  await expect(copyTo(target.url, { replace: true })).rejects.toThrow("The lab is running");
  await worker.close();
  const cutShort = (dump) => ({
    ...dump,
    async *rows(table) {
      yield await buffer(dump.rows(table));
      if (table === dump.tables.at(-1)) throw new Error("cut short");
    },
  });
  await expect(copyTo(target.url, { replace: true, change: cutShort })).rejects.toThrow(
    "cut short",
  );
  expect(await allRows(target.db)).toEqual(before);

  await copyTo(target.url, { replace: true });
  expect(await findSession(target.db, old.sessionId)).toBeUndefined();
  expect(await findSession(target.db, lease.sessionId)).toBeDefined();
  expect(await labId(target.db)).toBe(id);
});

test("a dump of the first schema is migrated, by an owner who is no superuser", async () => {
  const owner = `owner_${randomUUID().slice(0, 8)}`;
  await source.db.execute(`create role ${owner} login password '${owner}'`);
  onTestFinished(() => source.db.execute(`drop role ${owner}`));
  const target = await newDatabase();
  const url = Object.assign(new URL(target.url), { username: owner, password: owner });
  await source.db.execute(`alter database ${url.pathname.slice(1)} owner to ${owner}`);

  const { migration, tables } = findSchema(({ tag }) => tag === "0000_schema");
  const columns = { users: ["login", "name"] };
  const first = await firstColumns(tables);
  const dump = {
    migration,
    tables: tables.map((name) => ({ name, columns: columns[name] ?? [first[name]] })),
    rows: ({ name }) => (name === "users" ? [Buffer.from("ada\tAda\n")] : []),
  };
  for (const replace of [false, true]) await loadDatabase(url.href, dump, { replace });
  expect((await allRows(target.db)).users).toMatchObject([{ login: "ada", name: "Ada" }]);
  expect(await describeSchema(target.db)).toEqual(await describeSchema(source.db));
});

async function firstColumns(tables) {
  const rows = await source.db.execute(
    "select table_name, column_name from information_schema.columns where ordinal_position = 1",
  );
  const ours = rows.filter((row) => tables.includes(row.table_name));
  return Object.fromEntries(ours.map((row) => [row.table_name, row.column_name]));
}

test("a newer release's dump and database, and other people's tables, are left alone", async () => {
  const target = await newDatabase(createTestDatabase);
  const newer = (dump) => ({ ...dump, migration: "9999_later" });
  await expect(copyTo(target.url, { replace: true, change: newer })).rejects.toThrow("A newer");

  await target.db.execute("create table payroll (id int)");
  await expect(copyTo(target.url, { replace: true })).rejects.toThrow("not a lab's: payroll");
  expect(await dumpDatabase(target.url, async () => {})).toEqual({ leftOut: ["payroll"] });

  await target.db.execute("update drizzle.__drizzle_migrations set created_at = 9e15 where id = 1");
  await expect(dumpDatabase(target.url, async () => {})).rejects.toThrow("A newer");
});

test("what was under way is closed, and no waiting message is answered a second time", async () => {
  const { db } = await newDatabase(createTestDatabase);
  const held = await createHeldSession(db);
  await db.execute("update sessions set state = 'ready'");
  for (const text of ["one", "two"]) await submitTurn(db, held.sessionId, { text, mode: "do" });
  await claimTurn(db, held);
  await settleRestoredLab(db);
  expect((await listEvents(db, held.sessionId, { after: 0, limit: 99 })).slice(-3)).toMatchObject([
    { data: { outcome: "interrupted" } },
    { data: { outcome: "interrupted" } },
    { data: { state: "suspended" } },
  ]);
});
