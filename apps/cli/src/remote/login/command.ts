import { Command, Option } from "commander";
import { type JsonFlag, jsonOption } from "../shared/flags.ts";

export interface LoginFlags extends JsonFlag {
  login?: string;
  token?: true;
}

export function loginCommand(): Command {
  return new Command("login")
    .description("log in to a lab; what it asks for can also be piped in, a line each")
    .argument("[url]", "the lab's address (default: SHELLYARD_URL, or the last one used)")
    .option("-l, --login <login>", "your login, so that only the password is asked for")
    .addOption(
      new Option("--token", "ask for a token from the Account page instead").conflicts("login"),
    )
    .addOption(jsonOption())
    .action(async (url: string | undefined, flags: LoginFlags) => {
      const { logIn } = await import("./login.ts");
      await logIn(url, flags);
    });
}

export function logoutCommand(): Command {
  return new Command("logout")
    .description("end this machine's login")
    .addOption(jsonOption())
    .action(async (flags: JsonFlag) => {
      const { logOut } = await import("./login.ts");
      await logOut(flags);
    });
}

export function whoamiCommand(): Command {
  return new Command("whoami")
    .description("say who is logged in, and where")
    .addOption(jsonOption())
    .action(async (flags: JsonFlag) => {
      const { whoami } = await import("./login.ts");
      await whoami(flags);
    });
}
