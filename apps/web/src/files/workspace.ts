import type { FileEntry } from "@shellyard/protocol";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { fileUrl, read, request, sessionApi } from "../api/client.ts";
import { queries } from "../api/queries.ts";
import { useLab } from "../lab/lab.ts";

export async function listFolder(id: string, path: string): Promise<FileEntry[]> {
  return (await read(sessionApi.directory.$get({ param: { id }, query: { path } }))).items;
}

export async function writeFile(sessionId: string, path: string, body: Blob): Promise<void> {
  const headers = { "Content-Type": "application/octet-stream" };
  await request(fileUrl(sessionId, path), { method: "PUT", headers, body });
}

export function useFolder(path: string): UseQueryResult<FileEntry[]> {
  return useWorkspace(["folder", path], (id) => listFolder(id, path));
}

export function useFile(path: string): UseQueryResult<Uint8Array<ArrayBuffer>> {
  return useWorkspace(["file", path], async (id) => {
    const response = await request(fileUrl(id, path));
    return new Uint8Array(await response.arrayBuffer());
  });
}

/** Reads again whatever is on the screen. */
export function refreshFiles(sessionId: string): void {
  void queries.invalidateQueries({ queryKey: ["files", sessionId] });
}

/** Any request for files wakes a suspended session, so none is made behind the student's back. */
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
