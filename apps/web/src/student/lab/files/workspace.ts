import type { FileEntry } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { failedWith, fileUrl, read, request, sessionApi } from "../../../shared/api/client.ts";
import { queries } from "../../../shared/api/queries.ts";
import { saveAs } from "../../../shared/ui/save-as.ts";
import { useLab } from "../session/lab-context.ts";
import { baseName } from "./paths.ts";

export async function listFolder(id: string, path: string): Promise<FileEntry[]> {
  return (await read(sessionApi.directory.$get({ param: { id }, query: { path } }))).items;
}

/** A file as it was read or written. `version` is its ETag. */
export interface FileVersion {
  bytes: Uint8Array<ArrayBuffer>;
  version: string;
}

/** With `over`, writes only over that version, or for null, only a new file. Gives the new one. */
export async function writeFile(
  sessionId: string,
  path: string,
  body: BodyInit,
  over?: string | null,
): Promise<string> {
  const headers = new Headers({ "Content-Type": "application/octet-stream" });
  if (over) headers.set("If-Match", over);
  if (over === null) headers.set("If-None-Match", "*");
  return versionOf(await request(fileUrl(sessionId, path), { method: "PUT", headers, body }));
}

/** Writes a text, and shows it without waiting to read it back. Gives its version. */
export async function saveText(
  sessionId: string,
  path: string,
  text: string,
  over: string | null,
): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  const version = await writeFile(sessionId, path, bytes, over);
  const queryKey = ["files", sessionId, "file", path];
  await queries.cancelQueries({ queryKey });
  queries.setQueryData<FileVersion>(queryKey, { bytes, version });
  return version;
}

export async function makeFolder(id: string, path: string): Promise<void> {
  await sessionApi.directory.$post({ param: { id }, json: { path } });
}

export async function moveFile(id: string, path: string, to: string): Promise<void> {
  await sessionApi.rename.$post({ param: { id }, json: { path, to } });
}

export async function deleteFile(sessionId: string, path: string): Promise<void> {
  await request(fileUrl(sessionId, path), { method: "DELETE" });
}

export async function downloadFolder(id: string, path: string): Promise<void> {
  const reply = await sessionApi["directory.zip"].$get({ param: { id }, query: { path } });
  saveAs(await reply.blob(), `${baseName(path) || "workspace"}.zip`);
}

export function useFolder(path: string): UseQueryResult<FileEntry[]> {
  return useWorkspace(["folder", path], (id) => listFolder(id, path));
}

/** The data is null once the file is gone. */
export function useFile(path: string): UseQueryResult<FileVersion | null> {
  return useWorkspace(["file", path], async (id) => {
    try {
      const response = await request(fileUrl(id, path));
      return { bytes: new Uint8Array(await response.arrayBuffer()), version: versionOf(response) };
    } catch (error) {
      if (failedWith(error, "not_found")) return null;
      throw error;
    }
  });
}

/** A proxy that compresses a reply marks its tag as weak, though the version is the same. */
function versionOf(response: Response): string {
  return response.headers.get("ETag")?.replace(/^W\//, "") ?? "";
}

/** Any request for files wakes a suspended session, so none is made unless the session is ready. */
function useWorkspace<Data>(
  key: string[],
  load: (sessionId: string) => Promise<Data>,
): UseQueryResult<Data> {
  const { id, state } = useLab().session;
  return useQuery({
    queryKey: ["files", id, ...key],
    queryFn: () => load(id),
    enabled: state === "ready",
    refetchOnWindowFocus: false,
    gcTime: 10_000,
  });
}
