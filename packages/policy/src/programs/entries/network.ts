import type { Step } from "../../state/step.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";

/** A path on another machine. */
export const REMOTE = /^(?!file:)[^/]+:/;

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
  ss: {
    summary: "Lists the ports that are open, and the connections to them.",
    aliases: "netstat",
    strict: true,
    flags:
      "-a --all -l --listening -n --numeric -p --processes -t --tcp -u --udp -x --unix -s --summary -e -i -o -H -4 -6",
    examples: { run: ["ss -tlnp"], ask: ["ss -K dst server"] },
  },
  "ssh-keygen": {
    summary: "Makes a pair of keys for logging in to other machines.",
    rule: "hidden-code",
    options: { text: "-t -b -C -N -P -F -R", maybe: "-f" },
    examples: {
      ask: ["ssh-keygen -t ed25519 -N '' -f key"],
      refuse: ["ssh-keygen -y -f private/key"],
    },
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
};

function networkFor(subcommand: RegExp): (step: Step, call: Call) => void {
  return (step, { program, operands: [first] }) => {
    if (first && subcommand.test(first.text))
      step.flag("network", first, `${program.text} ${first.text}`);
  };
}
