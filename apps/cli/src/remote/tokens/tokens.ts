import { currentLab, read } from "../api/client.ts";
import type { JsonFlag } from "../shared/flags.ts";
import { printResult, remark, showTime } from "../terminal/output.ts";
import { printList } from "../terminal/table.ts";
import type { NewTokenFlags } from "./command.ts";

/** Only the token goes to standard output, so that a script can capture it. */
export async function createToken(name: string, flags: NewTokenFlags): Promise<void> {
  const { api } = await currentLab();
  const made = await read(api.me.tokens.$post({ json: { name, days: flags.days } }));
  printResult(flags, made, made.token);
  if (!flags.json) remark(`It works until ${showTime(made.expiresAt)}, and is not shown again.`);
}

export async function listTokens(flags: JsonFlag): Promise<void> {
  const { api } = await currentLab();
  printList(flags, (await read(api.me.tokens.$get())).items, {
    empty: "You have no tokens.",
    columns: [
      ["NAME", ({ name }) => name],
      ["MADE", ({ createdAt }) => showTime(createdAt)],
      ["LAST USED", ({ lastUsedAt }) => showTime(lastUsedAt) || "never"],
      ["EXPIRES", ({ expiresAt }) => showTime(expiresAt)],
    ],
  });
}

export async function revokeToken(given: string, flags: JsonFlag): Promise<void> {
  const { api } = await currentLab();
  const { items } = await read(api.me.tokens.$get());
  const wanted = given.trim().toLowerCase();
  const token = items.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  // What was given is not repeated, as it may be the secret itself.
  if (!token)
    throw new Error("None of your tokens has that name or id. See `shellyard tokens list`.");
  await api.me.tokens[":tokenId"].$delete({ param: { tokenId: token.id } });
  printResult(flags, token, `Revoked "${token.name}".`);
}
