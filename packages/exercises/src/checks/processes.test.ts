import { expect, test } from "vitest";
import { testHost } from "../fixture.ts";
import { exerciseFrom } from "../format/fixture.ts";
import { verify } from "../verifying/verify.ts";
import { judgeProcess } from "./processes.ts";

const host = await testHost(0);
const sandbox = await host.take();
await sandbox.run({
  command: `mkfifo quiet; printf '#!/bin/bash\\ncd /; read <>~/quiet\\n' >pump; chmod +x pump
    mkdir fake; cp pump fake/; cp /bin/cat fake/sleep; ln -s /bin/cat fake/bash
    ln -s quiet pump.log; cp /usr/lib/*/libm.so.6 own.so`,
});

const judge = (check, processes) =>
  judgeProcess(check, { values: new Map() }, { cwd: "/", processes }, async () => []);

/** Starts a command in the background, and judges once it has come to rest. */
async function passes(fields: string, command: string): Promise<boolean> {
  const [check] = exerciseFrom(`checks: [{name: C, ${fields}}]`).checks;
  const { output } = await sandbox.run({
    command: `(${command}) <>quiet &>/dev/null & echo $!
      until [[ $(</proc/$!/cmdline) != bash--norc* && $(</proc/$!/stat) == *") S "* ]]; do :; done 2>&-`,
    keepBackground: true,
  });
  const processes = (await sandbox.processes()).filter(({ pid }) => pid === Number(output));
  expect(processes).toHaveLength(1);
  return (await judge(check, processes)) === undefined;
}

const PUMP = 'process: "^\\\\S*sh \\\\S*pump pond$"';
const SLEEP = 'process: "sleep 300"';

test.each([
  [SLEEP, "exec sleep 300"],
  [SLEEP, "exec /bin/sleep 300"],
  [PUMP, "exec ./pump pond"],
  ["process: pump", "exec ./pump pump.log"],
  [`${PUMP}, program: pump`, "exec bash pump pond"],
  [`${PUMP}, program: pump`, "exec -a other bash ~/pump pond"],
  ['process: "^python3 -m pdb"', "exec python3 -m pdb /dev/stdin"],
])("%s counts `%s`", async (fields, command) => {
  expect(await passes(fields, command)).toBe(true);
});

test.each([
  [SLEEP, "exec -a 'sleep 300' cat"],
  [SLEEP, "exec -a 'sleep 300 /cat' cat"],
  [SLEEP, "cd fake; ln -sf ../quiet 300; exec -a sleep cat 300"],
  [SLEEP, "cd fake; ln -sf ../quiet 300; exec ./sleep 300"],
  [SLEEP, "exec sh -c 'read line' sleep 300"],
  [SLEEP, "exec python3 -c 'input()' sleep 300"],
  [SLEEP, `exec perl -e '$0 = "sleep 300"; <STDIN>'`],
  [SLEEP, "LD_PRELOAD=./own.so exec sleep 300"],
  ["process: pump", "exec cat pump.log"],
  ["process: ^.*pump", "exec cat pump.log"],
  [PUMP, "exec -a '/bin/bash ./pump pond' cat"],
  [PUMP, "exec -a '/bin/bash ./pump pond' bash"],
  [PUMP, "cd fake; ln -sf ../quiet pond; exec ./bash pump pond"],
  [`${PUMP}, program: pump`, "cd fake; exec ./pump pond"],
  [`${PUMP}, state: gone`, "exec -a harmless bash ./pump pond"],
])("%s is not passed by `%s`", async (fields, command) => {
  expect(await passes(fields, command)).toBe(false);
});

test.each([
  ["a child", 2, undefined],
  ["a grandchild", 3, undefined],
  ["a sibling", 1, "The process was not started in the right place."],
  [
    "the child of a program that only claims the name",
    4,
    "The process was not started in the right place.",
  ],
])("`under` judges %s", async (_, parent, finding) => {
  const [check] = exerciseFrom(`checks: [{name: C, ${SLEEP}, under: ^tmux}]`).checks;
  const processes = [
    { pid: 2, parent: 1, commandLine: "tmux new", truly: "tmux new" },
    { pid: 3, parent: 2, commandLine: "-bash", truly: "-bash" },
    { pid: 4, parent: 1, commandLine: "tmux new", truly: "/usr/bin/bash new" },
    { pid: 5, parent, commandLine: "sleep 300", truly: "sleep 300" },
  ].map(({ truly, ...process }) => ({
    ...process,
    state: "S",
    runs: { program: "/a", script: "", commandLine: truly },
  }));
  expect(await judge(check, processes)).toBe(finding);
});

test.each([
  ["a program", "pump", "./pump", "tail -f pump"],
  ["an argument", "pump", "tail -f pump", "exec -a pump sleep 99"],
  ["a title", "^keeper", "exec -a keeper sleep 99", "exec -a keeper tail -f pump"],
  [
    "the text after -c",
    "while true",
    "bash -c 'while true; do sleep 9; done'",
    "exec -a 'while true' sleep 99",
  ],
])("a pattern may mean %s, if the solution does", async (_, pattern, right, wrong) => {
  const started = (command) => `(${command}) & until pgrep -x 'sleep|tail'; do :; done`;
  const exercise = exerciseFrom(`checks: [{name: C, process: "${pattern}"}]`, {
    "files/pump": "#!/bin/bash\nsleep 99; echo",
    "solution.sh": `chmod +x pump; ${started(right)}`,
    "wrong/made-up.sh": started(wrong),
  });
  expect(await verify(host, exercise, { seeds: ["1"] })).toMatchObject({ problems: [] });
});
