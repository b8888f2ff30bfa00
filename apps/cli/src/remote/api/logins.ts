import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { userFolder } from "../../host/user-folders.ts";
import { writePrivately } from "../../start/data-folder.ts";
import { labAddress } from "./address.ts";

const login = z.object({
  url: z.string(),
  token: z.string(),
  /** A named token may be in use elsewhere, so logging out does not revoke it. */
  named: z.boolean(),
});
export type Login = z.infer<typeof login>;

/** One login for each lab, the latest first. */
const loginsFile = z.object({ logins: z.array(login) });

const loginsPath = (): string => join(userFolder("config"), "logins.json");

/** The login to use. A kept token goes only to its own lab, whatever SHELLYARD_URL says. */
export async function currentLogin(): Promise<Login> {
  const { SHELLYARD_URL, SHELLYARD_TOKEN } = process.env;
  if (SHELLYARD_TOKEN) {
    if (!SHELLYARD_URL) throw new Error("SHELLYARD_TOKEN needs SHELLYARD_URL, its lab's address.");
    return { url: labAddress(SHELLYARD_URL), token: asToken(SHELLYARD_TOKEN), named: true };
  }
  const kept = await keptLogin();
  if (kept) return kept;
  const url = SHELLYARD_URL ? labAddress(SHELLYARD_URL) : "URL";
  throw new Error(`You are not logged in. Run \`shellyard login ${url}\`.`);
}

/** The login kept for a lab: by default SHELLYARD_URL's, or else the latest. */
export async function keptLogin(address = process.env.SHELLYARD_URL): Promise<Login | undefined> {
  const logins = await readLogins();
  return address ? logins.find(({ url }) => url === labAddress(address)) : logins[0];
}

export async function keepLogin(made: Login): Promise<void> {
  await writeLogins([made, ...(await readLogins()).filter(({ url }) => url !== made.url)]);
}

export async function forgetLogin(old: Login): Promise<void> {
  await writeLogins((await readLogins()).filter(({ url }) => url !== old.url));
}

/** Checked here, because `fetch` would print a token that it cannot put in a header. */
export function asToken(text: string): string {
  if (/^[\w-]{1,200}$/.test(text.trim())) return text.trim();
  throw new Error("That is not a token. A token is one word that begins with sy_.");
}

async function readLogins(): Promise<Login[]> {
  try {
    return loginsFile.parse(JSON.parse(await readFile(loginsPath(), "utf8"))).logins;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw new Error(`Cannot read ${loginsPath()}. Delete it, and log in again.`, { cause });
  }
}

async function writeLogins(logins: Login[]): Promise<void> {
  try {
    await mkdir(dirname(loginsPath()), { recursive: true, mode: 0o700 });
    await writePrivately(loginsPath(), `${JSON.stringify({ logins }, null, 2)}\n`);
  } catch (cause) {
    const fix = "Set XDG_CONFIG_HOME to a folder that you can write to.";
    throw new Error(`Cannot write ${loginsPath()}. ${fix}`, { cause });
  }
}
