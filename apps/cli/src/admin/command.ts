import { Command } from "commander";
import { type JsonFlag, jsonOption, type YesFlag, yesOption } from "../remote/shared/flags.ts";

export function adminCommand(): Command {
  const admin = new Command("admin").description("make administrators, and look after accounts");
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
  admin
    .command("confirm")
    .description("confirm that LOGIN, who joined by code, is the person whom it names")
    .argument("<login>", "the login as the list of users shows it")
    .addOption(jsonOption())
    .action(async (login: string, { json }: JsonFlag) => {
      const { confirmUser } = await import("./accounts.ts");
      const user = await confirmUser(login);
      console.log(json ? JSON.stringify(user) : `${user.login} is confirmed.`);
    });
  admin
    .command("remove-second-factor")
    .description("turn off the second factor that LOGIN has lost")
    .argument("<login>", "anyone's login")
    .addOption(jsonOption())
    .action(async (login: string, { json }: JsonFlag) => {
      const { turnOffSecondFactor } = await import("./accounts.ts");
      const user = await turnOffSecondFactor(login);
      console.log(json ? JSON.stringify(user) : `The password alone logs in as ${user.login}.`);
    });
  admin
    .command("delete")
    .description("delete LOGIN's account, and erase their records in every course")
    .argument("<login>", "anyone's login")
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(async (login: string, flags: JsonFlag & YesFlag) => {
      const { deleteUser } = await import("./accounts.ts");
      const deleted = await deleteUser(login, flags);
      console.log(flags.json ? JSON.stringify(deleted) : `Deleted ${deleted.login}.`);
    });
  return admin;
}
