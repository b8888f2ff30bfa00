import {
  buildKey,
  environmentsToBuild,
  findVersion,
  namedEnvironment,
  pendingEnvironments,
  putToUse,
  recordBuild,
  registerWorker,
} from "@shellyard/db";
import {
  exportZip,
  findEnvironments,
  findOwn,
  packExercise,
  parseExercise,
  starterFiles,
  unpackExercise,
  unzip,
} from "@shellyard/exercises/format";
import { environment } from "@shellyard/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
  await registerWorker(lab.db, { name: "builder", life: crypto.randomUUID(), capacity: 0 }, 600);
});
afterAll(() => lab.close());

async function teaching() {
  const { courseId, sessionId } = await lab.addStudentAtWork();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const course = `/courses/${courseId}`;
  return {
    instructor,
    courseId,
    course,
    tools: `${course}/environments/tools`,
    inPractice: () => namedEnvironment(lab.db, sessionId),
    listed: async (name, at = course) =>
      (await instructor.get(`${at}/environments`)).body.items.find((it) => it.name === name),
    /** Ends the course's pending build as a worker would. */
    async built(error) {
      const own = (await pendingEnvironments(lab.db)).find((it) => it.courseId === courseId);
      const build = { key: buildKey(own.saved), worker: "builder" };
      await recordBuild(lab.db, { ...build, state: error ? "failed" : "ready" }, { error });
      const repin = (it) => packExercise(unpackExercise({ ...it, environment: own.saved }));
      if (!error) await putToUse(lab.db, own, repin);
    },
  };
}

const tools = (fields) => environment.parse({ name: "tools", ...fields });

function birdsIn(value) {
  const files = new Map(starterFiles());
  const text = Buffer.from(files.get("exercise.md")).toString();
  files.set("exercise.md", Buffer.from(text.replace("---\n", `---\nenvironment: ${value.name}\n`)));
  return parseExercise("birds", files, findOwn([value])).exercise;
}
const zipOf = (value) => exportZip([birdsIn(value)], [value]);

test("a course is in base until it chooses another, which the workers then build", async () => {
  const { instructor, course, inPractice } = await teaching();
  const path = `${course}/environment`;
  expect((await instructor.get(path)).body).toEqual({ name: "base" });
  expect(await inPractice()).toBeUndefined();

  const refused = await instructor.put(path, { name: "ubuntu" });
  expect(refused.status).toBe(400);
  expect(refused.body.error.message).toContain("base, build, network, admin");

  expect((await instructor.put(path, { name: "build" })).body).toEqual({ name: "build" });
  expect((await instructor.get(path)).body).toEqual({ name: "build" });
  expect(await environmentsToBuild(lab.db)).toContainEqual(await inPractice());
});

test("a failed build leaves the last good one in use, and a good one gives exercises a new version", async () => {
  const { instructor, courseId, course, tools: path, inPractice, listed, built } = await teaching();
  await instructor.post(`${course}/exercises.zip`, zipOf(tools({ packages: ["ed"] })));
  await instructor.put(`${course}/environment`, { name: "tools" });
  expect(await listed("tools")).toMatchObject({ state: "waiting", exercises: ["birds"] });
  await built();
  const pinned = (number) => findVersion(lab.db, courseId, "birds", { number });

  await instructor.put(path, { packages: ["sqlit3"] });
  await built("Debian has no package named sqlit3.");
  expect(await listed("tools")).toMatchObject({
    state: "failed",
    error: "Debian has no package named sqlit3.",
    earlierInUse: true,
  });
  expect((await inPractice()).packages).toEqual(["ed"]);
  expect(await pinned()).toMatchObject({ number: 1 });
  await instructor.post(`${path}/builds`);
  expect(await listed("tools")).toMatchObject({ state: "waiting" });

  await instructor.put(path, { packages: ["sqlite3"] });
  await built();
  expect(await listed("tools")).toMatchObject({ state: "ready", earlierInUse: false });
  expect((await inPractice()).packages).toEqual(["sqlite3"]);
  expect(await pinned()).toMatchObject({ number: 2, environment: { packages: ["sqlite3"] } });
  expect(await pinned(1)).toMatchObject({ environment: { packages: ["ed"] } });
});

