import { environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { buildState, defaultEnvironment, environmentRefusals } from "./environments.ts";

const own = (fields) => environment.parse({ name: "own", ...fields });

test("where no environment is named, only the sysadmin profile makes the student root", () => {
  expect(defaultEnvironment("sysadmin")).toMatchObject({ software: "base", user: "root" });
  expect(defaultEnvironment("allowlist")).toEqual(SHIPPED_ENVIRONMENTS.base);
});

const RECIPE = { dockerfile: "RUN true" };

test.each([
  ["an instructor, at the ceiling", { memoryMiB: 512, diskMiB: 128 }, {}, []],
  ["an instructor, above it", { memoryMiB: 513, diskMiB: 129 }, {}, ["memoryMiB", "diskMiB"]],
  ["an administrator, above it", { memoryMiB: 513 }, { isAdmin: true }, ["memoryMiB"]],
  ["an instructor's Dockerfile", RECIPE, {}, ["dockerfile"]],
  ["an instructor's image", { image: "debian:13" }, {}, ["image"]],
  ["an administrator's Dockerfile", RECIPE, { isAdmin: true }, []],
  ["packages on top of it", { ...RECIPE, packages: ["jq"] }, { before: own(RECIPE) }, []],
  ["an edit of it", { dockerfile: "RUN false" }, { before: own(RECIPE) }, ["dockerfile"]],
])("%s", (_case, fields, circumstances, refused) => {
  const usual = { ceiling: { memoryMiB: 512, diskMiB: 128 }, isAdmin: false, before: undefined };
  const refusals = environmentRefusals(own(fields), { ...usual, ...circumstances });
  expect(refusals.map(({ field }) => field)).toEqual(refused);
});

test.each([
  [[], {}, "unused"],
  [[], { wanted: true }, "waiting"],
  [["ready", "building"], {}, "building"],
  [["ready", "building", "failed"], {}, "failed"],
  [["ready"], { pending: true }, "building"],
  [["ready", "ready"], {}, "ready"],
])("with the builds %j and %j, an environment is %s", (states, circumstances, expected) => {
  const builds = states.map((state) => ({ state }));
  expect(buildState(own({}), builds, circumstances)).toBe(expected);
});
