import type { Change, Decision, Preview } from "../decision/decision.ts";
import { isWithin } from "../files/paths.ts";
import { MAX_CHANGES } from "./preview.ts";

/** What a line did when it was run on a copy of the files. */
export interface Trial {
  readonly changes: readonly Change[];
  readonly exitCode: number;
  readonly timedOut: boolean;
}

type Listing = Pick<Preview, "changes" | "more">;

export interface TriedPreview extends Listing {
  readonly trial: "changed" | "unchanged" | "failed" | "stopped";
}

/** Whether the line may alter a file's text in a way that only running it can show. */
export function needsTrial({ effects }: Decision, { changes }: Listing): boolean {
  // A copy has no companions, services or system changes, so the line would behave differently
  // there.
  if (effects.some(({ kind }) => kind === "connect" || kind === "elevate")) return false;
  if (effects.some(({ kind }) => kind === "execute" || kind === "unpack")) return true;
  const created = new Set(changes.flatMap(({ change, path }) => (change === "create" ? path : [])));
  const unlisted = effects.some(({ kind, path }) => altersText(kind) && path === undefined);
  // `sed … > new && mv new old` is an edit too.
  const replaces = ({ change, from }: Change) => change === "move" && created.has(from ?? "");
  return unlisted || changes.some((one) => (altersText(one.change) && !one.diff) || replaces(one));
}

function altersText(kind: string): boolean {
  return kind === "edit" || kind === "overwrite" || kind === "append";
}

/**
 * Adds a trial's findings to a preview. All that the policy foresaw stays listed, since the real
 * run may take a branch that the trial did not.
 */
export function withTrial(foreseen: Listing, trial: Trial): TriedPreview {
  const changes = [...foreseen.changes];
  const moves = changes.flatMap(({ change, path, from }) =>
    change === "move" && from ? [path, from] : [],
  );
  const unforeseen: Change[] = [];
  for (const tried of trial.changes) {
    const index = changes.findLastIndex(({ path }) => path === tried.path);
    const listed = changes[index];
    if (listed) changes[index] = { ...listed, diff: tried.diff ?? listed.diff };
    else if (tried.diff || !moves.some((top) => isWithin(tried.path, top))) unforeseen.push(tried);
  }
  const all = [...changes, ...unforeseen];
  return {
    changes: all.slice(0, MAX_CHANGES),
    // The preview's unlisted changes may be the same as the trial's, so the counts are not added.
    more: Math.max(foreseen.more, all.length - MAX_CHANGES),
    trial: outcomeOf(trial),
  };
}

function outcomeOf({ changes, exitCode, timedOut }: Trial): TriedPreview["trial"] {
  if (timedOut) return "stopped";
  if (exitCode !== 0) return "failed";
  return changes.length > 0 ? "changed" : "unchanged";
}
