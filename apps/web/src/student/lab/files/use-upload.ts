import { LIMITS } from "@shellyard/protocol";
import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { failedWith } from "../../../shared/api/client.ts";
import { formatBytes } from "../../../shared/ui/format.ts";
import { useLab } from "../session/lab-context.ts";
import { refreshFiles } from "../session/use-session.ts";
import { MAX_UPLOADS, type Upload } from "./dropped.ts";
import { joinPath } from "./paths.ts";
import { listFolder, writeFile } from "./workspace.ts";

interface Batch {
  folder: string;
  files: Upload[] | Promise<Upload[]>;
  /** The student has agreed to write over what is there. */
  replace?: boolean;
}

interface Outcome {
  written: number;
  failures: string[];
  /** Names that are taken. If there are any, nothing was written. */
  taken: string[];
}

export type Uploading = UseMutationResult<Outcome, Error, Batch>;

export function useUpload(): Uploading {
  const { id } = useLab().session;
  return useMutation({
    mutationFn: (batch) => upload(id, batch),
    onSettled: () => refreshFiles(id),
  });
}

async function upload(sessionId: string, { folder, replace, ...batch }: Batch): Promise<Outcome> {
  const files = await batch.files;
  if (files.length === 0) throw new Error("There were no files in that to upload.");
  if (files.length > MAX_UPLOADS) {
    throw new Error(`That is more than ${MAX_UPLOADS} files. Upload them as one archive.`);
  }
  const outcome: Outcome = { written: 0, failures: [], taken: [] };
  if (!replace) {
    // macOS decomposes accented letters, so names are compared in one Unicode form.
    const incoming = new Set(files.map(({ path }) => path.normalize().split("/")[0]));
    const there = await listFolder(sessionId, folder);
    outcome.taken = there.map(({ name }) => name).filter((name) => incoming.has(name.normalize()));
    if (outcome.taken.length > 0) return outcome;
  }

  for (const [place, { path, file }] of files.entries()) {
    try {
      if (file.size > LIMITS.fileBytes) {
        throw new Error(`A file may be at most ${formatBytes(LIMITS.fileBytes)}.`);
      }
      await writeFile(sessionId, joinPath(folder, path), file);
      outcome.written++;
    } catch (error) {
      outcome.failures.push(`${path}: ${(error as Error).message}`);
      if (!failedWith(error, "offline", "unavailable", "disk_full")) continue;
      const untried = files.length - place - 1;
      if (untried > 0) outcome.failures.push(`The other ${untried} were not tried.`);
      break;
    }
  }
  return outcome;
}
