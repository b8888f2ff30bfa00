/** The verbs and targets of `systemctl` that stop the machine. */
export const STOPS_THE_SYSTEM =
  /^(?:poweroff|reboot|halt|kexec|suspend|hibernate|emergency|rescue|soft-reboot)(?:\.target)?$/;
