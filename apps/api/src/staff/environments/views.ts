import {
  type Db,
  exercisesNaming,
  listBuilds,
  listOwnEnvironments,
  type OwnEnvironment,
  readPracticeName,
} from "@shellyard/db";
import {
  type Environment,
  type EnvironmentView,
  environmentKey,
  LabError,
  SHIPPED_ENVIRONMENTS,
} from "@shellyard/protocol";
import { buildState } from "@shellyard/rules";

/** The environments that ship, and then the course's own. */
export async function listEnvironments(db: Db, courseId: string): Promise<EnvironmentView[]> {
  const [made, practiceName, naming] = await Promise.all([
    listOwnEnvironments(db, courseId),
    readPracticeName(db, courseId),
    exercisesNaming(db, courseId),
  ]);
  async function viewOf(value: Environment, own?: OwnEnvironment): Promise<EnvironmentView> {
    const { name, ...definition } = value;
    const builds = await listBuilds(db, value);
    const practice = name === practiceName;
    return {
      name,
      own: own !== undefined,
      definition,
      state: buildState(value, builds, { wanted: practice || !!own, pending: !!own?.pending }),
      error: builds.find(({ error }) => error)?.error ?? null,
      earlierInUse: !!own?.good && environmentKey(own.good) !== environmentKey(value),
      practice,
      exercises: naming.filter(({ environment }) => environment === name).map(({ slug }) => slug),
    };
  }
  return Promise.all([
    ...Object.values(SHIPPED_ENVIRONMENTS).map((shipped) => viewOf(shipped)),
    ...made.map((own) => viewOf(own.saved, own)),
  ]);
}

export async function requireEnvironment(
  db: Db,
  courseId: string,
  name: string,
): Promise<{ view: EnvironmentView; value: Environment }> {
  const view = (await listEnvironments(db, courseId)).find((other) => other.name === name);
  if (!view) throw new LabError("not_found", `There is no environment named "${name}".`);
  return { view, value: { name, ...view.definition } };
}
