import { type Db, openKey, readSavedModel, replaceSealedKey, sealKey } from "@shellyard/db";

/** Moves the saved key from one SHELLYARD_SECRET to another, and says what became of it. */
export async function resealSavedKey(
  db: Db,
  { from, to }: { from: string; to: string },
): Promise<"none" | "kept" | "unreadable"> {
  const saved = await readSavedModel(db);
  if (!saved?.sealedKey) return "none";
  const { sealedKey, baseUrl } = saved;
  if (openKey(sealedKey, baseUrl, to) !== undefined) return "kept";
  const key = openKey(sealedKey, baseUrl, from);
  if (key === undefined) return "unreadable";
  await replaceSealedKey(db, saved, sealKey(key, baseUrl, to));
  return "kept";
}
