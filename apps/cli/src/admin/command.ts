import { Command } from "commander";

export function adminCommand(): Command {
  const admin = new Command("admin").description("make administrators, and let people back in");
  admin
    .command("add")
    .description("make LOGIN an administrator; a new account gets a link to set its password")
    .argument("<login>", "an e-mail address or a user name")
    .option("--name <name>", "the name of a new account")
    .option("--json", "print the result as JSON")
    .action(async (login: string, { name, json }: { name?: string; json?: boolean }) => {
      const { addAdministrator, describeLink } = await import("./accounts.ts");
      const added = await addAdministrator(login, name);
      const link = added.link ? ` ${describeLink(added.link)}` : "";
      console.log(json ? JSON.stringify(added) : `${added.login} is an administrator.${link}`);
    });
  admin
    .command("link")
    .description("print a one-time link that sets LOGIN's password")
    .argument("<login>", "anyone's login")
    .option("--json", "print the result as JSON")
    .action(async (login: string, { json }: { json?: boolean }) => {
      const { describeLink, passwordLink } = await import("./accounts.ts");
      const made = await passwordLink(login);
      console.log(json ? JSON.stringify(made) : describeLink(made.link));
    });
  return admin;
}
