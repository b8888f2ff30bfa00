import { type Opening, readVersion, seedToStart } from "@shellyard/db";
import { GradingError } from "@shellyard/exercises";
import { unpackExercise } from "@shellyard/exercises/format";
import type { Services } from "../services/services.ts";
import { startingClasses } from "./classes.ts";

/** Half of what a worker remembers, so that one class's variants do not push each other out. */
const BYTES_AN_EXERCISE = 32 * 2 ** 20;

interface Progress {
  students: Set<string>;
  bytesLeft: number;
}

/**
 * Runs the set-up for each student of a class that is about to start, so that arriving is only a
 * restore. Every worker does so for the whole class, since any of them may get any student.
 */
export class VariantMaker {
  readonly #services: Services;
  /** By assignment, and then by the version of an exercise. */
  #progress = new Map<string, Map<string, Progress>>();

  constructor(services: Services) {
    this.#services = services;
  }

  async makeMissing(signal: AbortSignal): Promise<void> {
    const openings = await startingClasses(this.#services.db);
    const earlier = this.#progress;
    this.#progress = new Map(
      openings.map(({ assignmentId: id }) => [id, earlier.get(id) ?? new Map()]),
    );
    for (const opening of openings) {
      for (const id of opening.versionIds) await this.#makeFor(opening, id, signal);
    }
  }

  async #makeFor(opening: Opening, versionId: string, signal: AbortSignal): Promise<void> {
    const { db, builds, setups } = this.#services;
    const { assignmentId, courseId } = opening;
    const versions = this.#progress.get(assignmentId);
    const progress = versions?.get(versionId) ?? {
      students: new Set(),
      bytesLeft: BYTES_AN_EXERCISE,
    };
    versions?.set(versionId, progress);
    const missing = opening.students.filter((id) => !progress.students.has(id));
    if (missing.length === 0 || progress.bytesLeft <= 0) return;

    const version = await readVersion(db, versionId);
    const exercise = unpackExercise(version);
    if (!builds.isAtHand(exercise.environment)) return;
    for (const userId of missing) {
      if (signal.aborted || progress.bytesLeft <= 0) return;
      const seed = await seedToStart(db, { userId, courseId, assignmentId }, version);
      progress.students.add(userId);
      try {
        progress.bytesLeft -= await setups.runFor(exercise, seed, signal);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof GradingError && error.code === "broken")) throw error;
        // It is run again when its student arrives, who is then told why it fails.
        progress.bytesLeft = 0;
      }
    }
  }
}
