import { addLabUser, type Db, findUser, issueLink, setLabRole } from "@shellyard/db";
import { LabError, newLabUser, type Settings } from "@shellyard/protocol";
import { publicUrl } from "../start/address.ts";
import { inLab } from "../start/in-lab.ts";

interface Link {
  url: string;
  expiresAt: Date;
}

export function addAdministrator(
  login: string,
  name?: string,
): Promise<{ login: string; link?: Link }> {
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
    if (user.claimed) return { login: user.login };
    return { login: user.login, link: await makeLink(db, settings, user.id) };
  });
}

export function passwordLink(login: string): Promise<{ login: string; link: Link }> {
  return inLab(async (db, settings) => {
    const user = await findUser(db, login);
    if (!user)
      throw new LabError("not_found", `Nobody has the login "${login}". Check its spelling.`);
    return { login: user.login, link: await makeLink(db, settings, user.id) };
  });
}

async function makeLink(db: Db, settings: Settings, userId: string): Promise<Link> {
  const { path, expiresAt } = await issueLink(db, userId, null);
  return { url: new URL(path, publicUrl(settings)).href, expiresAt };
}

export function describeLink({ url, expiresAt }: Link): string {
  return `This link sets the password once, until ${expiresAt.toUTCString()}:\n${url}`;
}
