import { connect, exchangeData, findHost } from "../../machines/connecting.ts";
import type { Step } from "../../state/step.ts";
import type { Call } from "../definition/options.ts";
import type { MachinePrograms } from "../definition/program.ts";

const RECORD_TYPE = /^(?:A|AAAA|ANY|CNAME|IN|MX|NS|PTR|SOA|SRV|TXT)$/i;

export const probes: MachinePrograms = {
  ping: {
    aliases: "ping6 ping4 traceroute tracepath",
    strict: true,
    flags: "-4 -6 -D -n -O -q -v",
    options: { text: "-c -i -m -s -t -w -W" },
    judge: connectToEach,
    examples: {
      run: ["ping -c 1 server"],
      ask: ["ping -f server"],
      refuse: ["ping 8.8.8.8", "ping example.com server"],
    },
  },
  "ssh-keyscan": {
    strict: true,
    flags: "-4 -6 -H -q -v",
    options: { text: "-p -t -T -f" },
    triggers: { "unknown-host": "-f" },
    judge: connectToEach,
    examples: { run: ["ssh-keyscan -t ed25519 server"], refuse: ["ssh-keyscan server,other"] },
  },
  dig: {
    aliases: "host nslookup",
    strict: true,
    flags: "-4 -6 -a -v",
    options: { text: "-t -p -f -x -q" },
    triggers: { "unknown-host": "-f -x -q" },
    judge(step, { operands, program }) {
      const names = operands.filter(({ text }) => !text.startsWith("+") && !RECORD_TYPE.test(text));
      if (names.length === 0) step.flag("unknown-host", program);
      for (const word of names) findHost(step, { ...word, text: word.text.replace(/^@/, "") });
    },
    examples: {
      run: ["dig +short server A"],
      refuse: ["dig @1.1.1.1 server", "nslookup example.com"],
    },
  },
  nc: {
    aliases: "netcat ncat telnet",
    strict: true,
    flags: "-4 -6 -C -d -k -N -n -u -v -z",
    options: { text: "-i -p -q -w -x -X --proxy", code: "-e -c --exec --sh-exec" },
    triggers: { listens: "-l --listen", "unknown-host": "-x --proxy -U" },
    judge(step, call) {
      const [host] = call.operands;
      if (call.has("-l --listen"))
        exchangeData(
          step,
          call.program,
          step.analysis.visit?.machine ?? step.analysis.machines?.own,
        );
      else if (!host) step.flag("unknown-host", call.program);
      else if (call.has("-z")) connect(step, host);
      else exchangeData(step, host, connect(step, host));
    },
    examples: {
      run: ["nc -zv server 22"],
      ask: ["nc server 80 < notes.txt", "nc -l 9000"],
      refuse: ["nc example.com 80", "nc -x other:1080 server 80", "tar c . | nc server 9000"],
    },
  },
};

function connectToEach(step: Step, call: Call): void {
  for (const host of call.operands) connect(step, host);
}
