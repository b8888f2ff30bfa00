import { addLabUser, type Db, findUser, issueLink, setLabRole } from "@shellyard/db";
import { LabError, newLabUser, type Settings } from "@shellyard/protocol";
import { publicUrl } from "../start/address.ts";
import { inLab } from "../start/in-lab.ts";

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
