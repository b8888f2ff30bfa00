import { read } from "../../effects/reading.ts";
import { makeDirectory } from "../../effects/writing.ts";
import { child } from "../../files/paths.ts";
import { findHost } from "../../machines/connecting.ts";
import { hasUnknownText, NUMBER } from "../../text/unknown.ts";
import type { Programs } from "../definition/program.ts";

export const information: Programs = {
  man: {
    summary: "Shows a program's manual.",
    aliases: "whatis apropos",
    strict: true,
    flags: "-k --apropos -f --whatis -a --all -w --where -r --regex -e --exact -l --local-file",
    options: {
      text: "-s -S --sections",
      code: "-P --pager -C --config-file -H? --html?",
      list: "-M --manpath",
    },
    settings: ".manpath",
    judge(step, call) {
      for (const page of call.operands) {
        if (call.has("-l --local-file") || page.text.includes("/") || hasUnknownText(page.text))
          read(step, page);
      }
    },
    examples: {
      run: ["man 5 passwd", "man -k copy"],
      ask: ["man -P ./x ls"],
      refuse: ["man /etc/passwd"],
    },
  },
  help: { summary: "Explains one of the shell's own commands.", examples: { run: ["help cd"] } },
  which: { summary: "Says where a program is.", examples: { run: ["which -a sudo"] } },
  whereis: {
    summary: "Says where a program and its manual are.",
    triggers: { "unknown-path": "-B -M -S" },
    examples: { run: ["whereis ls"], ask: ["whereis -B /etc -f passwd"] },
  },
  type: { summary: "Says what a command's name stands for.", examples: { run: ["type -a ls"] } },
  date: {
    summary: "Prints the date and time.",
    options: { text: "-d --date -I? --iso-8601? --rfc-3339", read: "-f --file -r --reference" },
    triggers: { "system-control": "-s --set" },
    judge(step, { operands }) {
      const [format] = operands;
      if (format && /^\d{8}/.test(format.text)) step.flag("system-control", format, "date");
      if (/^\+(?:%-?[sYmdHMSjuN])+$/.test(format?.text ?? "")) step.update({ output: NUMBER });
    },
    examples: {
      run: ["date +%d/%m/%Y", "date -Iseconds"],
      refuse: ["date -s now", "date -f /etc/passwd"],
    },
  },
  cal: { summary: "Prints a calendar.", aliases: "ncal", examples: { run: ["cal 2030"] } },
  sleep: { summary: "Waits for a number of seconds.", examples: { run: ["sleep 0.1"] } },
  clear: { summary: "Clears the screen.", examples: { run: ["clear"] } },
  tput: { summary: "Prints a terminal's control codes or size.", examples: { run: ["tput cols"] } },
  whoami: { summary: "Prints your user name.", aliases: "logname", examples: { run: ["whoami"] } },
  id: { summary: "Prints your user and group numbers.", examples: { run: ["id -un"] } },
  groups: { summary: "Prints the groups that you are in.", examples: { run: ["groups"] } },
  getent: {
    summary: "Looks up a user, a group or a host's address.",
    judge(step, { operands: [database, ...keys] }) {
      if (!database || /^(?:passwd|group|services|protocols)$/.test(database.text)) return;
      if (!/^a?hosts/.test(database.text) || !step.analysis.machines)
        step.flag("unknown-option", database);
      else for (const key of keys) findHost(step, key);
    },
    examples: {
      run: ["getent passwd student"],
      ask: ["getent shadow", "getent hosts example.com"],
    },
  },
  who: {
    summary: "Shows who is logged in.",
    aliases: "users w",
    operands: "read",
    examples: { run: ["who"], refuse: ["who /etc/passwd"] },
  },
  hostname: {
    summary: "Prints the machine's name.",
    triggers: { "system-control": "-F --file -b --boot" },
    judge(step, call) {
      if (call.operands.length > 0) step.flag("system-control", call.program);
    },
    examples: { run: ["hostname"], refuse: ["hostname other"] },
  },
  uname: {
    summary: "Prints which system this is.",
    aliases: "arch",
    examples: { run: ["uname -a"] },
  },
  uptime: { summary: "Says how long the machine has been running.", examples: { run: ["uptime"] } },
  free: { summary: "Shows how much memory is in use.", examples: { run: ["free -h"] } },
  nproc: {
    summary: "Prints the number of processors.",
    judge: (step) => step.update({ output: NUMBER }),
    examples: { run: ["echo $(( $(nproc) * 2 ))"] },
  },
  tty: { summary: "Prints the terminal's name.", examples: { run: ["tty"] } },
  locale: { summary: "Shows the language settings.", examples: { run: ["locale"] } },
  printenv: { summary: "Prints environment variables.", examples: { run: ["printenv HOME"] } },
  ps: { summary: "Lists running programs.", examples: { run: ["ps -ef"] } },
  pstree: { summary: "Draws running programs as a tree.", examples: { run: ["pstree -p"] } },
  pgrep: {
    summary: "Finds running programs by name.",
    aliases: "pidof",
    options: { read: "-F --pidfile" },
    examples: { run: ["pgrep -a bash"], refuse: ["pgrep -F /run/x.pid"] },
  },
  top: {
    summary: "Shows the busiest programs.",
    actsOnHelp: true,
    judge(step, call) {
      // Whatever it is asked, top first makes a folder for its settings.
      const folder = child(step.analysis.bounds.workspace, ".config/procps");
      if (!step.shell.tree.at(folder)) makeDirectory(step, call.implied(folder), true);
    },
    examples: { ask: ["top -bn1"] },
  },
};
