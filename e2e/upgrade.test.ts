import { hash } from "node:crypto";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  connect,
  issueToken,
  loadDatabase,
  migrate,
  readBlobs,
  readSavedModel,
  readSnapshot,
  verifyAudit,
} from "@shellyard/db";
import { unpackExercise } from "@shellyard/exercises/format";
import { settingsInForce } from "@shellyard/models";
import { eventData, readSettings } from "@shellyard/protocol";
import { allRows, describeSchema } from "@shellyard/testing/contents";
import {
  createEmptyDatabase,
  createTestDatabase,
  type TestDatabase,
} from "@shellyard/testing/database";
import { service } from "@shellyard/testing/services";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startApi } from "../apps/api/src/server.ts";
import { Client } from "../apps/api/src/testing/client.ts";
import { OPERATIONS } from "../apps/api/src/testing/sample-course.ts";
import { readBackup } from "../apps/cli/src/backup/format.ts";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";
import { manifestSchema } from "../packages/sandbox/src/shared/manifest.ts";

// Every dump was made with these. They have never protected anything.
const SHELLYARD_SECRET = "the secret of the committed dumps";
const ACCOUNT = { login: "student1", password: "the password of the dumps" };

const DUMPS = checkoutPath("packages/db/dumps");
const releases = readdirSync(DUMPS).flatMap((name) => name.match(/.+(?=\.sql$)/) ?? []);

describe.each(releases)("a lab of release %s", (release) => {
  let lab: TestDatabase;
  let dumped: Record<string, unknown[]>;
  let rows: typeof dumped;
  beforeAll(async () => {
    lab = await createEmptyDatabase();
    // A connection of its own, since a dump changes the search path.
    const loader = connect(lab.url, { poolSize: 1 });
    await loader.db.execute(readFileSync(join(DUMPS, `${release}.sql`), "utf8"));
    await loader.close();
    dumped = await allRows(lab.db);
    await migrate(lab.url);
    rows = await allRows(lab.db);
  });
  afterAll(() => lab.drop());

  test("is migrated to the schema of a new lab, and every table keeps its rows", async () => {
    const fresh = await createTestDatabase();
    onTestFinished(fresh.drop);
    expect(await describeSchema(lab.db)).toEqual(await describeSchema(fresh.db));
    for (const [table, before] of Object.entries(dumped)) {
      expect(before, table).not.toEqual([]);
      // `users.identity` has become rows of `identities`, which proof-migration.test.ts checks.
      const kept = before.map(({ identity: _moved, ...row }) => expect.objectContaining(row));
      expect(rows[table], table).toEqual(expect.arrayContaining(kept));
    }
  });

  test("comes back the same from its backup", async () => {
    const copy = await createEmptyDatabase();
    onTestFinished(copy.drop);
    const backup = await readBackup(createReadStream(join(DUMPS, `${release}.backup`)));
    await loadDatabase(copy.url, backup, { replace: false });
    const values = rows.lab_values.filter(({ key }) => key !== "id");
    // That is the time of the upgrade.
    const assignments = rows.assignments.map((row) => ({
      ...row,
      collects_from: expect.any(String),
    }));
    expect(await allRows(copy.db)).toEqual({ ...rows, lab_values: values, assignments });
  });

  test("has events, files, exercises, an audit and a key that can all be read", async () => {
    for (const { type, data } of rows.events)
      expect(eventData[type].parse(data)).toMatchObject(data);
    for (const { id } of rows.snapshots) {
      const snapshot = await readSnapshot(lab.db, id);
      const blobs = await readBlobs(lab.db, snapshot);
      for (const { sha256 } of manifestSchema.parse(snapshot.manifest)) {
        if (sha256) expect(hash("sha256", blobs.get(sha256))).toBe(sha256);
      }
    }
    for (const version of rows.exercise_versions) {
      const bundle = Buffer.from(version.bundle.slice(2), "hex");
      expect(unpackExercise({ ...version, bundle }).hash).toBe(version.hash);
    }
    for (const { id } of rows.courses) expect((await verifyAudit(lab.db, id)).faults).toEqual([]);
    const model = settingsInForce(readSettings({ SHELLYARD_SECRET }), await readSavedModel(lab.db));
    expect(model.apiKey).toBe("not-a-real-key");
  });

  test("answers every route that reads, for each thing that the route can name", async () => {
    const env = { DATABASE_URL: lab.url, REDIS_URL: service("REDIS_URL"), SHELLYARD_SECRET };
    const api = await startApi({ settings: { ...readSettings(env), PORT: 0 } });
    onTestFinished(api.close);
    const { body } = await new Client(api.url).post("/auth/login", ACCOUNT);
    const student = Client.bearing(api.url, body.token);
    const { id } = rows.users.find((user) => user.is_admin);
    const administrator = Client.bearing(api.url, await issueToken(lab.db, id, 600));

    const column = (table, name = "id") => [...new Set(rows[table].map((row) => row[name]))];
    const things = {
      courses: column("courses"),
      sessions: column("sessions"),
      assignments: column("assignments"),
      exercises: column("exercise_versions", "slug"),
      attempts: column("attempts"),
      environments: ["base"],
      students: column("users", "login"),
      recordings: column("recordings"),
    };
    const fill = (path) => {
      const [parameter, kind] = path.match(/(\w+)\/\{\w+\}/) ?? [];
      if (!parameter) return [path];
      return things[kind].flatMap((thing) => fill(path.replace(parameter, `${kind}/${thing}`)));
    };
    const needsAServer = /\/(terminal|directory|files|unsaved)\b|^\/model\/./;
    const notInAnyDump = /\/figures\//;
    for (const { name, method, path } of OPERATIONS) {
      if (method !== "GET" || needsAServer.test(path) || notInAnyDump.test(path)) continue;
      const statuses = new Set();
      for (const url of fill(path)) {
        for (const caller of [student, administrator]) statuses.add((await caller.get(url)).status);
      }
      expect.soft(statuses, name).toContain(200);
      expect(Math.max(...statuses), name).toBeLessThan(500);
    }

    // The zip is stored without compression.
    expect(String((await student.get("/me/records.zip")).body)).toMatch(
      /files\/notes\.txt.{0,40}my notes\n/s,
    );
  });
});
