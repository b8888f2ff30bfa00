import { setTimeout as sleep } from "node:timers/promises";
import { askToDrain, type Db, listWorkers, vacancies, type WorkerStatus } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { note } from "../host/progress.ts";
import { inLab } from "../start/in-lab.ts";
import type { WorkerFlags } from "./command.ts";

const POLL_MS = 500;

export function list({ json }: WorkerFlags): Promise<string> {
  return inLab(async (db) => {
    const workers = await listWorkers(db);
    if (json) return workers.map((worker) => JSON.stringify(worker)).join("\n");
    if (workers.length === 0) return "No worker has started yet.";

    const width = Math.max("WORKER".length, ...workers.map(({ name }) => name.length));
    const row = (name: string, load: string, state: string): string =>
      `${name.padEnd(width)}  ${load.padEnd(11)}  ${state}`;
    const rows = workers.map(({ name, sessions, places, capacity, state, drainAsked }) => {
      const shown = state === "stopped" && drainAsked ? "stopped, drained" : state;
      const load = places === sessions ? sessions : `${sessions} (${places} places)`;
      return row(name, `${load} of ${capacity}`, shown);
    });
    const { queued } = await vacancies(db);
    return [row("WORKER", "SESSIONS", "STATE"), ...rows, "", `Queued: ${queued}`].join("\n");
  });
}

export function drain(name: string, { json, wait }: WorkerFlags): Promise<string> {
  return inLab(async (db) => {
    await askToDrain(db, name, true);
    let said: string | undefined;
    for (;;) {
      const worker = await statusOf(db, name);
      const news = await describeDrain(db, worker);
      if (!wait || worker.sessions === 0) return json ? JSON.stringify(worker) : news;
      if (news !== said) note(news);
      said = news;
      await sleep(POLL_MS);
    }
  });
}

export function resume(name: string, { json }: WorkerFlags): Promise<string> {
  return inLab(async (db) => {
    await askToDrain(db, name, false);
    const worker = await statusOf(db, name);
    if (json) return JSON.stringify(worker);
    return worker.state === "up"
      ? `${name} takes students again.`
      : `${name} will take students once it is up. It is now: ${worker.state}.`;
  });
}

async function describeDrain(db: Db, { name, sessions }: WorkerStatus): Promise<string> {
  if (sessions === 0) return `${name} is drained. It takes no students until it is resumed.`;
  const news = `${name} is draining. Sessions left: ${sessions}.`;
  const { free, queued } = await vacancies(db);
  return free >= queued + sessions
    ? news
    : `${news} The other workers lack room for them all. Add one, or stop this one anyway: files are saved.`;
}

async function statusOf(db: Db, name: string): Promise<WorkerStatus> {
  const worker = (await listWorkers(db)).find((other) => other.name === name);
  if (!worker) throw new LabError("not_found", `The worker "${name}" is no longer on record.`);
  return worker;
}
