// Times the first page of each dashboard view on a large course, and on one a tenth of the size.
// Usage: node eval/src/bench/dashboard/main.ts [STUDENTS], with DATABASE_URL and REDIS_URL set.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { createTestDatabase } from "@shellyard/testing/database";
import { table } from "../../shared/table.ts";
import { EVENTS_A_STUDENT, seedCourse } from "./seed.ts";

const API = fileURLToPath(new URL("../../../../apps/api/src/main.ts", import.meta.url));
const WARM_UPS = 10;
const ROUNDS = 31;
const SIMPLEST = "/me";

/** `~` stands for the course. */
const VIEWS = {
  "Live class": "~/class",
  Students: "~/members",
  "Students, search": "~/members?q=student4",
  Assignments: "~/assignments",
  Attempts: "~/assignments/ASSIGNMENT/attempts",
  "Attempts, one student": "~/assignments/ASSIGNMENT/attempts?student=student7",
  Exercises: "~/exercises",
  Grades: "~/grades",
  Insight: "~/insight",
  Story: "~/students/student7/story",
  "Story, files": "~/students/student7/story?topic=files",
  Recordings: "~/students/student7/recordings",
  History: "~/history",
  "History, one student": "~/history?student=student7",
  "History, common word": "~/history?q=grep",
  "History, rare word": "~/history?q=beef",
  "History, absent word": "~/history?q=zebra",
  Audit: "~/audit",
  "Audit, one student": "~/audit?student=student7",
  "Audit, refusals": "~/audit?decision=refuse",
  "Audit, staff actions": "~/audit?kind=staff",
  "Audit, common word": "~/audit?q=touch",
  "Audit, absent word": "~/audit?q=zebra",
};

const students = Number(process.argv[2] ?? 500);
if (!Number.isInteger(students) || students < 100) throw new Error("STUDENTS must be 100 or more.");

await using cleanUp = new AsyncDisposableStack();

/** Starts an API on a seeded course, and returns a way to time one request to it. */
async function startLab(size: number, port: number): Promise<(path: string) => Promise<number>> {
  console.error(`Loading ${size} students and ${size * EVENTS_A_STUDENT} events…`);
  const { db, url, drop } = await createTestDatabase();
  cleanUp.defer(drop);
  const { courseId, assignmentId, token } = await seedCourse(db, size);
  const env = { ...process.env, DATABASE_URL: url, PORT: `${port}`, SHELLYARD_LOG_LEVEL: "info" };
  const api = spawn(process.execPath, [API], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(api, "exit");
  cleanUp.defer(async () => void (api.kill() && (await exited)));
  await Promise.race([once(api.stdout, "data"), exited]);
  api.stdout.resume();

  return async (view) => {
    const path = view.replace("~", `/courses/${courseId}`).replace("ASSIGNMENT", assignmentId);
    const began = performance.now();
    const reply = await fetch(`http://127.0.0.1:${port}/api/v1${path}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    const body = await reply.text();
    if (!reply.ok) throw new Error(`${path} gave ${reply.status}: ${body}`);
    return performance.now() - began;
  };
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

const firstPort = Number(process.env.PORT ?? 18_080);
const small = await startLab(Math.round(students / 10), firstPort);
const large = await startLab(students, firstPort + 1);

const rows: (string | number)[][] = [["View", "ms, tenth", "ms, full", "× tenth", "× simplest"]];
for (const [name, path] of Object.entries(VIEWS)) {
  // In turns, so that whatever else the machine is doing slows all three alike.
  const rounds: [number, number, number][] = [];
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    const times: [number, number, number] = [
      await small(path),
      await large(path),
      await large(SIMPLEST),
    ];
    if (round >= 0) rounds.push(times);
  }
  const typical = (column: 0 | 1 | 2): number => median(rounds.map((times) => times[column]));
  const [tenth, full, simplest] = [typical(0), typical(1), typical(2)];
  rows.push([name, ...[tenth, full, full / tenth, full / simplest].map((n) => n.toFixed(1))]);
}
console.log(`Medians, on ${availableParallelism()} cores at load ${loadavg()[0]?.toFixed(1)}`);
console.log(table(rows));
