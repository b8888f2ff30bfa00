import type { YesFlag } from "../shared/flags.ts";
import { Keyboard } from "./keyboard.ts";
import { paint } from "./output.ts";

/** Throws unless the user has agreed, by `--yes` or at the keyboard, to what cannot be undone. */
export async function requireConsent({ yes }: YesFlag, warning: string): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY) throw new Error(`${warning} Add --yes to go ahead.`);
  process.stderr.write(`${paint(warning)}\n`);
  using keyboard = new Keyboard();
  if (!(await keyboard.confirm("Go ahead?"))) throw new Error("Nothing was changed.");
}
