import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { Command } from "commander";
import { checkoutPath, isCheckout } from "../host/checkout.ts";
import { userFolder } from "../host/user-folders.ts";

export function startCommand(): Command {
  return new Command("start")
    .description("run a whole lab on this machine, until Ctrl-C")
    .option("-y, --yes", "use sudo where it is needed, without asking")
    .addHelpText("after", "\nPORT, HOST and SHELLYARD_DATA come from the environment or from .env.")
    .action(async (options: { yes?: boolean }) => {
      // Loading modules is most of a second start. The API and the worker inherit the variable.
      const cache = isCheckout ? checkoutPath("node_modules/.cache") : userFolder("cache");
      process.env.NODE_COMPILE_CACHE ??= join(cache, "node");
      enableCompileCache();
      const { start } = await import("./start.ts");
      await start({ allowSudo: options.yes ?? false });
    });
}

export function setupCommand(): Command {
  return new Command("setup")
    .description("migrate the database at DATABASE_URL and make the first accounts")
    .action(async () => {
      const { setup } = await import("./setup.ts");
      await setup();
    });
}
