import type { Programs } from "../definition/program.ts";

export const debugging: Programs = {
  shellcheck: {
    summary: "Finds mistakes in a shell script, without running it.",
    operands: "read",
    strict: true,
    options: {
      text: "-s --shell -S --severity -f --format -e --exclude -i --include -o --enable -C? --color?",
    },
    examples: {
      run: ["shellcheck -S warning cart.py"],
      ask: ["shellcheck -x cart.py"],
      refuse: ["shellcheck /etc/profile"],
    },
  },
  gdb: {
    summary: "Runs a program step by step, to find out what goes wrong in it.",
    rule: "hidden-code",
    prepare: (args) =>
      args.map((word) =>
        /^-[a-z]{2}/.test(word.text) ? { ...word, text: `-${word.text}` } : word,
      ),
    operands: "maybe",
    options: { text: "--ex --iex --eval-command -p --pid", maybe: "-x --command -c --core" },
    judge(step, call) {
      for (const command of call.values("--ex --iex --eval-command")) {
        const [, text] = /^\s*(?:shell\s|!)(.*)/s.exec(command.text) ?? [];
        if (text) step.spawnShell({ ...command, text });
      }
    },
    examples: {
      ask: ["gdb -batch -ex run -ex bt ./a.out"],
      refuse: ["gdb -ex 'shell rm -rf src'", "gdb private/a.out"],
    },
  },
};
