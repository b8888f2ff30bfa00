import type { Decision, FileInfo, FileView } from "@shellyard/policy";
import type { Change } from "../turn/trajectory.ts";
import { isLook, onlyLooks } from "./judge.ts";

const MOST_PATHS = 50;
const MOST_BYTES_COMPARED = 64 * 1024;

type State = (FileInfo & { bytes?: Uint8Array }) | undefined;

/**
 * Notes the files that a command is expected to touch. The function that it returns, called once
 * the command has run, tells which of them really changed, or undefined if that cannot be known.
 */
export async function observeChanges(
  decision: Decision,
  files: FileView,
): Promise<() => Promise<Change[] | undefined>> {
  const writes = decision.effects.filter((effect) => !isLook(effect));
  const foreseen = writes.filter(
    ({ kind, path, prefix }) => path && !prefix && kind !== "execute" && kind !== "unpack",
  );
  const paths = [
    ...new Set(
      foreseen.flatMap(({ kind, path, from }) => [kind === "move" ? from : undefined, path]),
    ),
  ].filter((path) => path !== undefined);
  const isAllHere = foreseen.length === writes.length && !decision.remoteChanges?.length;
  const complete = onlyLooks(decision) || (isAllHere && paths.length > 0);
  const touched = new Set(writes.filter(({ kind }) => kind === "touch").map(({ path }) => path));

  const watched = paths.slice(0, MOST_PATHS);
  const look = () => Promise.all(watched.map((path) => stateOf(path, files)));
  const before = await look();
  return async () => {
    const after = await look();
    const changes = watched.flatMap((path, index): Change[] => {
      const change = compare(before[index], after[index], touched.has(path));
      return change ? [{ path, change }] : [];
    });
    return changes.length > 0 || (complete && paths.length <= MOST_PATHS) ? changes : undefined;
  };
}

async function stateOf(path: string, files: FileView): Promise<State> {
  const info = await files.lstat(path).catch(() => undefined);
  if (info?.kind !== "file" || info.size > MOST_BYTES_COMPARED) return info;
  return { ...info, bytes: await files.read(path, MOST_BYTES_COMPARED).catch(() => undefined) };
}

function compare(before: State, after: State, touched: boolean): Change["change"] | undefined {
  if (!before) return after && "created";
  if (!after) return "deleted";
  if (before.mode !== after.mode) return "modified";
  // `sed -i` rewrites a file even when nothing matched, and that is no change to a student.
  if (before.bytes && after.bytes && !touched) {
    return Buffer.compare(before.bytes, after.bytes) === 0 ? undefined : "modified";
  }
  return before.version === after.version ? undefined : "modified";
}
