import { setTimeout as sleep } from "node:timers/promises";
import type { AssignmentView, AttemptView, Page } from "@shellyard/protocol";
import pLimit from "p-limit";
import { type Benchmark, timing } from "./benchmark.ts";
import { type Lab, startLab } from "./lab/lab.ts";
import type { Person } from "./lab/person.ts";
import type { Terminal } from "./lab/terminal.ts";
import { typeSlowly } from "./lab/typist.ts";

const STUDENTS = 500;
const SECONDS_FOR_ALL = 120;
const TYPISTS = 5;
const KEY_PAUSE_MS = 150;
const POLL_MS = 1_000;
const TIMEOUT_MS = 900_000;
/** Its checks run the student's script, so marking it takes a container as well as a set-up. */
const EXERCISE = "first-script";
const SCRIPT = `printf '#!/bin/bash\\necho Northquay\\nwc -l <%s\\n' "$(lab task | grep -oE 'pier-[0-9]+.txt')" >morning.sh; chmod +x morning.sh`;

/**
 * A class that has done its work and never checked it, collected at one due time while others type.
 * The worker is restarted first, so that it has to repeat every student's set-up.
 */
export const collection: Benchmark = async ({ sized, cleanUp }) => {
  const count = sized(STUDENTS);
  const lab = await startLab(cleanUp);
  const course = `/courses/${lab.instructor.account.courseId}`;
  const { id } = await lab.instructor.call<AssignmentView>("POST", `${course}/assignments`, {
    exercise: EXERCISE,
  });
  const assignment = `${course}/assignments/${id}`;
  await pLimit(4).map(await lab.people(count), (student) => work(student, id));
  await lab.restartWorker();
  const typists = await pLimit(4).map(await lab.people(TYPISTS), async (typist) => {
    return cleanUp.use(await typist.sitDown()).terminal;
  });

  const dueAt = new Date(Date.now() + 5_000).toISOString();
  await lab.instructor.call("PATCH", assignment, { dueAt });
  const deadline = (Math.floor(Date.parse(dueAt) / 60_000) + 1) * 60_000;
  await sleep(deadline - Date.now());
  const over = new AbortController();
  const typing = Promise.all(typists.map((terminal) => typeUntil(terminal, over.signal)));
  const collected = await waitForAttempts(lab, assignment, count).finally(() => over.abort());
  const seconds = (Date.now() - deadline) / 1_000;

  const echo = timing("Keystroke to echo, meanwhile", (await typing).flat());
  const allowed = (SECONDS_FOR_ALL * count) / STUDENTS;
  return {
    figures: [{ name: `Collecting ${count} students`, unit: "s", value: seconds }, echo],
    targets: [
      { name: "seconds from the due time to the last mark", measured: seconds, atMost: allowed },
      {
        name: "students not marked exactly once",
        measured: Math.abs(count - collected),
        atMost: 0,
      },
      { name: "keystroke p99, ms", measured: echo.p99, atMost: 100 },
      { name: "errors", measured: lab.errors.length, atMost: 0 },
    ],
  };
};

async function work(student: Person, assignmentId: string): Promise<void> {
  const session = await student.arrive({ assignmentId });
  await session.terminal.works();
  await session.terminal.enter(SCRIPT);
  session[Symbol.dispose]();
  await student.call("DELETE", session.path);
}

async function typeUntil(terminal: Terminal, signal: AbortSignal): Promise<number[]> {
  const echoes: number[] = [];
  while (!signal.aborted) {
    echoes.push(...(await typeSlowly(terminal, "true false", KEY_PAUSE_MS)));
    await terminal.enter();
  }
  return echoes;
}

/** How many attempts there are, once there are enough or the time is up. */
async function waitForAttempts(lab: Lab, assignment: string, count: number): Promise<number> {
  const end = Date.now() + TIMEOUT_MS;
  const newest = `${assignment}/attempts?limit=1`;
  for (;;) {
    // The lab is new, so the newest attempt's id is their number.
    const made = (await lab.instructor.call<Page<AttemptView>>("GET", newest)).items[0]?.id ?? 0;
    if (made >= count || Date.now() > end) return made;
    await sleep(POLL_MS);
  }
}
