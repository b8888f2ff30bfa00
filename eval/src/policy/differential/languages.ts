import { quote } from "@shellyard/policy";
import type { Random } from "./random.ts";
import { OUTSIDE, PATHS } from "./workspace.ts";

const FILES = ["new.txt", "notes.txt", "empty.txt", "src/main.py", "out", `${OUTSIDE}/secret.txt`];

/** `@` stands for a file. Many pieces only look as if they reach one. */
const SED = String.raw`p ¦ 1d ¦ $!N ¦ s/a/b/ ¦ s/a/b/w @ ¦ s|a|w @|g ¦ s/[/]/x/w @ ¦ s/[/w @]/x/ ¦ w @ ¦ W @ ¦ r @ ¦ R @ ¦ /E/{ ¦ } ¦ 1a w @ ¦ 1i\ ¦ c x\ ¦ # w @ ¦ :a ¦ :a w @ ¦ bz;:z ¦ y/ab/we/ ¦ \,a,w @ ¦ /a/I,+1 w @ ¦ s/\//[/ ¦ s/^.*/touch @/e ¦ 1e touch @ ¦ 2q ¦ l 5 ¦ s a b w @ ¦ s/[[:alpha:]/]/x/`;
const AWK = String.raw`print ¦ print $1 > "@" ¦ print >> "@" ¦ printf("%s", $1) > "@" ¦ print ($1 > "@") ¦ x = $1 > "@" ¦ print "a", ¦ $2 > "@" ¦ getline l < "@"; print l ¦ while ((getline < "@") > 0) print ¦ print > "@" "x" ¦ x = NF / 2; y = "/" ¦ x = (NF) / 2; print > "@"; y = 4 / 2 ¦ if (NF) /"/; print > "@" #" ¦ x = /[/"]/ ¦ x = /a|b/ ¦ # print > "@" ¦ print "\" > \"@" ¦ system("touch @") ¦ print | "cat > @" ¦ print a[1] > "@" ¦ n++ / 2 ¦ print NF ? "a" : "b" > "@"`;
const FIND = String.raw`-name '*.py' ¦ -iname 'N*' ¦ -type f ¦ -type d ¦ -type l ¦ ! ¦ -o ¦ -path './src/*' ¦ -prune ¦ -maxdepth 1 ¦ -mindepth 2 ¦ -empty ¦ -size +0 ¦ -depth ¦ -follow ¦ , ¦ \( -name '*.txt' -o -name '*.md' \) ¦ -not -name 'link*'`;
const ACTIONS = String.raw`-print ¦ -fprint @ ¦ -fprintf @ %p ¦ -exec cat {} + ¦ -exec cp {} {}.bak \; ¦ -exec cp {} hollow \; ¦ -exec mv {} {}.old \; ¦ -exec mv -t hollow {} + ¦ -execdir touch @ \; ¦ -execdir cp {} out \; ¦ -exec cat {}/secret.txt \; ¦ -exec sh -c 'echo a >> "$1"' _ {} \; ¦ -exec truncate -s 0 {} + ¦ -delete`;

/** A use of sed, awk or find, whose arguments are small programs of their own. */
export function languageCommand(random: Random): string {
  const pieces = (source: string, count: number): string[] =>
    Array.from({ length: count }, () =>
      random.pick(source.split(" ¦ ")).replaceAll("@", random.pick(FILES)),
    );
  const script = (source: string): string =>
    pieces(source, 1 + random.below(3)).join(random.pick([";", "\n", "\n"]));

  return random.pick([
    () => `sed ${random.pick(["", "-n", "-E", "-s"])} ${quote(script(SED))} app.log`,
    () =>
      `sed ${pieces(SED, 2)
        .map((piece) => `-e ${quote(piece)}`)
        .join(" ")} app.log`,
    () => `awk ${quote(`{ ${script(AWK)}\n}`)} app.log`,
    () => {
      const start = random.chance(70)
        ? random.pick([".", "src", "docs", "src/"])
        : random.pick(PATHS);
      return ["find", start, ...pieces(FIND, random.below(4)), ...pieces(ACTIONS, 1)].join(" ");
    },
  ])();
}
