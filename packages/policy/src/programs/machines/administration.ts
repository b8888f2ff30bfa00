import { read, settingsText } from "../../effects/reading.ts";
import { execute, write } from "../../effects/writing.ts";
import { assign, withVariable } from "../../expansion/variables.ts";
import { elevate, hasSudo } from "../../machines/root.ts";
import type { Field, Step } from "../../state/step.ts";
import { within } from "../builtins/directories.ts";
import type { Call } from "../definition/options.ts";
import type { MachinePrograms } from "../definition/program.ts";
import { STOPS_THE_SYSTEM } from "./shutdown-targets.ts";

const UNIT_QUERY = /^(?:status|is-(?:active|enabled|failed)|list-[a-z-]+|show|cat)$/;
const IP_QUERY = /^(?:a|addr|address|l|link|r|route|n|neigh)(?: (?:show|list|get)(?: .*)?)?$/;

export const administration: MachinePrograms = {
  sudo: {
    strict: true,
    syntax: "ordered",
    flags:
      "-E --preserve-env -H --set-home -n --non-interactive -S --stdin -k -K -v --validate -l --list -i --login -s --shell -e --edit",
    options: { text: "-u --user -g --group -p --prompt -D --chdir -U" },
    triggers: { background: "-b --background" },
    judge: sudo,
    examples: {
      ask: ["sudo cat /etc/shadow", "sudo useradd ada", "echo a | sudo tee /etc/motd", "sudo -i"],
      refuse: [
        "sudo rm -rf /srv",
        "sudo reboot",
        "sudo curl example.com",
        "sudo echo a > /etc/motd",
      ],
    },
  },
  service: {
    flags: "--status-all",
    judge(step, call) {
      const [, verb] = call.operands;
      if (verb?.text !== "status" && (call.operands.length > 0 || !call.has("--status-all")))
        administer(step, call);
      for (const word of call.operands) if (word.text.includes("/")) execute(step, word);
    },
    examples: {
      run: ["service cron status", "service --status-all"],
      ask: ["sudo service nginx restart"],
      refuse: ["service cron stop"],
    },
  },
  systemctl: {
    strict: true,
    flags: "-a --all -l --full -q --quiet --now --no-pager --failed",
    options: { text: "-t --type --state -p --property -n --lines -H --host" },
    triggers: { "unknown-host": "-H --host" },
    judge(step, call) {
      const [verb] = call.operands;
      if (call.operands.some(({ text }) => STOPS_THE_SYSTEM.test(text)))
        step.flag("shutdown", call.program);
      if (verb && !UNIT_QUERY.test(verb.text)) administer(step, call);
    },
    examples: {
      run: ["systemctl status cron"],
      ask: ["sudo systemctl enable --now nginx"],
      refuse: ["systemctl stop cron", "sudo systemctl poweroff"],
    },
  },
  ip: {
    syntax: "raw",
    judge(step, call) {
      const isFormat = ({ text }: Field) => /^-(?:[46csjpod]|br|brief|color|json)$/.test(text);
      const words = call.args.filter((word) => !isFormat(word)).map(({ text }) => text);
      if (!IP_QUERY.test(words.join(" "))) administer(step, call);
    },
    examples: {
      run: ["ip a", "ip -br addr show eth0"],
      ask: ["sudo ip link set eth0 down"],
      refuse: ["ip route flush all"],
    },
  },
  crontab: {
    strict: true,
    flags: "-l -r -e -i",
    options: { text: "-u" },
    judge: crontab,
    examples: {
      run: ["ssh server crontab -l"],
      ask: ["crontab -l", "crontab -r", "echo '0 2 * * * ls' | crontab -"],
      refuse: ["echo '@daily rm -rf src' | crontab -"],
    },
  },
};

/** A change to the system: asked about under `sudo`, and without it as the profile says. */
export function administer(step: Step, call: Call): void {
  step.flag("system-control", call.program, step.invocation?.line);
  step.record({ kind: "execute" });
}

function sudo(step: Step, call: Call): void {
  const { context, shell } = step;
  if (hasSudo(step)) {
    elevate(step, call.program);
    step.context = { ...context, asRoot: true };
  } else step.flag("privilege", call.program);

  const user = call.value("-u --user")?.text ?? "root";
  const { owner, workspace } = step.analysis.bounds;
  const home = user === "root" ? "/root" : user === owner ? workspace : `/home/${user}`;
  step.shell = withVariable(shell, "HOME", { items: [home], exported: true });
  const isLogin = call.has("-i --login");
  step.shell = within(step, call.value("-D --chdir") ?? (isLogin ? call.implied(home) : undefined));

  const words = [...call.operands];
  for (let word = words[0]; word && /^\w+=/.test(word.text); word = words[0]) {
    const [name = "", ...value] = word.text.split("=");
    assign(step, { ...word, text: name }, [value.join("=")], true);
    words.shift();
  }
  const startsShell = isLogin || call.has("-s --shell");
  if (call.has("-e --edit")) for (const file of words) write(step, file);
  else if (words.length === 0 && startsShell) step.spawn([call.implied("bash")]);
  else if (!call.has("-l --list")) step.spawn(words);
  step.context = context;
  step.shell = { ...shell, tree: step.shell.tree };
}

function crontab(step: Step, call: Call): void {
  const onlyLists = call.has("-l") && !call.has("-r -e");
  // It is setgid, so that it can open the crontab files.
  if (!step.analysis.visit) elevate(step, call.program);
  if (onlyLists) return;
  step.flag("administers", call.program);
  step.record({ kind: "execute" });

  const [file] = call.operands;
  const isFile = file !== undefined && file.text !== "-";
  const table = isFile && read(step, file) ? settingsText(step, file.text) : step.context.input;
  const { shell } = step;
  step.shell = within(step, call.implied(step.analysis.bounds.workspace));
  for (const line of table?.split("\n") ?? []) {
    const [, job] = /^\s*(?:@\w+|[\d*]\S*(?:\s+\S+){4})\s+((?:\\.|[^%\\])*)/.exec(line) ?? [];
    if (job) step.spawnShell(call.implied(job));
  }
  // The jobs run later, so the rest of the line must not see their changes to files.
  step.shell = shell;
}
