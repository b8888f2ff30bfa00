import { Command } from "commander";

export function adminCommand(): Command {
  const admin = new Command("admin").description("make administrators, and let people back in");
  admin
    .command("add")
    .description("make LOGIN an administrator; a new account gets a link to set its password")
    .argument("<login>", "an e-mail address or a user name")
    .option("--name <name>", "the name of a new account")
    .action(async (login: string, { name }: { name?: string }) => {
      const { addAdministrator } = await import("./accounts.ts");
      console.log(await addAdministrator(login, name));
    });
  admin
    .command("link")
    .description("print a one-time link that sets LOGIN's password")
    .argument("<login>", "anyone's login")
    .action(async (login: string) => {
      const { passwordLink } = await import("./accounts.ts");
      console.log(await passwordLink(login));
    });
  return admin;
}
