import { posix } from "node:path";
import { readBlobs, readSnapshot } from "@shellyard/db";
import {
  environmentName,
  LabError,
  type MachineState,
  machineEvidence,
  OWN_HOST,
  pageOf,
  workspacePath,
} from "@shellyard/protocol";
import { courseStaff } from "../../shared/access/rules.ts";
import { binaryContent, download } from "../../shared/http/download.ts";
import { WITH_SLASHES } from "../../shared/routing/openapi.ts";
import { feature, json, route } from "../../shared/routing/route.ts";
import { changesIn, systemsOf } from "../../shared/saved-work/saved-machines.ts";
import { ATTEMPT, attemptFor, byAttempt } from "../marking/access.ts";

type Live = Partial<MachineState> & { hosts?: Record<string, MachineState> };

export const machineRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: `${ATTEMPT}/machines`,
      summary: "Read what ran on an attempt's machines, and which system files had changed",
      request: { params: byAttempt },
      responses: { 200: json(pageOf(machineEvidence), "The student's own machine comes first.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const attempt = await attemptFor(db, c.var, c.req.valid("param"));
      const systems = systemsOf(await readSnapshot(db, attempt.snapshotId));
      // Only the worker writes it.
      const { hosts, ...own } = attempt.live as Live;
      const items = Object.entries<Live>({ [OWN_HOST]: own, ...hosts }).map(([host, state]) => {
        const { processes = [], ports, pages } = state;
        const system = systems.find((it) => it.host === host);
        return { host, processes, ports, pages, changes: system ? changesIn(system) : [] };
      });
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: `${ATTEMPT}/machines/{host}/files/{path}${WITH_SLASHES}`,
      summary: "Download a changed system file as it was in an attempt",
      description: "The path is from the machine's root, as in `etc/passwd`.",
      request: { params: byAttempt.extend({ host: environmentName, path: workspacePath }) },
      responses: {
        200: {
          description: "The file's bytes.",
          content: binaryContent("application/octet-stream"),
        },
      },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const { host, path, ...param } = c.req.valid("param");
      const { snapshotId, workspaceId } = await attemptFor(lab.db, c.var, param);
      const system = systemsOf(await readSnapshot(lab.db, snapshotId)).find(
        (it) => it.host === host,
      );
      const entry = system?.manifest.find((it) => it.path === path);
      if (entry?.kind !== "file") {
        throw new LabError("not_found", `This attempt has no changed file /${path} on ${host}.`);
      }
      const blobs = await lab.requestLimits.transfer(user.id, () =>
        readBlobs(lab.db, { workspaceId, hashes: [entry.sha256] }),
      );
      const bytes = new Uint8Array(blobs.get(entry.sha256) ?? []);
      return c.body(bytes, 200, download(posix.basename(path)));
    },
  );
