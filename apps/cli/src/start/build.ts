import { checkoutPath } from "../host/checkout.ts";
import { run } from "../host/programs.ts";
import { type Launch, step } from "../host/progress.ts";

/** Builds the pages and the bundle. Unless their sources changed, turbo has them cached. */
export function build(launch: Launch): Promise<void> {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  const turbo = checkoutPath("node_modules/turbo/bin/turbo");
  return step("Preparing the pages and the programs", launch, () =>
    run([process.execPath, turbo, "run", "build", "bundle", "--output-logs=errors-only"], {
      cwd: checkoutPath(),
      env,
      signal: launch.signal,
    }),
  );
}
