import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  createUser,
  type Db,
  findSession,
  type NewSnapshot,
  openExerciseSession,
  recordAttempt,
  recordStart,
  requireVariant,
  saveSnapshot,
  setMember,
} from "@shellyard/db";
import type { AssignmentView, SimilarityReport } from "@shellyard/protocol";
import pLimit from "p-limit";
import { seeded } from "../shared/random.ts";
import { disguiseFully } from "../similarity/disguises.ts";
import { readSet } from "../similarity/sets.ts";
import { type Benchmark, timed, timing } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";

const STUDENTS = 500;
const SCRIPT_LINES = 60;
const ATTEMPTS = 3;
/** Each student whose number this divides hands in the script of the one before, disguised. */
const COPY_EVERY = 50;
const PROBE_PAUSE_MS = 20;
const EXERCISE = "mooring-fee";

/** The report on copied work, while someone else uses the API. The attempts are put in directly. */
export const similarity: Benchmark = async ({ sized, cleanUp }) => {
  const count = sized(STUDENTS);
  const { db, instructor, errors } = await startLab(cleanUp);
  const { courseId } = instructor.account;
  const assignments = `/courses/${courseId}/assignments`;
  const { id } = await instructor.call<AssignmentView>("POST", assignments, { exercise: EXERCISE });
  const lines = readSet("tuning")
    .flatMap(({ answers }) => answers.join("").split("\n"))
    .filter((line) => !line.includes("'"));
  const scriptOf = (student: number): string => {
    if (student % COPY_EVERY === 0) return disguiseFully(scriptOf(student - 1));
    const draw = seeded(`student ${student}`);
    return Array.from({ length: SCRIPT_LINES }, () => lines[draw(lines.length)]).join("\n");
  };
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  await pLimit(4).map(numbers, (student) =>
    db.transaction((tx) => addWork(tx, { courseId, assignmentId: id }, student, scriptOf(student))),
  );

  const waits: number[] = [];
  const began = performance.now();
  let isOver = false;
  const path = `${assignments}/${id}/exercises/${EXERCISE}/similarity`;
  const reporting = instructor.call<SimilarityReport>("GET", path).finally(() => {
    isOver = true;
  });
  const probe = async (): Promise<void> => {
    while (!isOver) {
      waits.push(await timed(() => instructor.call("GET", "/me")));
      await sleep(PROBE_PAUSE_MS);
    }
  };
  const [{ pairs, pairCount }] = await Promise.all([reporting, probe()]);
  const seconds = (performance.now() - began) / 1_000;

  const listed = new Set(
    pairs.map(({ first, second }) => [first.login, second.login].sort().join()),
  );
  const missed = numbers.filter(
    (n) => n % COPY_EVERY === 0 && !listed.has([`s${n - 1}`, `s${n}`].sort().join()),
  );
  return {
    figures: [
      { name: `The report on ${count} students`, unit: "s", value: seconds },
      { name: "Pairs listed", unit: "", value: pairCount },
      timing("Another request, meanwhile", waits),
    ],
    targets: [
      { name: "seconds for the report", measured: seconds, atMost: 60 },
      { name: "planted copies missed", measured: missed.length, atMost: 0 },
      { name: "slowest other request, ms", measured: Math.max(...waits), atMost: 250 },
      { name: "errors", measured: errors.length, atMost: 0 },
    ],
  };
};

/** For one transaction, which also ends the session, so that no worker starts a sandbox for it. */
async function addWork(
  tx: Db,
  of: { courseId: string; assignmentId: string },
  student: number,
  script: string,
): Promise<void> {
  const { id: userId } = await createUser(tx, { login: `s${student}`, name: `Student ${student}` });
  await setMember(tx, of.courseId, userId, "student");
  const owner = { ...of, userId, exercise: EXERCISE };
  const rules = { guardrails: {}, tutorMode: "hints" } as const;
  const sessionId = await openExerciseSession(tx, owner, () => rules);
  const { epoch = 0, workspaceId = "" } = (await findSession(tx, sessionId)) ?? {};
  const lease = { sessionId, epoch };
  const { versionId } = await requireVariant(tx, workspaceId);
  const code = hash("sha256", `${student}`).slice(0, 8);
  const given = { [`boats-${code}.txt`]: `${code} Sea Breeze\n`.repeat(200) };
  const snapshotId = await saveSnapshot(tx, lease, snapshotOf(given));
  await recordStart(tx, lease, { snapshotId, secrets: [code] });
  for (let made = 1; made <= ATTEMPTS; made += 1) {
    const snapshot = snapshotOf({ ...given, "fee.sh": `# Try ${made}\n${script}` });
    const result = { passed: true, score: 1, checks: [] };
    const work = { versionId, snapshot, result, answer: code, live: {}, at: new Date() };
    await recordAttempt(tx, lease, work);
  }
  await tx.execute(`update sessions set state = 'ended' where id = '${sessionId}'`);
}

function snapshotOf(files: Record<string, string>): NewSnapshot {
  const blobs = new Map<string, Uint8Array>();
  const manifest = Object.entries(files).map(([path, text]) => {
    const sha256 = hash("sha256", text);
    blobs.set(sha256, Buffer.from(text));
    return { path, kind: "file", mode: 0o644, mtime: 0, size: Buffer.byteLength(text), sha256 };
  });
  return { manifest, blobs, hashes: [...blobs.keys()] };
}
