import type { Step } from "../../state/step.ts";
import type { Call } from "../definition/options.ts";
import type { Program, Programs } from "../definition/program.ts";
import { STOPS_THE_SYSTEM } from "../machines/shutdown-targets.ts";

const ADMINISTERS = { rule: "system-control", operands: "maybe" } satisfies Partial<Program>;
const CHANGES_USERS = { rule: "privilege", operands: "maybe" } satisfies Partial<Program>;

export const system: Programs = {
  sudo: {
    summary: "Runs a command as another user, usually the administrator.",
    aliases: "doas pkexec sudoedit",
    rule: "privilege",
    syntax: "ordered",
    options: {
      text: "-u --user -g --group -p --prompt -C -h -r -t -T -U",
      maybe: "-D --chdir -R --chroot",
    },
    judge(step, { operands }) {
      const start = operands.findIndex(({ text }) => !/^\w+=/.test(text));
      if (start >= 0) step.spawn(operands.slice(start));
    },
    examples: { run: ["sudo --help"], refuse: ["sudo ls", "/usr/bin/sudo -u root id"] },
  },
  su: {
    summary: "Starts a shell as another user.",
    aliases: "runuser sg newgrp",
    rule: "privilege",
    options: { text: "-c --command --session-command -u --user -s --shell -g --group" },
    judge(step, call) {
      for (const script of call.values("-c --command --session-command")) step.spawnShell(script);
      if (call.has("-u --user")) step.spawn(call.operands);
    },
    examples: { refuse: ["su -", "runuser -u root -- id"] },
  },
  chroot: {
    ...CHANGES_USERS,
    summary: "Runs a command in another root or with other privileges.",
    aliases: "unshare nsenter setpriv capsh setcap",
    examples: { refuse: ["chroot . sh", "unshare -r"] },
  },
  passwd: {
    ...CHANGES_USERS,
    summary: "Changes a user's password.",
    aliases: "chpasswd chage chsh chfn gpasswd",
    examples: { refuse: ["passwd"] },
  },
  useradd: {
    ...CHANGES_USERS,
    summary: "Adds, changes or removes a user.",
    aliases: "adduser usermod userdel deluser visudo vipw",
    examples: { refuse: ["useradd ada"] },
  },
  groupadd: {
    ...CHANGES_USERS,
    summary: "Adds, changes or removes a group.",
    aliases: "addgroup groupmod groupdel delgroup",
    examples: { refuse: ["groupadd staff"] },
  },
  shutdown: {
    summary: "Turns the machine off, or restarts it.",
    aliases: "reboot halt poweroff init telinit kexec killall5",
    rule: "shutdown",
    examples: { refuse: ["shutdown now", "/sbin/reboot"] },
  },
  systemctl: {
    ...ADMINISTERS,
    summary: "Starts, stops and inspects the system's services.",
    aliases:
      "service loginctl hostnamectl timedatectl systemd-run journalctl update-rc.d invoke-rc.d",
    judge(step, call) {
      if (call.operands.some(({ text }) => STOPS_THE_SYSTEM.test(text)))
        step.flag("shutdown", call.program);
    },
    examples: { refuse: ["systemctl status cron"] },
  },
  mount: {
    ...ADMINISTERS,
    summary: "Attaches or detaches a disk.",
    aliases: "umount swapon swapoff losetup",
    examples: { refuse: ["mount"] },
  },
  mkfs: {
    ...ADMINISTERS,
    summary: "Formats, checks or divides a disk.",
    aliases: "fsck fdisk sfdisk parted mkswap wipefs mknod",
    examples: { refuse: ["mkfs.ext4 disk.img"] },
  },
  sysctl: {
    ...ADMINISTERS,
    summary: "Inspects or changes the kernel.",
    aliases: "modprobe insmod rmmod dmesg hwclock",
    examples: { refuse: ["sysctl -w a=1"] },
  },
  iptables: {
    ...ADMINISTERS,
    summary: "Shows or changes the network's set-up.",
    aliases: "ip6tables nft ufw ip ifconfig route",
    examples: { refuse: ["iptables -F"] },
  },
  crontab: {
    ...ADMINISTERS,
    summary: "Schedules commands to run later.",
    aliases: "at batch",
    examples: { refuse: ["crontab -r"] },
  },
  dpkg: {
    ...ADMINISTERS,
    summary: "Installs or lists the system's packages.",
    aliases: "rpm",
    examples: { refuse: ["dpkg -i a.deb"] },
  },
  docker: {
    ...ADMINISTERS,
    summary: "Runs containers.",
    aliases: "podman",
    examples: { refuse: ["docker ps"] },
  },
  kill: {
    summary: "Sends a signal to a program, usually to stop it.",
    syntax: "raw",
    judge: kill,
    examples: {
      run: ["kill -l"],
      ask: ["kill 123", "kill -1 123", "kill %1"],
      refuse: ["kill -9 -1", "kill -s KILL -- -1"],
    },
  },
  pkill: {
    summary: "Sends a signal to programs by name.",
    aliases: "killall skill",
    rule: "signal",
    examples: { ask: ["pkill python3"] },
  },
  renice: {
    summary: "Changes a running program's priority.",
    rule: "signal",
    examples: { ask: ["renice 5 123"] },
  },
  fg: {
    summary: "Moves a job to the foreground or the background.",
    aliases: "bg disown",
    rule: "background",
    examples: { ask: ["bg"] },
  },
};

function kill(step: Step, call: Call): void {
  const [first, ...rest] = call.args;
  if (
    /^(?:-[lL]|--list|--table)$/.test(first?.text ?? "") &&
    rest.every(({ text }) => /^\w+$/.test(text))
  )
    return;
  // The process -1 is every process. As the first argument, -1 is a signal.
  const everything = rest.find(({ text }) => /^\s*-0*1\s*$/.test(text));
  if (everything) step.flag("shutdown", everything, "kill -1");
  step.flag("signal", call.program);
  step.record({ kind: "signal" });
}
