import { setTimeout as sleep } from "node:timers/promises";
import type { SessionView } from "@shellyard/protocol";
import { seeded } from "../shared/random.ts";
import { type Benchmark, timed, timing } from "./benchmark.ts";
import { type Lab, startLab } from "./lab/lab.ts";
import type { Person } from "./lab/person.ts";
import { dockerPeer } from "./peers/docker.ts";

const STUDENTS = 100;
const WITHIN_MS = 10_000;
/** How often the lab page asks for its place. */
const POLL_MS = 2_000;
const EXERCISE = "where-am-i";

interface Arrival {
  ms: number;
  /** The places that the student was shown while queued, in order. */
  places: SessionView["queuePlace"][];
}

/** A class that arrives within 10 s: unannounced, and then as an assignment opens on schedule. */
export const arrivals: Benchmark = async ({ sized, cleanUp }) => {
  const count = sized(STUDENTS);
  const draw = seeded("arrivals");
  const delays = Array.from({ length: count }, () => draw(sized(WITHIN_MS)));
  const rush = <Result>(arrive: (index: number) => Promise<Result>): Promise<Result[]> =>
    Promise.all(delays.map((delay, index) => sleep(delay).then(() => arrive(index))));

  const lesson = async (prepare: (lab: Lab) => Promise<{ assignmentId?: string }>) => {
    const own = cleanUp.use(new AsyncDisposableStack());
    const lab = await startLab(own);
    const students = await lab.people(count);
    await lab.poolHolds(3);
    const choice = await prepare(lab);
    const all = await rush((index) => arrive(students[index] as Person, choice, own));
    const errors = lab.errors.length;
    await own.disposeAsync();
    return { all, errors, times: all.map(({ ms }) => ms) };
  };
  const sudden = await lesson(async () => ({}));
  const scheduled = await lesson((lab) => openOnSchedule(lab, count));
  const peer = await dockerPeer(cleanUp);
  const cold = await rush(() => timed(async () => peer.exec(await peer.run(), "echo", "42")));

  const everyone = [...sudden.all, ...scheduled.all];
  const last = Math.max(0, ...everyone.flatMap(({ places }) => places.map(Number)));
  return {
    figures: [
      timing("Unannounced, to a working prompt", sudden.times),
      timing("On schedule, to a prompt in an exercise", scheduled.times),
      timing("Cold docker run and first exec, as many", cold),
      { name: "The furthest place in the queue", unit: "", value: last },
    ],
    targets: [
      {
        name: "waited with no place, or lost it",
        measured: everyone.filter(misled).length,
        atMost: 0,
      },
      { name: "errors", measured: sudden.errors + scheduled.errors, atMost: 0 },
    ],
  };
};

/** Rejects if the student never gets a prompt. */
async function arrive(
  student: Person,
  choice: { assignmentId?: string },
  cleanUp: AsyncDisposableStack,
): Promise<Arrival> {
  const began = performance.now();
  const session = cleanUp.use(await student.arrive(choice));
  const places: Arrival["places"] = [];
  const watchPlace = async () => {
    for (let view = session.opened; view.state === "queued"; view = await session.view()) {
      places.push(view.queuePlace);
      await sleep(POLL_MS);
    }
  };
  const working = session.terminal.works().then(() => performance.now() - began);
  const [ms] = await Promise.all([working, watchPlace()]);
  return { ms, places };
}

function misled({ places }: Arrival): boolean {
  return places.some((place, index) => !place || place > (places[index - 1] ?? Infinity));
}

/** Schedules an assignment, and brings its opening forward once the pool has grown. */
async function openOnSchedule(lab: Lab, students: number): Promise<{ assignmentId: string }> {
  const { instructor } = lab;
  const path = `/courses/${instructor.account.courseId}/assignments`;
  const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();
  const terms = { exercise: EXERCISE, opensAt: inMinutes(8) };
  const { id } = await instructor.call<{ id: string }>("POST", path, terms);
  await lab.poolHolds(2 * students);
  await instructor.call("PATCH", `${path}/${id}`, { opensAt: inMinutes(0) });
  return { assignmentId: id };
}
