import { exportZip, importZip, starterFiles } from "@shellyard/exercises/format";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";
import { exerciseFrom } from "./source.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function author() {
  const courseId = await lab.addCourse();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const course = `/courses/${courseId}`;
  const path = `${course}/exercises`;
  const listed = async (slug) =>
    (await instructor.get(path)).body.items.find((it) => it.slug === slug);
  return { instructor, course, path, listed };
}

const retitled = (source, title) => ({
  ...source,
  files: source.files.map(({ path, text }) => ({
    path,
    text: text?.replace(/^title: .*/m, title),
  })),
});

const PICTURE = Buffer.from([0x89, 0, 0xff, 0x0d, 0x0a]);
const birds = exerciseFrom("birds", new Map([...starterFiles(), ["files/a.png", PICTURE]]));

test("a mistake is refused with file and line, and its correction is saved straight away", async () => {
  const { instructor, path, listed } = await author();
  await instructor.post(path, { slug: "birds" });
  expect(await listed("birds")).toMatchObject({ starter: true, assignable: false });
  const { body: source } = await instructor.get(`${path}/birds`);
  const refused = await instructor.put(`${path}/birds`, retitled(source, "titel: Birds"));
  expect(refused.body.error.message).toContain("exercise.md:2:");
  expect((await instructor.put(`${path}/birds`, retitled(source, "title: Birds"))).status).toBe(
    200,
  );
  expect(await listed("birds")).toMatchObject({
    title: "Birds",
    version: 2,
    state: "verifying",
    starter: false,
  });
  expect((await instructor.get(`${path}/birds?version=1`)).body).toEqual(source);
});

test("an edit of an older version, or a new exercise by a taken name, overwrites nothing", async () => {
  const { instructor, path, listed } = await author();
  const { body: source } = await instructor.get(`${path}/where-am-i`);
  const save = (title) => instructor.put(`${path}/where-am-i`, retitled(source, title));
  expect((await save("title: First")).status).toBe(200);
  expect((await save("title: Second")).status).toBe(409);
  expect((await instructor.post(path, { slug: "look-around" })).status).toBe(409);
  expect(await listed("where-am-i")).toMatchObject({ title: "First", assignable: true });
});

test("an import takes the sound exercises, and an edit and an export keep binary files", async () => {
  const { instructor, path } = await author();
  const broken = { slug: "broken", files: new Map([["exercise.md", Buffer.from("Hello")]]) };
  const zip = exportZip([birds, broken]);
  expect((await instructor.post(`${path}.zip`, zip)).body.items).toEqual([
    { slug: "birds", outcome: "added", mistakes: [] },
    {
      slug: "broken",
      outcome: "refused",
      mistakes: [expect.stringMatching(/^broken.exercise.md:1/)],
    },
  ]);
  expect((await instructor.post(`${path}.zip`, zip)).body.items[0].outcome).toBe("unchanged");
  expect((await instructor.post(`${path}.zip`, PICTURE)).body.error.message).toContain("not a zip");

  const { body: source } = await instructor.get(`${path}/birds`);
  await instructor.put(`${path}/birds`, retitled(source, "title: Birds"));
  const [{ exercise }] = importZip((await instructor.get(`${path}.zip`)).body, "all.zip");
  expect(exercise.title).toBe("Birds");
  expect(Buffer.from(exercise.files.get("files/a.png"))).toEqual(PICTURE);
});

test("an import takes an exercise whose guardrail could never match, and names the guardrail", async () => {
  const { instructor, path } = await author();
  const manifest = Buffer.from(birds.files.get("exercise.md"))
    .toString()
    .replace("skills:", 'guardrails: { deny: ["rm, mv"] }\nskills:');
  const files = new Map([...birds.files, ["exercise.md", Buffer.from(manifest)]]);
  const { body } = await instructor.post(`${path}.zip`, exportZip([{ slug: "birds", files }]));
  expect(body.items).toMatchObject([
    { outcome: "added", mistakes: [expect.stringContaining('birds/exercise.md: "rm, mv"')] },
  ]);
});

test("an exercise cannot be assigned before it is proven, nor removed once it is assigned", async () => {
  const { instructor, course, path, listed } = await author();
  await instructor.post(`${path}.zip`, exportZip([birds]));
  expect((await instructor.post(`${course}/assignments`, { exercise: "birds" })).status).toBe(409);
  await instructor.send("DELETE", `${path}/birds`);
  expect(await listed("birds")).toBeUndefined();

  await instructor.post(`${course}/assignments`, { exercise: "where-am-i" });
  expect((await instructor.send("DELETE", `${path}/where-am-i`)).status).toBe(409);
});
