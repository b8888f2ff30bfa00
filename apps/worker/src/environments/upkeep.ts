import {
  buildKey,
  buildKeysOf,
  environmentsToBuild,
  environmentsToKeep,
  forgetOtherBuilds,
  pendingEnvironments,
  putToUse,
} from "@shellyard/db";
import { packExercise, unpackExercise } from "@shellyard/exercises/format";
import type { Services } from "../services/services.ts";

type Tools = Pick<Services, "name" | "db" | "host" | "builds">;

/** Starts the builds that the courses need, and puts to use the changes that have been built. */
export async function buildWhatIsNeeded({ name, db, builds }: Tools): Promise<void> {
  // The API asks for a rebuild by deleting the build's record.
  builds.rememberOnly(await buildKeysOf(db, name));
  for (const environment of await environmentsToBuild(db)) void builds.ensure(environment);

  for (const own of await pendingEnvironments(db)) {
    if (!builds.isReady(own.saved)) continue;
    await putToUse(db, own, (version) => ({
      ...packExercise(unpackExercise({ ...version, environment: own.saved })),
      starter: version.starter,
    }));
  }
}

/** Removes the images, and the logs, of this lab's environments that nothing can ask for. */
export async function clearUnused({ name, db, host, builds }: Tools): Promise<void> {
  const kept = await environmentsToKeep(db);
  // The layers of a running build belong to no environment yet, and would be removed as unused.
  if (builds.underWay.length > 0) return;
  await forgetOtherBuilds(db, name, kept.map(buildKey));
  await host.removeUnusedImages(kept);
}