test.each([
  [{ packages: ["jq && id"] }, 400, /Debian package/],
  [{ packages: ["-oAPT::Update::Pre-Invoke::=id"] }, 400, /Debian package/],
  [{ hosts: [{ name: "db", packages: ["$(id)"] }] }, 400, /Debian package/],
  [{ hosts: [..."abcd"].map((name) => ({ name })) }, 400, /3 hosts/],
  [{ services: [{ name: "a", command: "\0" }] }, 400, /NUL/],
  [{ memoryMiB: 2_048 }, 400, /2048 MiB of memory is above this lab's ceiling of 1024/],
  [{ memoryMiB: 1_024, diskMiB: 512 }, 400, /512 MiB of disk is above/],
  [{ diskMiB: 256, memoryMiB: 256 }, 400, /held in memory/],
  [{ dockerfile: "RUN true" }, 403, /Only an administrator/],
  [{ image: "debian:13" }, 403, /Only an administrator/],
])("an instructor's %j is refused, and nothing is stored", async (fields, status, message) => {
  const { instructor, tools: path, listed } = await teaching();
  const reply = await instructor.put(path, fields);
  expect([reply.status, reply.body.error.message]).toEqual([
    status,
    expect.stringMatching(message),
  ]);
  expect(await listed("tools")).toBeUndefined();
});

test("an imported Dockerfile is an administrator's alone, and so is an exercise that needs it", async () => {
  const { instructor, courseId, course } = await teaching();
  const zip = zipOf(tools({ dockerfile: "RUN true" }));
  const imported = async (who) => (await who.post(`${course}/exercises.zip`, zip)).body.items;
  expect(await imported(instructor)).toMatchObject([
    { outcome: "refused", mistakes: [expect.stringMatching(/^tools.environment.yaml:3: Only an/)] },
    { slug: "birds", outcome: "refused" },
  ]);
  expect(await findVersion(lab.db, courseId, "birds")).toBeUndefined();

  const administrator = await lab.addPerson({ isAdmin: true });
  expect(await imported(administrator)).toMatchObject([{ outcome: "added" }, { outcome: "added" }]);
  expect((await imported(instructor)).map((it) => it.outcome)).toEqual(["unchanged", "unchanged"]);
});

test("an export and a copy of the course have its environments, and the audit has each change", async () => {
  const { instructor, course, tools: path, listed } = await teaching();
  await instructor.post(`${course}/exercises.zip`, zipOf(tools({})));
  await instructor.put(path, { packages: ["pv"] });
  await instructor.put(`${course}/environment`, { name: "tools" });

  const zip = (await instructor.get(`${course}/exercises.zip?exercise=birds`)).body;
  expect(findEnvironments(unzip(zip, "a.zip"))).toMatchObject([
    { environment: tools({ packages: ["pv"] }) },
  ]);
  const copy = (await instructor.post(`${course}/copy`, { title: "Next year" })).body;
  expect(await listed("tools", `/courses/${copy.id}`)).toMatchObject({
    definition: { packages: ["pv"] },
    practice: true,
    exercises: ["birds"],
  });
  const { items } = (await instructor.get(`${course}/audit?kind=staff`)).body;
  expect(items.map(({ reason }) => reason)).toEqual(
    expect.arrayContaining([
      'Changed the environment "tools". packages: added "pv".',
      'Free practice is now in "tools". It was in "base".',
    ]),
  );
});

test("an environment stays while something names it, and one that ships cannot be replaced", async () => {
  const { instructor, course, tools: path } = await teaching();
  const refusal = async () => (await instructor.send("DELETE", path)).body.error?.message;
  await instructor.post(`${course}/exercises.zip`, zipOf(tools({})));
  await instructor.put(`${course}/environment`, { name: "tools" });
  expect(await refusal()).toContain("Free practice");
  await instructor.put(`${course}/environment`, { name: "base" });
  expect(await refusal()).toContain("birds");
  await instructor.send("DELETE", `${course}/exercises/birds`);
  expect(await refusal()).toBeUndefined();
  expect((await instructor.put(`${course}/environments/network`, {})).status).toBe(409);
});

test("an administrator can raise the ceiling", async () => {
  const { instructor, tools: path } = await teaching();
  const administrator = await lab.addPerson({ isAdmin: true });
  await administrator.put("/environment-ceiling", { memoryMiB: 2_048, diskMiB: 256 });
  expect((await instructor.put(path, { memoryMiB: 2_048 })).status).toBe(200);
});
