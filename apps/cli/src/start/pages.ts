import { checkoutPath } from "../host/checkout.ts";
import { run } from "../host/programs.ts";
import { type Launch, step } from "../host/progress.ts";

/** Builds the pages. Unless their sources changed, turbo has them cached. */
export function buildPages(launch: Launch): Promise<void> {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  const turbo = checkoutPath("node_modules/turbo/bin/turbo");
  return step("Preparing the pages", launch, () =>
    run([process.execPath, turbo, "run", "build", "--output-logs=errors-only"], {
      cwd: checkoutPath(),
      env,
      signal: launch.signal,
    }),
  );
}
