import { Command } from "commander";
import { type JsonFlag, jsonOption, wholeNumber } from "../shared/flags.ts";

export interface NewTokenFlags extends JsonFlag {
  days: number;
}

export function tokensCommand(): Command {
  const tokens = new Command("tokens").description("make and revoke tokens for scripts");
  tokens
    .command("create")
    .description("make a token that acts as you, and print it this once")
    .argument("<name>", "what it is for")
    .option("--days <days>", "how long it lasts, up to 366", wholeNumber, 90)
    .addOption(jsonOption())
    .action(async (name: string, flags: NewTokenFlags) => {
      const { createToken } = await import("./tokens.ts");
      await createToken(name, flags);
    });
  tokens
    .command("list")
    .description("list your tokens, and when each was last used")
    .addOption(jsonOption())
    .action(async (flags: JsonFlag) => {
      const { listTokens } = await import("./tokens.ts");
      await listTokens(flags);
    });
  tokens
    .command("revoke")
    .description("end a token at once")
    .argument("<token>", "its name or its id")
    .addOption(jsonOption())
    .action(async (token: string, flags: JsonFlag) => {
      const { revokeToken } = await import("./tokens.ts");
      await revokeToken(token, flags);
    });
  return tokens;
}
