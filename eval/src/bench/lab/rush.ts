import { setTimeout as sleep } from "node:timers/promises";
import type { SessionView } from "@shellyard/protocol";
import { seeded } from "../../shared/random.ts";
import { type Lab, startLab } from "./lab.ts";
import type { Choice, Person } from "./person.ts";

/** How often the lab page asks for its place. */
const POLL_MS = 2_000;

/** When each of a class arrives, in milliseconds after the first could. */
export type Delays = number[];

export interface Rush {
  /** How long each student waited for a shell that had run a command. */
  times: number[];
  /** How many were queued with no place shown, or saw their place get worse. */
  misled: number;
  errors: number;
}

export function spreadOver(students: number, withinMs: number): Delays {
  const draw = seeded("arrivals");
  return Array.from({ length: students }, () => withinMs && draw(withinMs));
}

export function atDelays<Result>(
  delays: Delays,
  act: (index: number) => Promise<Result>,
): Promise<Result[]> {
  return Promise.all(delays.map((delay, index) => sleep(delay).then(() => act(index))));
}

/** Enrols a class in a new lab, and has it arrive once `prepare` has said what it is to open. */
export async function rush(
  cleanUp: AsyncDisposableStack,
  delays: Delays,
  prepare: (lab: Lab) => Promise<Choice>,
): Promise<Rush> {
  const own = cleanUp.use(new AsyncDisposableStack());
  const lab = await startLab(own);
  const students = await lab.people(delays.length);
  const choice = await prepare(lab);
  const all = await atDelays(delays, (index) => arrive(students[index] as Person, choice, own));
  const errors = lab.errors.length;
  await own.disposeAsync();
  const misled = all.filter(({ places }) =>
    places.some((place, index) => !place || place > (places[index - 1] ?? Infinity)),
  );
  return { times: all.map(({ ms }) => ms), misled: misled.length, errors };
}

/** Makes an assignment that opens in `leadMs`, and waits for that moment. */
export async function assignAhead(lab: Lab, leadMs: number, terms: object): Promise<Choice> {
  const { instructor } = lab;
  const opensAt = new Date(Date.now() + leadMs);
  const path = `/courses/${instructor.account.courseId}/assignments`;
  const { id } = await instructor.call<{ id: string }>("POST", path, { ...terms, opensAt });
  await sleep(opensAt.getTime() - Date.now() + 10);
  return { assignmentId: id };
}

/** Rejects if the student never gets a prompt. */
async function arrive(
  student: Person,
  choice: Choice,
  cleanUp: AsyncDisposableStack,
): Promise<{ ms: number; places: SessionView["queuePlace"][] }> {
  const began = performance.now();
  const session = cleanUp.use(await student.arrive(choice));
  const places: SessionView["queuePlace"][] = [];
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
