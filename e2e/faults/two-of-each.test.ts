import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { findSession } from "@shellyard/db";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { entryPoint } from "../../apps/cli/src/host/checkout.ts";
import { Person } from "../stack/person.ts";
import { SessionClient } from "../stack/session-client.ts";
import { checkInvariants } from "./checks/invariants.ts";
import { type Lab, startLab } from "./lab/lab.ts";
import { KINDS } from "./plan.ts";
import { placesFor, runFaults } from "./run.ts";
import { askFor, STAMPS } from "./students/jobs.ts";

const STUDENTS = 2;
const CAPACITY = placesFor(STUDENTS);
/** The tests share a busy machine. `npm run faults` holds the lab to the promised bounds. */
const LOOSE = { takeover: 90, loss: 30, patience: 120 };

let lab: Lab;
beforeAll(async () => {
  const launch = { signal: new AbortController().signal, allowSudo: false };
  lab = await startLab({ capacity: CAPACITY, launch });
}, 600_000);
afterAll(() => lab?.[Symbol.asyncDispose]());

let people = 0;

/** A new student's session, through each of the API processes. It ends with the test. */
async function arrive() {
  const token = await lab.enrol(`visitor${++people}`);
  const [one, other] = lab.apis.map(
    ({ url }) => new Person({ url, token, courseId: lab.courseId }),
  );
  const session = await one.askForSession();
  onTestFinished(async () => {
    await one.call("DELETE", session.path);
    await session.reaches("ended");
  });
  return Object.assign(session, { elsewhere: new SessionClient(other, session.id) });
}

async function workers(...args) {
  const program = [entryPoint("cli"), "workers", ...args, "--json"];
  const env = { ...process.env, DATABASE_URL: lab.postgres.url };
  const { stdout } = await promisify(execFile)(process.execPath, program, { env });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const placeOf = ({ id }) => findSession(lab.db, id);
const machineNamed = (worker) => lab.machines.find(({ name }) => name === worker);

test("each worker fills its own engine to its capacity, and a full lab queues and says so", async () => {
  const seated = await Promise.all(Array.from({ length: 2 * CAPACITY }, arrive));
  await Promise.all(seated.map((session) => session.reaches("ready")));
  const [next, last] = [await arrive(), await arrive()];
  for (const session of seated) {
    const { worker, containerId } = await placeOf(session);
    const container = machineNamed(worker).engine.docker.getContainer(containerId);
    expect((await container.inspect()).State.Running).toBe(true);
    await (await session.terminal()).run(`echo ${session.id} > mine`);
    expect(await session.elsewhere.read("mine")).toBe(`${session.id}\n`);
  }
  expect(await workers("list")).toMatchObject([{ sessions: CAPACITY }, { sessions: CAPACITY }]);
  expect(await last.elsewhere.view()).toMatchObject({ state: "queued", queuePlace: 2 });

  await seated[0].person.call("DELETE", seated[0].path);
  await next.reaches("ready");
  expect(await last.view()).toMatchObject({ state: "queued", queuePlace: 1 });
}, 120_000);

test("a drained worker lets a turn finish, and its student goes on elsewhere with their files", async () => {
  const session = await arrive();
  const terminal = await session.terminal();
  await terminal.run("mkdir notes && cd notes && echo kept > a");
  const { worker } = await placeOf(session);
  const turn = await session.say(askFor("job1", "risky"));
  await turn.asked();

  expect(await workers("drain", worker)).toMatchObject([{ state: "draining", sessions: 1 }]);
  const other = lab.machines.find(({ name }) => name !== worker).name;
  await new Promise((resolve) => setTimeout(resolve, 2_000));
  expect((await placeOf(session)).worker).toBe(worker);
  await turn.answer(true);
  expect(await turn.ended()).toBe("answered");

  expect(await workers("drain", worker, "--wait")).toMatchObject([{ state: "drained" }]);
  await session.reaches("ready");
  expect((await terminal.run(`cat a ${STAMPS}`)).output).toMatch(/kept\s+job1\./);
  expect((await placeOf(session)).worker).toBe(other);

  for (let seated = 1; seated < CAPACITY; seated++) await (await arrive()).reaches("ready");
  const waiting = await arrive();
  expect(await workers("list")).toContainEqual(
    expect.objectContaining({ name: worker, sessions: 0 }),
  );
  await workers("resume", worker);
  await waiting.reaches("ready");
  expect((await placeOf(waiting)).worker).toBe(worker);
}, 120_000);

test("the invariants hold under load, through a fault of every kind", async ({ signal }) => {
  const kinds = Object.keys(KINDS);
  const options = { seed: "quick", count: kinds.length, students: STUDENTS, signal };
  const run = await runFaults(lab, { ...options, timeoutSeconds: LOOSE.patience });
  expect(Object.values(checkInvariants(run, LOOSE)).flat()).toEqual([]);
  expect(run.faults.map(({ kind }) => kind).toSorted()).toEqual(kinds.toSorted());
}, 600_000);
