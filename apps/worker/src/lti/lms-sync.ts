import {
  type ClaimedScore,
  claimRead,
  claimScores,
  compareMarks,
  type Db,
  finishRead,
  followRoster,
  type LmsContext,
  noteLineItems,
  postponeScores,
  recordFailure,
  recordSent,
  removeExpiredLaunches,
  requireRegistered,
  signingKey,
} from "@shellyard/db";
import { LmsServices, PlatformError } from "@shellyard/lti";
import { LabError } from "@shellyard/protocol";

/** Few, since an LMS counts requests that overlap against its limits. */
const SCORES_AT_ONCE = 8;
/** The pause after a 429 that does not say how long to wait. */
const BUSY_SECONDS = 30;
const NO_ROSTER =
  "The LMS offers no roster, so people join at their first launch and nobody is dropped. " +
  "Its administrator can turn on Names and Roles for the tool.";

/** Keeps linked courses in step with their LMS. Any number of workers can do so at once. */
export class LmsSync {
  readonly #db: Db;
  readonly #services: LmsServices;
  readonly #stopping: AbortSignal;

  constructor(db: Db, secret: string | undefined, stopping: AbortSignal) {
    this.#db = db;
    this.#services = new LmsServices(() => signingKey(db, secret), stopping);
    this.#stopping = stopping;
  }

  /** Sends marks until none is due. It compares before each batch, so what it sends is fresh. */
  async sendMarks(): Promise<void> {
    while (!this.#stopping.aborted) {
      await compareMarks(this.#db);
      const batch = await claimScores(this.#db, SCORES_AT_ONCE);
      if (batch.length === 0) return;
      const pauses = await Promise.all(batch.map((score) => this.#send(score)));
      for (const [place, { platformId }] of batch.entries()) {
        const seconds = pauses[place];
        if (seconds) await postponeScores(this.#db, platformId, seconds);
      }
    }
  }

  /** Reads the rosters and the gradebook columns that are due. */
  async readCourses(): Promise<void> {
    await removeExpiredLaunches(this.#db);
    while (!this.#stopping.aborted) {
      const context = await claimRead(this.#db);
      if (!context) return;
      await this.#read(context);
    }
  }

  /** Returns for how many seconds the LMS wants to be left alone, if it does. */
  async #send(score: ClaimedScore): Promise<number | undefined> {
    try {
      const platform = await requireRegistered(this.#db, score.platformId);
      await this.#services.sendScore(platform, score.lineItemUrl, score);
    } catch (error) {
      await recordFailure(this.#db, score, faultOf(error));
      if (!(error instanceof PlatformError)) return undefined;
      return error.retryAfterSeconds ?? (error.status === 429 ? BUSY_SECONDS : undefined);
    }
    await recordSent(this.#db, score);
    return undefined;
  }

  async #read(context: LmsContext): Promise<void> {
    const { platformId, rosterUrl, lineItemsUrl } = context;
    const platform = await requireRegistered(this.#db, platformId);
    const outcome: { faults: string[]; waiting?: number } = { faults: [] };
    try {
      if (!rosterUrl) throw new PlatformError(NO_ROSTER);
      const asked = { issuer: platform.issuer, askedAt: new Date() };
      const roster = await this.#services.readRoster(platform, rosterUrl);
      Object.assign(outcome, await followRoster(this.#db, context, { ...asked, ...roster }));
    } catch (error) {
      outcome.faults.push(faultOf(error));
    }
    try {
      const listed = lineItemsUrl ? await this.#services.readLineItems(platform, lineItemsUrl) : [];
      await noteLineItems(this.#db, context, listed);
    } catch (error) {
      outcome.faults.push(`The gradebook's columns could not be listed. ${faultOf(error)}`);
    }
    await finishRead(this.#db, context, outcome);
  }
}

/**
 * The message to show staff. An error that comes from neither the LMS nor a setting is rethrown, to
 * be logged.
 */
function faultOf(error: unknown): string {
  if (error instanceof PlatformError || error instanceof LabError) return error.message;
  throw error;
}
