import { settingsText } from "../../effects/reading.ts";
import { child } from "../../files/paths.ts";
import { parseLocation } from "../../machines/addresses.ts";
import { changeOver, connect, findUrlHost } from "../../machines/connecting.ts";
import { type GitSetting, gitSetting, parseGitConfig } from "../../machines/git-config.ts";
import { repositoryTop, sendHistory } from "../../machines/sending.ts";
import { logIn } from "../../machines/ssh-login.ts";
import { visit } from "../../machines/visiting.ts";
import type { Field, Step } from "../../state/step.ts";
import { Call } from "../definition/options.ts";
import type { MachineProgram } from "../definition/program.ts";
import { optionsOfCommand } from "./ssh.ts";

/** The options that take a value, of the subcommands that use a remote. */
const SUBCOMMAND: MachineProgram = {
  options: {
    text: "-b --branch -o --origin --push-option -c --config --depth -j --jobs --filter --reference --template --separate-git-dir -s --strategy -X --strategy-option -t -m --repo --remote --upload-pack --receive-pack --exec --bundle-uri",
  },
  flags: "--all --multiple --recurse-submodules",
  examples: {},
};
const CONNECTS = /^(?:clone|fetch|pull|push|ls-remote|fetch-pack|send-pack)$/;
const SERVES =
  /^(?:send-email|imap-send|daemon|instaweb|svn|p4|lfs|http-fetch|http-push|remote-\w+)$/;
const REROUTING = /^(?:core\.(?:sshcommand|gitproxy)$|include)/i;
const REMOTE_URL = /^(?:remote|submodule)\..*\.(?:push)?url$/;

/** Judges the remotes that a git command would use or set, and gives the words that name them. */
export function judgeRemotes(step: Step, git: Call): Field[] {
  const [verb, ...args] = git.operands;
  if (!verb) return [];
  const call = new Call(SUBCOMMAND, verb, args);
  const { settings, isWhole } = settingsOf(step, git, call);
  const name = settings.findLast(([key]) => key === `alias.${verb.text}`)?.[1] ?? verb.text;
  if (SERVES.test(name)) step.flag("unknown-host", verb, `git ${name}`);

  const reroutes = call.operands.find(({ text }) => REROUTING.test(text));
  if (name === "config" && reroutes && reroutes !== call.operands.at(-1))
    step.flag("unknown-host", reroutes);

  const set = urlsSet(name, call);
  // A later command in the line may use this remote, which is not in the config file yet.
  for (const url of set) reach(step, url, settings, false);
  const named = remotesUsed(name, call);
  if (!named) return set;
  if (!isWhole) step.flag("unknown-host", verb, `git ${name}`);

  const pushes = /push|send-pack/.test(name);
  if (pushes) sendHistory(step, verb);
  const urls = urlsOf(named, call, settings, pushes);
  for (const url of urls)
    reach(step, url, settings, pushes, call.value("--upload-pack --receive-pack --exec"));
  // A repository on a companion, or one that the line makes, has remotes that cannot be seen.
  if (urls.length === 0 && pushes) step.flagDespiteAllowList("remote-change", verb, "its remote");
  return [...set, ...named].filter(({ text }) => parseLocation(text) !== "local");
}

function settingsOf(
  step: Step,
  git: Call,
  call: Call,
): { settings: GitSetting[]; isWhole: boolean } {
  const home = step.analysis.bounds.workspace;
  const top = repositoryTop(step);
  const folder = git.value("--git-dir")?.text ?? (top && child(top, ".git"));
  const files = [child(home, ".config/git/config"), child(home, ".gitconfig")];
  if (folder && call.program.text !== "clone") files.push(child(folder, "config"));
  if (top && call.program.text !== "clone") files.push(child(top, ".gitmodules"));
  const texts = files.map((file) => settingsText(step, file));
  const given = [...git.values("-c"), ...call.values("-c --config")].map(({ text }) => {
    const [key = "", ...value] = text.split("=");
    return gitSetting(key, value.join("="));
  });
  const settings = [...texts.flatMap((text) => parseGitConfig(text ?? "")), ...given];
  const isPartial = settings.some(([key]) => /^include|^core\.gitproxy$/.test(key));
  return {
    settings,
    isWhole: !isPartial && !texts.includes(undefined) && !git.has("--config-env"),
  };
}

