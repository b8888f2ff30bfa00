import { liveWorkers, studentsExpected } from "@shellyard/db";
import { WARM_UP_MINUTES } from "@shellyard/protocol";
import type { Services } from "../services.ts";

/** How long after an opening the sandboxes wait for latecomers. */
const LINGER_MS = 15 * 60_000;
/** One to run the exercise's set-up in, and one to work in. */
const SANDBOXES_A_STUDENT = 2;

/** Grows the pool before an assignment opens, by this worker's share of the students. */
export class PoolSchedule {
  readonly #services: Services;
  #expectedAt = -Infinity;

  constructor(services: Services) {
    this.#services = services;
  }

  /** `vacancies` is how many more sessions this worker would take. */
  async look(vacancies: number, now = performance.now()): Promise<void> {
    const { db, host, settings, capacity } = this.#services;
    const usual = settings.SHELLYARD_POOL_SIZE;
    const students = await studentsExpected(db, WARM_UP_MINUTES);
    let extra = 0;
    if (students > 0) {
      this.#expectedAt = now;
      const total = (await liveWorkers(db)).reduce((sum, worker) => sum + worker.capacity, 0);
      extra = SANDBOXES_A_STUDENT * Math.ceil((students * capacity) / Math.max(total, capacity));
    }
    const room = now - this.#expectedAt < LINGER_MS ? vacancies : 0;
    host.setPoolSize(usual + Math.min(extra, room), usual + room);
  }
}
