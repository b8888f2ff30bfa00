import { OWN_HOST } from "@shellyard/protocol";
import type { Channel } from "../channel/channel.ts";
import { KIB, SNAPSHOT_LIMITS } from "../shared/limits.ts";
import type { KnownBlobs } from "../shared/manifest.ts";
import type { Machine, System } from "../shared/types.ts";
import { planRestore, type Step } from "./plan.ts";
import { checkManifest, sendSteps } from "./restore.ts";
import { Saver } from "./saver.ts";

const ROOT = { top: "/", uid: 0, maxBytes: SNAPSHOT_LIMITS.systemBytes };
const EXCHANGE = { max_bytes: 64 * KIB, timeout_ms: 3_000 };

/** A companion's workspace is saved with its system, since nothing else saves it. */
export function systemOver(
  channel: Channel,
  { name: host, user }: Pick<Machine, "name" | "user">,
): System {
  const withWorkspace = host !== OWN_HOST;
  const saver = new Saver(channel, {
    ...ROOT,
    list: async (bounds) =>
      (await channel.request("scan-system", { ...bounds, with_workspace: withWorkspace })).result,
  });

  const changes: System["changes"] = async (known: KnownBlobs = new Set()) => {
    const { listing, ...snapshot } = await saver.save(known);
    const { removed, replaced, shadowing } = listing;
    const files = { host, user, manifest: snapshot.manifest, removed, replaced, shadowing };
    return { ...snapshot, files };
  };

  return {
    changes,

    find(absolute) {
      const patterns = absolute.map((pattern) => pattern.slice(1));
      const list = async (bounds: object) =>
        (await channel.request("find-system", { ...bounds, patterns })).result;
      return new Saver(channel, { ...ROOT, list }).save(new Set());
    },

    async halt() {
      await channel.request("stop-processes", { thoroughly: true });
    },

    async restore({ manifest, removed }, blobs) {
      const wanted = checkManifest(manifest);
      const { files, skipped } = await changes({ has: () => true });
      // A file that came with the image must not be deleted unless `removed` lists it, even if it
      // has been changed.
      const unwanted = new Set(files.replaced).difference(new Set(wanted.map(({ path }) => path)));
      const current = files.manifest.filter(({ path }) => !unwanted.has(path));
      const removals = [...removed, ...skipped].map((path): Step => ({ do: "remove", path }));
      await sendSteps(
        channel,
        "apply-system",
        [...removals, ...planRestore(current, wanted)],
        blobs,
      );
    },

    async ports() {
      return (await channel.request("ports")).result;
    },

    async exchange(to, bytes) {
      const body = Buffer.from(bytes);
      return (await channel.request("exchange", { ...to, ...EXCHANGE }, { body })).body;
    },
  };
}
