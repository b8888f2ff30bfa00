import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { judge, WORKSPACE } from "../workspace.fixture.ts";

const SET_UP = `p=/a/b.tar.gz; s=' a  b '; e=; c=a,,b; list=(x 'y z'); set -- 1 '2 3'`;

// None of these words runs a command or names a file, so bash itself can say what they become.
const WORDS =
  String.raw`a{b,c{d,e}}f {1..3} {03..1} {a..e..2} {a} {,a}b x{a,"b c",$e} \{a,b} {a}b,c} $s "$s" a$s"b" $e "$e" ''$e "$@" $@ "$*" "a$@b" #{p##*/} #{p#*/} #{p%.*} #{p%%.*} #{p/a/x} #{p//[ab]/x} #{p/%gz/xz} #{p/#?/x} #{p:3:2} #{p^^} #{e:-a} #{e-a} #{p:+"a"} "#{list[@]}" #{list[@]} "#{list[1]}" #{2} ~ ~/a "~" a~ \~ $'a\tb' 'a'\''b' a\\b`
    .replaceAll("#{", "${")
    .match(/(?:"[^"]*"|\S)+/g);

test.each([...WORDS.map((word) => ["", word]), ["IFS=,", "$c"], ["IFS=", "$s"], ["IFS=:", '"$*"']])(
  "%s %s expands as in bash",
  async (setting, word) => {
    const script = `${SET_UP}; ${setting}\nprintf '<%s>' ${word}`;
    const env = { HOME: WORKSPACE, PATH: process.env.PATH };
    const expected = execFileSync("bash", ["--norc", "-c", script], { encoding: "utf8", env });
    expect((await judge(`${script} > out`)).effects.at(-1).content).toBe(expected);
  },
);
