import { createHash } from "node:crypto";
import { type Db, readLabValue, type SavedModel, writeLabValue } from "@shellyard/db";
import type { ModelError, ModelProblem } from "@shellyard/model-client";
import { quoteServer } from "./quote-server.ts";
import type { SettingsInForce } from "./settings.ts";

const KEY = "model-outcome";

export interface Failure {
  problem: ModelProblem;
  message: string;
  detail: string;
}

/** How the latest chat request ended, whichever process sent it. */
export type Outcome = { worked: true } | ({ worked: false; at: string } & Failure);

/** Tells one choice of server, model and key from another. The key goes in only as ciphertext. */
export function fingerprint(settings: SettingsInForce, saved: SavedModel | undefined): string {
  const choice = [settings.baseUrl, settings.model, settings.toolMode, saved?.sealedKey];
  return createHash("sha256").update(JSON.stringify(choice)).digest("hex");
}

/** Undefined until a request has been sent with the settings that have this fingerprint. */
export async function readOutcome(db: Db, of: string): Promise<Outcome | undefined> {
  const kept = (await readLabValue(db, KEY)) as { of: string; outcome: Outcome } | undefined;
  return kept?.of === of ? kept.outcome : undefined;
}

export async function noteOutcome(db: Db, of: string, failure?: ModelError): Promise<void> {
  if (failure) {
    const { problem, message } = failure;
    const [detail, at] = [quoteServer(failure.detail), new Date().toISOString()];
    await writeLabValue(db, KEY, { of, outcome: { worked: false, at, problem, message, detail } });
  } else if (!(await readOutcome(db, of))?.worked) {
    // Nearly every call works, and all workers would otherwise queue for this one row.
    await writeLabValue(db, KEY, { of, outcome: { worked: true } });
  }
}
