import { mkdir, mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { expect, test } from "vitest";
import {
  describeMistake,
  exportZip,
  findEnvironments,
  findExercises,
  importFolder,
  importZip,
  packExercise,
  starterFiles,
  unpackExercise,
} from "../index.ts";

/** The starter exercise in `unit/birds`, with more front matter from line 2, and other files. */
function course(fields, others = {}) {
  const own = [...starterFiles()].map(([path, bytes]) => {
    const text = Buffer.from(bytes).toString();
    return [`unit/birds/${path}`, text.replace(/^---\n/, `---\n${fields}\n`)];
  });
  return new Map([...own, ...Object.entries(others)].map(([p, text]) => [p, Buffer.from(text)]));
}
const read = (...given) => findExercises(course(...given), "all")[0];
const TOOLS = { "tools.environment.yaml": "software: build\npackages: [sqlite3]\n" };

test("an exercise is in base unless it names an environment, and then pins nothing", () => {
  const { exercise } = read("");
  expect(exercise.environment).toEqual(SHIPPED_ENVIRONMENTS.base);
  expect(packExercise(exercise).environment).toBeNull();
  expect(packExercise(read("environment: base").exercise).environment).toMatchObject({
    name: "base",
  });
});

test("an exercise's hosts replace the environment's, and one that is only named stays as it is", () => {
  const { hosts } = read("environment: network\nhosts: [server, web, {name: db, sudo: true}]")
    .exercise.environment;
  expect(hosts).toMatchObject([
    SHIPPED_ENVIRONMENTS.network.hosts[0],
    { name: "web", sudo: false, services: [] },
    { name: "db", sudo: true },
  ]);
});

test("a stored version keeps its environment's whole value, whatever the name means later", () => {
  const { exercise } = read("environment: tools\nhosts: [db]", TOOLS);
  expect(exercise.environment).toMatchObject({ name: "tools", packages: ["sqlite3"] });
  expect(unpackExercise(packExercise(exercise))).toEqual(exercise);

  const earlier = { ...SHIPPED_ENVIRONMENTS.build, memoryMiB: 400 };
  const packed = packExercise(read("environment: build").exercise);
  expect(unpackExercise({ ...packed, environment: earlier }).environment).toEqual(earlier);
});

test.each([
  ["environment: netwrok", /^exercise.md:2: There is no environment named "netwrok"/],
  ["environment: constructor", /^exercise.md:2: There is no environment named/],
  ["environment: Network", /^exercise.md:2: "environment": Use small letters/],
  ["hosts: [a, b, c, d]", /^exercise.md:2: "hosts" must be at most 3 entries/],
  ["hosts: [a, {name: a}]", /^exercise.md:2: "hosts" must not name one twice/],
  ["hosts: [localhost]", /^exercise.md:2: .*student's own machine/],
  ["hosts: [{name: a, dockerfile: RUN id}]", /^exercise.md:2: "dockerfile" is not a field/],
  ["environment: {name: a, image: debian}", /^exercise.md:2: "environment" must be text/],
])("%s is refused with its line", (fields, message) => {
  expect(read(fields).mistakes.map(describeMistake)).toEqual([expect.stringMatching(message)]);
});

test.each([
  ["a", "packages:\n  - jq\n  - jq; reboot", /:3: An entry of "packages": Use the name/],
  ["a", "packages: [--allow-unauthenticated]", /:1: .*Debian package/],
  ["a", "packages: [bash-]", /:1: .*Debian package/],
  ["a", "software: base\npackges: [jq]", /:2: "packges" is not a field/],
  ["a", "\nsoftware: ubuntu", /:2: "software" must be "base" or/],
  ["a", "diskMiB: 300\nmemoryMiB: 320", /:2: "memoryMiB": Files are held in memory/],
  ["a", "diskMiB: 300", /:1: .*Files are held in memory/],
  ["a", "memoryMiB: 1GB", /:1: "memoryMiB" must be a number/],
  ["a", "packages: [jq", /:1: This is not valid YAML/],
  ["network", "", /:1: "network" is an environment that ships/],
  ["My Tools", "", /:1: "My Tools" cannot be the name/],
])("the file of %s with %j is refused with its line", (name, text, message) => {
  const [found] = findEnvironments(new Map([[`${name}.environment.yaml`, Buffer.from(text)]]));
  expect(found.mistakes.map(describeMistake)).toEqual([expect.stringMatching(message)]);
});

test("an exercise is refused with the mistake in its environment's file", () => {
  const { mistakes } = read("environment: tools", { "tools.environment.yaml": "\npackages: jq" });
  expect(mistakes[0].cause).toContain('tools.environment.yaml:2: "packages" must be a list');
  const twice = read("environment: tools", { ...TOOLS, "unit/tools.environment.yaml": "" });
  expect(twice.mistakes[0].cause).toContain("has the same name");
});

test("a later step of a project can add a host, and cannot drop one", () => {
  const next = (hosts) => {
    const step = [...course(`continues: birds\nhosts: ${hosts}`)].map(([path, bytes]) => [
      path.replace("birds", "later"),
      bytes,
    ]);
    return findExercises(new Map([...course("environment: network"), ...step]), "all")[1];
  };
  const stored = unpackExercise(packExercise(next("[server, db]").exercise));
  expect(stored.environment.hosts).toMatchObject([{ name: "server", sudo: true }, { name: "db" }]);
  expect(next("[db]").mistakes[0].cause).toContain('list "server" too');
});

test("an import with too many environments is refused", () => {
  const files = Array.from({ length: 101 }, (_, n) => [`e${n}.environment.yaml`, Buffer.alloc(0)]);
  expect(() => findEnvironments(new Map(files))).toThrow("100 environments");
});

test("a file inside an exercise is that exercise's data", () => {
  expect(findEnvironments(course("", { "unit/birds/files/a.environment.yaml": "" }))).toEqual([]);
});

test("an export brings the environments back as they were", () => {
  const tools = environment.parse({
    name: "tools",
    dockerfile: "RUN a\nRUN b\n",
    packages: ["007"],
  });
  const exercise = read("environment: tools", TOOLS).exercise;
  const [found] = importZip(exportZip([exercise], [tools]), "all.zip");
  expect(found.exercise.environment).toEqual(tools);
});

test("a folder's exercises find an environment in the folders above, as saved on Windows", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "environments-"));
  const file = { "tools.environment.yaml": "\uFEFFpackages:\r\n  - sqlite3\r\n" };
  for (const [path, bytes] of course("environment: tools", file)) {
    await mkdir(dirname(join(folder.path, path)), { recursive: true });
    await writeFile(join(folder.path, path), bytes);
  }
  for (const start of [".", "unit", "unit/birds"]) {
    const [found] = await importFolder(join(folder.path, start));
    expect(found.exercise.environment.packages).toEqual(["sqlite3"]);
  }
});
