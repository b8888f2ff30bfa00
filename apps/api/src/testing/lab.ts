import { randomUUID } from "node:crypto";
import { type Bus, connectBus } from "@shellyard/bus";
import { createCourse, createUser, type Db, issueToken, labId, setMember } from "@shellyard/db";
import { type CourseRole, readSettings, type Settings, type UserView } from "@shellyard/protocol";
import { createTestDatabase } from "@shellyard/testing/database";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { service } from "@shellyard/testing/services";
import { type RunningApi, startApi } from "../server.ts";
import { Client } from "./client.ts";
import { StandInWorker } from "./worker.ts";

export type Person = Client & { user: UserView; token: string };

export interface TestLab {
  url: string;
  db: Db;
  databaseUrl: string;
  bus: Bus;
  settings: Settings;
  /** Each line that the API has logged. */
  logs: string[];
  worker: StandInWorker;
  nobody: Client;
  addCourse(title?: string): Promise<string>;
  /** A new user, logged in, with a role in a course if one is given. */
  addPerson(given?: NewPerson): Promise<Person>;
  /** A new student of a new course, with a session that is ready. */
  addStudentAtWork(): Promise<{ student: Person; courseId: string; sessionId: string }>;
  /** Another API process on the same Postgres and Redis. The caller closes it. */
  addApi(settings?: Partial<Settings>): Promise<RunningApi>;
  close(): Promise<void>;
}

interface NewPerson {
  courseId?: string;
  role?: CourseRole;
  login?: string;
  password?: string;
  isAdmin?: boolean;
}

/** The real API on a free port, with a database of its own and a stand-in for the worker. */
export async function startTestLab(
  options: { settings?: Partial<Settings>; pages?: string } = {},
): Promise<TestLab> {
  const { db, url: DATABASE_URL, drop } = await createTestDatabase();
  const REDIS_URL = service("REDIS_URL");
  const model = await startScriptedModel();
  const env = { DATABASE_URL, REDIS_URL, OPENAI_BASE_URL: model.baseUrl };
  const settings = { ...readSettings(env), PORT: 0, ...options.settings };
  const logs: string[] = [];
  const logTo = { write: (line: string) => void logs.push(line) };
  const addApi = (other: Partial<Settings> = {}): Promise<RunningApi> =>
    startApi({ settings: { ...settings, ...other }, pages: options.pages, logTo });
  const api = await addApi();
  const bus = connectBus({ url: REDIS_URL, labId: await labId(db), onError: () => {} });
  const worker = await StandInWorker.start(db, bus);

  const addCourse = (title = "Course"): Promise<string> => createCourse(db, { title });
  const addPerson = async ({ courseId, role, ...given }: NewPerson = {}): Promise<Person> => {
    const user = await createUser(db, { login: randomUUID(), name: "Student", ...given });
    if (courseId) await setMember(db, courseId, user.id, role ?? "student");
    const token = await issueToken(db, user.id, 3_600);
    return Object.assign(Client.bearing(api.url, token), { user, token });
  };
  return {
    url: api.url,
    db,
    databaseUrl: DATABASE_URL,
    bus,
    settings,
    logs,
    worker,
    nobody: new Client(api.url),
    addCourse,
    addPerson,
    addApi,
    async addStudentAtWork() {
      const courseId = await addCourse();
      const student = await addPerson({ courseId });
      const { body } = await student.post<{ id: string }>("/sessions", { courseId });
      await worker.serveQueue();
      return { student, courseId, sessionId: body.id };
    },
    async close() {
      await api.close();
      const keys = await bus.redis.keys(bus.key("*"));
      if (keys.length > 0) await bus.redis.del(keys);
      await bus.close();
      await Promise.all([model.close(), drop()]);
    },
  };
}
