import {
  addLabUser,
  connect,
  type Db,
  findUser,
  issueLink,
  loggable,
  setLabRole,
} from "@shellyard/db";
import { LabError, newLabUser, readSettings, type Settings } from "@shellyard/protocol";
import { publicUrl } from "../start/address.ts";
import { findLab } from "../start/running-lab.ts";

export function addAdministrator(login: string, name?: string): Promise<string> {
  const given = newLabUser.safeParse({ login, name, role: "administrator" });
  if (!given.success) {
    throw new Error(
      given.error.issues.map(({ path, message }) => `The ${path.join()} ${message}.`).join(" "),
    );
  }
  return inLab(async (db, settings) => {
    const known = await findUser(db, login);
    const user = known
      ? await setLabRole(db, { userId: known.id, actorId: null }, "administrator")
      : await addLabUser(db, given.data);
    const news = `${user.login} is an administrator.`;
    return user.claimed ? news : `${news} ${await describeLink(db, settings, user.id)}`;
  });
}

export function passwordLink(login: string): Promise<string> {
  return inLab(async (db, settings) => {
    const user = await findUser(db, login);
    if (!user)
      throw new LabError("not_found", `Nobody has the login "${login}". Check its spelling.`);
    return describeLink(db, settings, user.id);
  });
}

async function describeLink(db: Db, settings: Settings, userId: string): Promise<string> {
  const { path, expiresAt } = await issueLink(db, userId, null);
  const url = new URL(path, publicUrl(settings));
  return `This link sets the password once, until ${expiresAt.toUTCString()}:\n${url}`;
}

async function inLab(work: (db: Db, settings: Settings) => Promise<string>): Promise<string> {
  const settings = await findLab(readSettings(process.env));
  if (!settings.DATABASE_URL) {
    throw new Error("No lab is running here. Start it with `npm start`, or set DATABASE_URL.");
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
