import {
  addLabUser,
  confirmLogin,
  type Db,
  deleteAccount,
  findProvenUser,
  findUser,
  issueLink,
  removeSecondFactor,
  requireLabUser,
  setLabRole,
} from "@shellyard/db";
import {
  LabError,
  type LabUser,
  newLabUser,
  type Settings,
  type UserView,
} from "@shellyard/protocol";
import type { YesFlag } from "../remote/shared/flags.ts";
import { requireConsent } from "../remote/terminal/consent.ts";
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
    const known = await findProvenUser(db, login);
    const user = known
      ? await setLabRole(db, { userId: known.id, actorId: null }, "administrator")
      : await addLabUser(db, given.data);
    if (user.claimed) return { login: user.login };
    return { login: user.login, link: await makeLink(db, settings, user.id) };
  });
}

export function passwordLink(login: string): Promise<{ login: string; link: Link }> {
  return inLab(async (db, settings) => {
    const user = await requireUser(db, login);
    return { login: user.login, link: await makeLink(db, settings, user.id) };
  });
}

export function confirmUser(login: string): Promise<LabUser> {
  return inLab(async (db) => {
    const { id } = await requireUser(db, login);
    await confirmLogin(db, id, null);
    return requireLabUser(db, id);
  });
}

export function turnOffSecondFactor(login: string): Promise<LabUser> {
  return inLab(async (db) => {
    const { id } = await requireUser(db, login);
    await removeSecondFactor(db, id, null);
    return requireLabUser(db, id);
  });
}

export async function deleteUser(login: string, flags: YesFlag): Promise<{ login: string }> {
  await requireConsent(flags, `This deletes ${login}, with their files and marks in every course.`);
  return inLab(async (db) => {
    const user = await requireUser(db, login);
    await deleteAccount(db, { userId: user.id, actorId: null });
    return { login: user.login };
  });
}

async function requireUser(db: Db, login: string): Promise<UserView> {
  const user = await findUser(db, login);
  if (user) return user;
  throw new LabError("not_found", `Nobody has the login "${login}". Check its spelling.`);
}

async function makeLink(db: Db, settings: Settings, userId: string): Promise<Link> {
  const { path, expiresAt } = await issueLink(db, userId, null);
  return { url: new URL(path, publicUrl(settings)).href, expiresAt };
}

export function describeLink({ url, expiresAt }: Link): string {
  return `This link sets the password once, until ${expiresAt.toUTCString()}:\n${url}`;
}
