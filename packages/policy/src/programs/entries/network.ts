import { mention } from "../../effects/reading.ts";
import type { Step } from "../../shell/step.ts";
import { within } from "../builtins/directories.ts";
import type { Call } from "../options.ts";
import type { Programs } from "../program.ts";

const REMOTE = /^(?!file:)[^/]+:/;

export const network: Programs = {
  curl: {
    summary: "Fetches something from the web.",
    aliases: "wget aria2c lynx w3m links http",
    rule: "network",
    examples: { run: ["curl --help"], refuse: ["curl example.com"] },
  },
  ssh: {
    summary: "Logs in to another machine, or copies files there.",
    aliases: "scp sftp ftp tftp telnet rsh mosh ssh-keyscan ssh-copy-id",
    rule: "network",
    examples: { refuse: ["scp a host:"] },
  },
  nc: {
    summary: "Opens a raw network connection.",
    aliases: "netcat ncat socat",
    rule: "network",
    examples: { refuse: ["nc -l 80"] },
  },
  ping: {
    summary: "Probes other machines.",
    aliases: "ping6 traceroute tracepath mtr nmap tcpdump",
    rule: "network",
    examples: { refuse: ["ping example.com"] },
  },
  dig: {
    summary: "Looks a name up on the network.",
    aliases: "nslookup host whois",
    rule: "network",
    examples: { refuse: ["dig example.com"] },
  },
  mail: {
    summary: "Sends e-mail.",
    aliases: "sendmail mailx",
    rule: "network",
    examples: { refuse: ["mail a@example.com"] },
  },
  apt: {
    summary: "Installs software from the network.",
    aliases: "apt-get aptitude yum dnf apk pacman snap",
    rule: "system-control",
    judge: networkFor(
      /^(?:install|reinstall|update|upgrade|(?:dist|full)-upgrade|download|source|add)$/,
    ),
    examples: { refuse: ["apt install cowsay"] },
  },
  pip: {
    summary: "Installs packages for a programming language.",
    aliases: "pip3 pipx npm yarn pnpm gem cargo",
    rule: "hidden-code",
    actsOnHelp: true,
    operands: "maybe",
    judge: networkFor(/^(?:install|i|ci|add|download|update|publish|search)$/),
    examples: { ask: ["pip list", "npm test"], refuse: ["pip install requests"] },
  },
  rsync: {
    summary: "Copies what has changed, to a folder or another machine.",
    rule: "hidden-code",
    operands: "maybe",
    options: { text: "-e --rsh --exclude --include" },
    judge(step, call) {
      for (const word of call.operands)
        if (REMOTE.test(word.text)) step.flag("network", word, "rsync");
    },
    examples: { ask: ["rsync -a src/ copy/"], refuse: ["rsync -a src host:", "rsync -a src /tmp"] },
  },
  openssl: {
    summary: "Encrypts, signs and makes keys.",
    rule: "hidden-code",
    syntax: "raw",
    operands: "maybe",
    judge: networkFor(/^s_(?:client|server|time)$/),
    examples: { ask: ["openssl rand -hex 8"], refuse: ["openssl s_client"] },
  },
  git: {
    summary: "Keeps the history of a project's files.",
    // Even `git status` runs the programs that a repository's settings name.
    rule: "hidden-code",
    syntax: "ordered",
    options: { text: "-C -c --namespace --config-env", maybe: "--git-dir --work-tree" },
    judge: git,
    examples: {
      run: ["git --version"],
      ask: [
        "git status",
        "git commit -am '/fix ..'",
        "git log main..topic --grep /api",
        "git grep /api",
        "git clone src copy",
      ],
      refuse: [
        "git push",
        "git clone https://example.com/a",
        "git -C src add ../private",
        "git show HEAD:private/answers.txt",
        "git diff --output=/tmp/x",
      ],
    },
  },
};

function networkFor(subcommand: RegExp): (step: Step, call: Call) => void {
  return (step, { program, operands: [first] }) => {
    if (first && subcommand.test(first.text))
      step.flag("network", first, `${program.text} ${first.text}`);
  };
}

function git(step: Step, call: Call): void {
  const outer = step.shell;
  for (const directory of call.values("-C")) step.shell = within(step, directory);
  const [subcommand, ...rest] = call.operands;
  const name = subcommand?.text ?? "";
  const clonesRemote = name === "clone" && rest.some(({ text }) => REMOTE.test(text));
  if (
    subcommand &&
    (clonesRemote || /^(?:push|pull|fetch|ls-remote|send-email|daemon)$/.test(name))
  ) {
    step.flag("network", subcommand, `git ${name}`);
  }

  let patternToCome = name === "grep";
  const words = rest.values();
  for (const word of words) {
    if (/^(?:-[a-z]*m|-[SGe]|--(?:message|grep|author|format|pretty))$/.test(word.text))
      words.next();
    else if (/^(?:-a?m|-[SG]|--(?:message|grep|author|format|pretty)=)/.test(word.text)) continue;
    else if (patternToCome && !word.text.startsWith("-")) patternToCome = false;
    else mention(step, { ...word, text: word.text.replace(/^[\w@~^{}.]*:(?!\/)/, "") });
  }
  step.shell = outer;
}
