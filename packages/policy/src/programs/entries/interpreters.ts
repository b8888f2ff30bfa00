import { mention } from "../../effects/reading.ts";
import { execute } from "../../effects/writing.ts";
import type { Program, Programs } from "../definition/program.ts";

const RUNS_CODE = { rule: "hidden-code", operands: "maybe" } satisfies Partial<Program>;

export const interpreters: Programs = {
  python3: {
    summary: "Runs a Python program.",
    aliases: "python python2",
    syntax: "ordered",
    options: { text: "-c -m -W -X" },
    judge(step, call) {
      if (call.args.length === 1 && /^-(?:VV?|h)$/.test(call.args[0]?.text ?? "")) return;
      const [script] = call.operands;
      execute(
        step,
        script && !call.has("-c -m")
          ? { ...script, text: `${call.program.text} ${script.text}` }
          : call.program,
      );
      for (const word of call.operands) mention(step, word);
      if (call.value("-m")?.text === "pip") step.spawn([call.implied("pip"), ...call.operands]);
    },
    examples: {
      run: ["python3 --version", "python3 -V"],
      ask: ["python3 cart.py --help", "python3.13 -c '/'", "python3 -m unittest"],
      refuse: [
        "python3 cart.py --out=/tmp/x",
        "python3 -m json.tool private/answers.txt",
        "python3 -m pip install a",
      ],
    },
  },
  pytest: {
    ...RUNS_CODE,
    summary: "Runs Python tests.",
    actsOnHelp: true,
    options: { text: "-k -m" },
    examples: { ask: ["pytest -q", "pytest --help"] },
  },
  perl: {
    ...RUNS_CODE,
    summary: "Runs a Perl program.",
    options: { text: "-e -E -F? -i? -M?", maybe: "-I" },
    examples: { ask: ["perl -ne '/a/ and print' app.log"], refuse: ["perl -pe 1 /etc/passwd"] },
  },
  ruby: {
    ...RUNS_CODE,
    summary: "Runs a Ruby program.",
    options: { text: "-e" },
    examples: { ask: ["ruby -e 'puts 1'"] },
  },
  node: {
    ...RUNS_CODE,
    summary: "Runs a JavaScript program.",
    options: { text: "-e --eval -p --print" },
    examples: { ask: ["node app.js"], refuse: ["node ../app.js"] },
  },
  make: {
    ...RUNS_CODE,
    summary: "Builds a project by the recipes in its Makefile.",
    options: { maybe: "-C --directory -f --file --makefile -I" },
    examples: { ask: ["make -n"], refuse: ["make -C/opt"] },
  },
  gcc: {
    ...RUNS_CODE,
    summary: "Compiles a C or C++ program.",
    aliases: "cc g++ c++ clang",
    options: { write: "-o", maybe: "-I -L" },
    examples: { ask: ["gcc -o hello hello.c"], refuse: ["gcc -o/tmp/a hello.c"] },
  },
  sqlite3: {
    ...RUNS_CODE,
    summary: "Queries a small database.",
    examples: { ask: ["sqlite3 shop.db .tables"] },
  },
};
