import { createTestDatabase } from "@shellyard/testing/database";
import { type Benchmark, type Figure, type Target, timed, timing } from "./benchmark.ts";
import { freePort } from "./lab/free-port.ts";
import { EVENTS_A_STUDENT, seedCourse } from "./lab/seeded-course.ts";
import { startService } from "./lab/service.ts";
import { until } from "./lab/until.ts";

const STUDENTS = 500;
const FEWEST_STUDENTS = 100;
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

type TimeView = (view: string) => Promise<number>;

/** The first page of each dashboard view on a large course, and on one a tenth of the size. */
export const dashboard: Benchmark = async ({ sized, cleanUp }) => {
  const students = Math.max(FEWEST_STUDENTS, sized(STUDENTS));
  const small = await serveCourse(cleanUp, Math.round(students / 10));
  const large = await serveCourse(cleanUp, students);

  const figures: Figure[] = [];
  const targets: Target[] = [];
  for (const [name, view] of Object.entries(VIEWS)) {
    // In turns, so that whatever else the machine is doing slows all three alike.
    const rounds = await Array.fromAsync({ length: WARM_UPS + ROUNDS }, async () => ({
      tenth: await small(view),
      full: await large(view),
      simplest: await large(SIMPLEST),
    }));
    const column = (key: "tenth" | "full" | "simplest") =>
      timing(
        name,
        rounds.slice(WARM_UPS).map((round) => round[key]),
      );
    const full = column("full");
    figures.push(full);
    targets.push(
      { name: `${name} ÷ the small course`, measured: full.p50 / column("tenth").p50, atMost: 2 },
      {
        name: `${name} ÷ GET ${SIMPLEST}`,
        measured: full.p50 / column("simplest").p50,
        atMost: 20,
      },
    );
  }
  return { figures, targets };
};

/** Starts an API on a seeded course. */
async function serveCourse(cleanUp: AsyncDisposableStack, students: number): Promise<TimeView> {
  console.error(`Loading ${students} students and ${students * EVENTS_A_STUDENT} events…`);
  const { db, url: DATABASE_URL, drop } = await createTestDatabase();
  cleanUp.defer(drop);
  const { courseId, assignmentId, token } = await seedCourse(db, students);
  const port = await freePort();
  cleanUp.use(
    startService("api", { ...process.env, DATABASE_URL, PORT: `${port}` }, console.error),
  );
  const url = `http://127.0.0.1:${port}`;
  await until("the API to start", () => fetch(`${url}/healthz`).then(Boolean, () => false));

  return (view) =>
    timed(async () => {
      const path = view.replace("~", `/courses/${courseId}`).replace("ASSIGNMENT", assignmentId);
      const headers = { authorization: `Bearer ${token}` };
      const reply = await fetch(`${url}/api/v1${path}`, { headers });
      const body = await reply.text();
      if (!reply.ok) throw new Error(`${path} gave ${reply.status}: ${body}`);
    });
}
