import { connect, type Db, loggable } from "@shellyard/db";
import { LabError, readSettings, type Settings } from "@shellyard/protocol";
import { findLab } from "./running-lab.ts";

/** Does some work in the lab's database: that of DATABASE_URL, or else of `shellyard start`. */
export async function inLab<Result>(
  work: (db: Db, settings: Settings) => Promise<Result>,
): Promise<Result> {
  const settings = await findLab(readSettings(process.env));
  if (!settings.DATABASE_URL) {
    throw new Error(
      "No lab is running here. Start it with `shellyard start`, or set DATABASE_URL.",
    );
  }
  const { db, close } = connect(settings.DATABASE_URL, { poolSize: 1 });
  try {
    return await work(db, settings);
  } catch (cause) {
    if (cause instanceof LabError) throw cause;
    const fix = "Check DATABASE_URL, and that `shellyard setup` has run.";
    throw new Error(`The lab's database cannot be used (${loggable(cause).code}). ${fix}`, {
      cause,
    });
  } finally {
    await close();
  }
}
