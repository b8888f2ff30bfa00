import type { UserView } from "@shellyard/protocol";
import { isExposed, labAddress } from "../api/address.ts";
import { currentLab, failedWith, labAt, read } from "../api/client.ts";
import { asToken, forgetLogin, keepLogin, keptLogin, type Login } from "../api/logins.ts";
import type { JsonFlag } from "../shared/flags.ts";
import type { Input } from "../terminal/input.ts";
import { Keyboard } from "../terminal/keyboard.ts";
import { printResult, remark } from "../terminal/output.ts";
import { PipedInput } from "../terminal/piped-input.ts";
import type { LoginFlags } from "./command.ts";

export async function logIn(given: string | undefined, flags: LoginFlags): Promise<void> {
  const address = given ?? (process.env.SHELLYARD_URL || (await keptLogin())?.url);
  if (!address) throw new Error("Give the lab's address: shellyard login https://lab.example.edu");
  const url = labAddress(address);
  const earlier = await keptLogin(url);
  // Asked first, so that nobody types a password for an address that is wrong.
  const { singleSignOn } = await read(labAt({ url }).api.auth.methods.$get());
  if (isExposed(url)) remark(`${url} is not encrypted: others on the network can read your login.`);
  if (process.stdin.isTTY) remark(guidance(url, singleSignOn, flags));

  using input: Input = process.stdin.isTTY
    ? new Keyboard()
    : new PipedInput(process.stdin, process.stderr);
  const { user, ...login } = await (flags.token ? byToken : byPassword)(url, input, flags);
  await keepLogin(login);
  // The new login replaces the old token, so revoke that. If revoking fails, it expires anyway.
  if (earlier) await revoke(earlier).catch(() => {});
  printResult(flags, { url, user }, describe(url, user));
  if (process.env.SHELLYARD_TOKEN) remark("While SHELLYARD_TOKEN is set, it is used instead.");
}

export async function logOut(flags: JsonFlag): Promise<void> {
  const login = await keptLogin();
  if (process.env.SHELLYARD_TOKEN) remark("SHELLYARD_TOKEN is set, and goes on working.");
  if (!login) return printResult(flags, { url: null }, "No login is kept on this machine.");

  await forgetLogin(login);
  await revoke(login).catch((cause: Error) => {
    const fix = "To be sure, log out everywhere on the Account page.";
    throw new Error(`The login is forgotten here, but the lab was not told. ${fix}`, { cause });
  });
  const stillWorks = login.named ? " The token works until you revoke it." : "";
  printResult(flags, { url: login.url }, `Logged out of ${login.url}.${stillWorks}`);
  const other = await keptLogin();
  if (other) remark(`Commands now go to ${other.url}, where you are still logged in.`);
}

export async function whoami(flags: JsonFlag): Promise<void> {
  const { url, api } = await currentLab();
  const me = await read(api.me.$get());
  printResult(flags, { url, ...me }, describe(url, me.user));
}

type LoggedIn = Login & { user: UserView };

async function byPassword(url: string, input: Input, flags: LoginFlags): Promise<LoggedIn> {
  const login = flags.login ?? required("login", await input.line("Login: "));
  const password = required("password", await input.secret("Password: "));
  const send = (code?: string) =>
    read(labAt({ url }).api.auth.login.$post({ json: { login, password, code } }));
  const reply = await send().catch(async (error) => {
    if (!failedWith(error, "code_needed")) throw error;
    return send(required("one-time code", await input.secret("One-time code: ")));
  });
  return { url, ...reply, named: false };
}

async function byToken(url: string, input: Input): Promise<LoggedIn> {
  const token = asToken(required("token", await input.secret("Token: ")));
  const { user } = await read(labAt({ url, token }).api.me.$get()).catch((error) => {
    if (!failedWith(error, "unauthenticated")) throw error;
    throw new Error(`That token is incomplete, expired or revoked. Make one at ${url}/account.`);
  });
  return { url, token, user, named: true };
}

async function revoke(login: Login): Promise<void> {
  if (login.named) return;
  await labAt(login)
    .api.auth.logout.$post()
    .catch((error) => {
      if (!failedWith(error, "unauthenticated")) throw error;
    });
}

function guidance(url: string, singleSignOn: string | null, { token }: LoginFlags): string {
  if (token) return `Make a token at ${url}/account, and paste it here.`;
  const other = ` If you use ${singleSignOn}, add --token to this command.`;
  return `Logging in to ${url}.${singleSignOn ? other : ""}`;
}

function required(what: string, answer: string | undefined): string {
  if (answer) return answer;
  throw new Error(`No ${what} was given. Type it when asked, or pipe it in on a line of its own.`);
}

function describe(url: string, { login, name }: UserView): string {
  return `Logged in to ${url} as ${login} (${name.trim()}).`;
}
