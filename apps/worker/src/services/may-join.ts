import { pingRedis } from "@shellyard/bus/connection";
import { compareSchema, connect, type Db, isWorkerNameInUse, recordedRelease } from "@shellyard/db";
import { requireSetting, type Settings } from "@shellyard/protocol";
import manifest from "../../../../package.json" with { type: "json" };
import { connectionFault } from "./connection-fault.ts";

const SAME_RELEASE =
  "Run the same release on every host, and upgrade the main host first, with `shellyard setup`.";
const SCHEMA_FAULTS = {
  none: "The database holds no lab. Check DATABASE_URL, and that `shellyard setup` has run.",
  older: `The database's schema is older than this worker's. ${SAME_RELEASE}`,
  newer: `The database's schema is newer than this worker's. ${SAME_RELEASE}`,
};

/** Throws, with the cause, unless this worker can join the lab. It changes nothing there. */
export async function requireMayJoin(settings: Settings, name: string): Promise<void> {
  const databaseUrl = requireSetting(settings, "DATABASE_URL");
  const redisUrl = requireSetting(settings, "REDIS_URL");
  const { db, close } = connect(databaseUrl, { poolSize: 1 });
  try {
    await db.execute("select").catch((error: unknown) => {
      throw connectionFault("Postgres", databaseUrl, error);
    });
    await pingRedis(redisUrl).catch((error: unknown) => {
      throw connectionFault("Redis", redisUrl, error);
    });
    await requireSameRelease(db);
    if (await isWorkerNameInUse(db, name)) {
      throw new Error(
        `A worker named "${name}" is already running. Give each its own SHELLYARD_WORKER_NAME.`,
      );
    }
  } finally {
    await close();
  }
}

async function requireSameRelease(db: Db): Promise<void> {
  const schema = await compareSchema(db);
  if (schema !== "same") throw new Error(SCHEMA_FAULTS[schema]);
  const release = await recordedRelease(db);
  if (release && release !== manifest.version) {
    throw new Error(
      `The lab runs Shellyard ${release}, and this worker ${manifest.version}. ${SAME_RELEASE}`,
    );
  }
}
