import { type Environment, LabError } from "@shellyard/protocol";
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { environmentFile } from "../environments/files.ts";
import { type Files, isClutter, pathFault } from "../files/files.ts";
import type { FindEnvironment } from "../schema/environment-lookup.ts";
import { type Found, findExercises, importLimiter } from "./bundle.ts";
import type { Exercise } from "./exercise.ts";

// A fixed date, so that the same exercises always make the same bytes.
const ZIP_DATE = new Date(2000, 0, 1);

/** Every exercise in a zip. `name` is the zip's own, for an exercise that lies at its top. */
export function importZip(
  zip: Uint8Array,
  name: string,
  environments?: FindEnvironment,
  steps?: readonly Exercise[],
): Found[] {
  return findExercises(unzip(zip, name), name.replace(/\.zip$/i, ""), environments, steps);
}

/** The files in a zip, within the limits of an import. What is clutter depends on their `destination`. */
export function unzip(zip: Uint8Array, name: string, destination = ""): Files {
  importLimiter()(zip.length);
  const countFile = importLimiter();
  const seen = new Set<string>();
  // An entry is inflated into a buffer of its declared size, so these limits also stop a zip bomb.
  function admit(entry: UnzipFileInfo): boolean {
    countFile(Math.max(entry.originalSize, entry.size));
    const path = portablePath(entry.name);
    if (path === "" || path.endsWith("/") || isClutter(destination + path)) return false;
    const fault = seen.has(path) ? "appears twice" : pathFault(path);
    if (fault) {
      const shown = JSON.stringify(path.slice(0, 200));
      throw new LabError("invalid", `The path ${shown} in the zip ${fault}.`);
    }
    seen.add(path);
    return true;
  }

  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(zip, { filter: admit });
  } catch (error) {
    if (error instanceof LabError) throw error;
    const reason = "It is not a zip file, is damaged, or has a password";
    throw new LabError("invalid", `${name} could not be read. ${reason}.`);
  }
  const files = Object.entries(entries).map(
    ([path, bytes]) => [portablePath(path), bytes] as const,
  );
  return new Map(files);
}

/** A zip with a folder for each exercise, and beside them a file for each environment. */
export function exportZip(
  exercises: readonly Exercise[],
  environments: readonly Environment[] = [],
): Uint8Array {
  const entries = exercises.flatMap(({ slug, files }) =>
    [...files].map(([path, bytes]) => [`${slug}/${path}`, bytes] as const),
  );
  return zipSync(Object.fromEntries([...entries, ...environments.map(environmentFile)]), {
    mtime: ZIP_DATE,
  });
}

/**
 * Some Windows tools write backslashes, `zip -r .` may write a leading `./`, and a Mac writes an
 * accent apart from its letter, as no student would type it.
 */
function portablePath(name: string): string {
  return name.replaceAll("\\", "/").replace(/^\.\//, "").normalize("NFC");
}
