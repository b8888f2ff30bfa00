import { expect, test } from "vitest";
import { exerciseFrom } from "../fixture.ts";
import { rootSetups, setsUpAlike } from "./machine-faults.ts";

const inNetwork = (fields: string, files = {}) =>
  exerciseFrom(`environment: network\nkeys: [k]\nchecks: [{name: C, ${fields}}]`, {
    "root.sh": "",
    ...files,
  });

test.each([
  ["port: 80, host: sever", /"sever", but the hosts here are shellyard, server/],
  ["run: x, after: [{exists: a, host: db}]", /names the host "db"/],
  ["port: 70000", /from 1 to 65535/],
  ["port: 80, body: {contains: x}", /needs "get"/],
  ["port: 80, get: index.html", /must be a path/],
  ['port: 80, get: "/{{k}}"', /would show it to the student's server/],
  ["cron: x, at: daily", /five fields/],
  ["owner: /srv", /needs a user or a group/],
  ["service: cron, state: any", /needs "enabled"/],
  ["exists: /etc/../root", /an absolute path/],
])("a check with `%s` is refused with its cause", (fields, cause) => {
  expect(() => inNetwork(fields)).toThrow(cause);
});

test("a set-up for a host that is missing, or that cannot change, is refused", () => {
  expect(() => inNetwork("port: 80", { "hosts/db.sh": "" })).toThrow(/hosts\/db.sh names the host/);
  const yaml = "environment: base\nchecks: [{name: C, exists: a}]";
  expect(() => exerciseFrom(yaml, { "root.sh": "" })).toThrow(/such as admin/);
});

test("root.sh is an ordinary file in an exercise that names no environment", () => {
  const exercise = exerciseFrom("checks: [{name: C, exists: a}]", { "root.sh": "" });
  expect(rootSetups(exercise)).toEqual([]);
});

test("other checks leave the machines alike, and another set-up does not", () => {
  expect(setsUpAlike(inNetwork("port: 80"), inNetwork("port: 81"))).toBe(true);
  expect(setsUpAlike(inNetwork("port: 80"), inNetwork("port: 80", { "root.sh": ":" }))).toBe(false);
});
