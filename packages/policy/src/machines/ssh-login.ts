import type { Machine } from "../decision/decision.ts";
import { LIMITS, TooComplex } from "../decision/limits.ts";
import { read, settingsText } from "../effects/reading.ts";
import { child } from "../files/paths.ts";
import type { Field, Step } from "../state/step.ts";
import { isKnown } from "../text/unknown.ts";
import { type Address, isUrl, parseLogin, parseUrl } from "./addresses.ts";
import { changeOver, connect, findHost } from "./connecting.ts";
import { type SshSetting, settingsFor } from "./ssh-config.ts";
import { type Login, visit } from "./visiting.ts";

export interface SshOptions {
  /** From the command line, which comes before the file. */
  readonly settings: readonly SshSetting[];
  /** In place of ~/.ssh/config. */
  readonly configFile?: Field | undefined;
}

/** Settings with which ssh may go anywhere. */
const UNCHECKABLE =
  /^(?:proxycommand|match|include|canonical\w+|dynamicforward|tunnel\w*|controlpath)$/;
const HARMLESS = new RegExp(
  `^(?:${[
    "hostname user port proxyjump batchmode compression loglevel addressfamily requesttty",
    "connect(?:timeout|ionattempts) serveralive\\w+ tcpkeepalive exitonforwardfailure",
    "stricthostkeychecking checkhostip hashknownhosts updatehostkeys visualhostkey identitiesonly",
    "\\w+authentications? numberofpasswordprompts addkeystoagent ciphers macs \\w+algorithms",
  ]
    .join(" ")
    .replaceAll(" ", "|")})$`,
);

/** Follows ssh's settings to the machine that it would log in to. Any other on the way is refused. */
export function logIn(
  step: Step,
  word: Field,
  { host, user }: Pick<Address, "host" | "user">,
  options: SshOptions,
  jumps = 0,
): Login | undefined {
  if (jumps > LIMITS.nesting) throw new TooComplex();
  const at = (text: string): Field => ({ ...word, text });
  const settings = [...options.settings, ...settingsFor(host, configText(step, word, options))];
  const first = (name: string) => settings.find(([key]) => key === name)?.[1];
  step.analysis.budget.spend(1 + settings.length);

  let from: Machine | undefined;
  const hops = first("proxyjump")?.replace(/^none$/i, "") ?? "";
  for (const hop of hops.split(",").filter(Boolean)) {
    const address = (isUrl(hop) && parseUrl(hop)) || parseLogin(hop.replace(/:\d+$/, ""));
    from = logIn(step, word, address, { ...options, settings: [] }, jumps + 1)?.machine;
  }
  const name = first("hostname")?.replaceAll("%h", () => host) ?? host;
  const machine = connect(step, at(name), from);
  if (!machine) return undefined;
  const login = { machine, user: user ?? first("user"), word: at(name) };
  for (const setting of settings) judgeSetting(step, login, setting);
  return login;
}

function configText(step: Step, word: Field, { configFile }: SshOptions): string {
  if (configFile && /^(?:none|\/dev\/null)$/.test(configFile.text)) return "";
  if (configFile) read(step, configFile);
  const path = configFile?.text ?? child(step.analysis.bounds.workspace, ".ssh/config");
  const text = path.startsWith("/dev/") ? undefined : settingsText(step, path);
  if (text === undefined)
    step.flag("unknown-host", word, `ssh with ${configFile?.text ?? "~/.ssh/config"}`);
  return text ?? "";
}

function judgeSetting(step: Step, login: Login, [key, value]: SshSetting): void {
  const word = { ...login.word, text: value };
  const inHome = {
    ...word,
    text: value.replace(/^(?:~|%d)(?=\/)/, step.analysis.bounds.workspace),
  };
  if (HARMLESS.test(key) || /^(?:none|no|\/dev\/null)$/i.test(value)) return;
  if (UNCHECKABLE.test(key) || !isKnown(key)) step.flag("unknown-host", word, `ssh with ${key}`);
  else if (/^(?:identity|certificate)file$/.test(key)) read(step, inHome);
  else if (key === "stdioforward") forward(step, word, login.machine);
  else if (key === "localforward" || key === "remoteforward") {
    step.flag("listens", word, "ssh");
    step.record({ kind: "execute" });
    forward(step, word, key === "localforward" ? login.machine : undefined);
  } else if (key === "remotecommand") visit(step, login, (there) => there.spawnShell(word));
  else {
    step.flag("unknown-option", word, key);
    if (key.endsWith("command")) step.spawnShell(word);
  }
}

/** A forwarding ends in `host:port`, as the machine `from` sees it. Without that it is a proxy. */
function forward(step: Step, word: Field, from: Machine | undefined): void {
  const [, host] = /(\[[^\]]*\]|[^\s:]+):[\w\ufdd2]+$/.exec(word.text) ?? [];
  if (host) changeOver(step, word, findHost(step, { ...word, text: host }, from));
  else step.flag("unknown-host", word);
}
