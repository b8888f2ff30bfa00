import { LabError, type UserView } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { tokens, users } from "../schema/accounts.ts";
import { hashPassword, verifyPassword } from "./passwords.ts";

export const userColumns = {
  id: users.id,
  login: users.login,
  name: users.name,
  isAdmin: users.isAdmin,
};

/** A login as it is stored and compared: neither case nor the space around it counts. */
export function normalLogin(login: string): string {
  return login.trim().toLowerCase().normalize("NFC");
}

export interface NewUser {
  login: string;
  name: string;
  password?: string;
  isAdmin?: boolean;
}

export async function createUser(db: Db, { password, ...given }: NewUser): Promise<UserView> {
  const login = normalLogin(given.login);
  const passwordHash = password === undefined ? null : await hashPassword(password);
  const [user] = await db
    .insert(users)
    .values({ ...given, login, passwordHash })
    .onConflictDoNothing()
    .returning(userColumns);
  if (!user) throw new LabError("conflict", `The login "${login}" is taken. Choose another.`);
  return user;
}

/** The user whose login and password these are, if there is one. */
export async function checkPassword(
  db: Db,
  login: string,
  password: string,
): Promise<UserView | undefined> {
  const [found] = await db
    .select({ user: userColumns, hash: users.passwordHash })
    .from(users)
    .where(eq(users.login, normalLogin(login)));
  return (await verifyPassword(password, found?.hash ?? null)) ? found?.user : undefined;
}

/** Also logs the user out everywhere, since whoever knew the old password may be logged in. */
export async function setPassword(db: Db, userId: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db.transaction(async (tx) => {
    await tx.update(users).set({ passwordHash }).where(eq(users.id, userId));
    await tx.delete(tokens).where(eq(tokens.userId, userId));
  });
}