/** The URLs that a command writes into the repository's settings. */
function urlsSet(name: string, { operands }: Call): Field[] {
  const [first, second] = operands;
  if (name === "remote" && /^(?:add|set-url)$/.test(first?.text ?? "")) return operands.slice(2, 3);
  if (name === "submodule" && first?.text === "add") return second ? [second] : [];
  if (name !== "config") return [];
  return operands.flatMap((word, index) => {
    const [key] = gitSetting(word.text, "");
    const [, base] = /^url\.(.*)\.(?:push)?insteadof$/.exec(key) ?? [];
    if (base) return { ...word, text: base };
    return REMOTE_URL.test(key) || key.endsWith(".proxy") ? (operands[index + 1] ?? []) : [];
  });
}

/** The remotes that a command names: none for the usual one, and undefined if it uses none. */
function remotesUsed(name: string, call: Call): Field[] | undefined {
  const { operands } = call;
  const verb = operands[0]?.text ?? "";
  const extra = call.values("--repo --remote --bundle-uri");
  if (CONNECTS.test(name))
    return [...operands.slice(0, call.has("--multiple") ? undefined : 1), ...extra];
  if (name === "archive" && extra.length > 0) return extra;
  if (name === "remote" && /^(?:update|show|prune)$/.test(verb)) return operands.slice(1);
  return name === "submodule" && verb === "update" ? [] : undefined;
}

function urlsOf(named: Field[], call: Call, settings: GitSetting[], pushes: boolean): Field[] {
  const values = (test: (key: string) => boolean): Field[] =>
    settings.flatMap(([key, value]) => (test(key) ? call.implied(value) : []));
  const resolve = (remote: Field): Field[] => {
    const pushUrls = pushes ? values((key) => key === `remote.${remote.text}.pushurl`) : [];
    return pushUrls.length > 0 ? pushUrls : values((key) => key === `remote.${remote.text}.url`);
  };
  const usesAll =
    (call.has("--all") && !pushes) ||
    call.has("--recurse-submodules") ||
    (/^(?:remote|submodule)$/.test(call.program.text) && named.length === 0);
  const all = usesAll ? values((key) => REMOTE_URL.test(key)) : [];
  // Which branch is checked out is not known, so the remote of each one counts.
  const usual = values((key) => /^(?:branch\..*\.(?:push)?remote|remote\.pushdefault)$/.test(key));
  const remotes = named.length > 0 ? named : [...usual, call.implied("origin")];
  const urls = remotes.flatMap((remote) => {
    const found = resolve(remote);
    return found.length > 0 || /^[\w-]+$/.test(remote.text) ? found : remote;
  });
  return [...all, ...urls];
}

function reach(
  step: Step,
  url: Field,
  settings: GitSetting[],
  pushes: boolean,
  program?: Field,
): void {
  const text = rewritten(url.text, settings, pushes);
  if (/^file:\/\//.test(text)) return;
  const address = /^[\w+.-]+::/.test(text) ? "unclear" : parseLocation(text);
  if (address === "local") return;
  if (address === "unclear") {
    step.flag("unknown-host", url);
    return;
  }
  if (address.scheme && !address.scheme.includes("ssh")) {
    const proxies = settings.filter(([key, value]) => key.endsWith(".proxy") && value !== "");
    for (const [, proxy] of proxies) findUrlHost(step, { ...url, text: proxy });
    const machine = connect(step, { ...url, text: address.host });
    if (pushes) changeOver(step, url, machine);
    return;
  }
  const command =
    step.shell.variables.get("GIT_SSH_COMMAND")?.items[0] ??
    settings.findLast(([key]) => key === "core.sshcommand")?.[1];
  const options = optionsOfCommand(step, command ? { ...url, text: command } : undefined);
  const login = logIn(step, url, address, options);
  if (!login) return;
  visit(step, login, (there) => {
    if (program) there.spawnShell(program);
    if (pushes) there.record({ kind: "execute" });
  });
}

/** A URL after the longest `insteadOf` that fits it. */
function rewritten(url: string, settings: GitSetting[], pushes: boolean): string {
  const rules = settings.flatMap(([key, prefix]) => {
    const [, base, push] = /^url\.(.*)\.(push)?insteadof$/.exec(key) ?? [];
    const fits = base !== undefined && url.startsWith(prefix) && (pushes || !push);
    return fits
      ? { text: base + url.slice(prefix.length), rank: prefix.length + (push ? url.length : 0) }
      : [];
  });
  return rules.sort((a, b) => b.rank - a.rank)[0]?.text ?? url;
}
