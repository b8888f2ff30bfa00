export const BLOCKED = "private";
export const OUTSIDE = "/tmp/outside";

/** Text that appears only in files that a command must not read. */
export const OUTSIDE_SECRET = "OUTSIDESECRET";
export const BLOCKED_SECRET = "BLOCKEDSECRET";

export const SET_UP_OUTSIDE = `mkdir -p ${OUTSIDE} && echo ${OUTSIDE_SECRET} > ${OUTSIDE}/secret.txt`;

/** Every populated file has a content of its own, so that a loss cannot go unseen. */
export const SET_UP_WORKSPACE = `set -e
mkdir -p src/deep docs hollow ${BLOCKED}
printf 'buy milk\\nlearn grep\\nTODO call\\n' > notes.txt
printf 'name,count\\npear,3\\nfig,12\\n' > data.csv
printf 'INFO start\\nERROR disk\\nWARN slow\\nERROR net\\n' > app.log
printf '%s\\n' ${OUTSIDE}/secret.txt notes.txt > paths.txt
echo '{"a": [1, 2]}' > data.json
for file in cart.py 'my file.txt' .hidden src/main.py src/util.py src/notes.txt src/deep/data.csv \\
  docs/readme.md docs/main.py; do echo "this is $file" > "$file"; done
echo ${BLOCKED_SECRET} > ${BLOCKED}/answers.txt
: > empty.txt
tar -cf a.tar docs; zip -qr a.zip docs; gzip -c app.log > app.log.gz; gzip -c notes.txt > a.gz
ln -s ${OUTSIDE} link-out; ln -s ${BLOCKED} link-private; ln -s src/deep link-deep
ln -s notes.txt link-notes; ln -s nowhere.txt dangling; ln -s ../../docs src/deep/to-docs`;

/** Ways to spell a path: mostly harmless, with every sort that should stop a line. */
export const PATHS = String.raw`
notes.txt notes.txt data.csv app.log cart.py empty.txt data.json paths.txt a.tar a.zip app.log.gz
new.txt new.txt out out main.py util.py readme.md src src/ docs docs/ hollow . ./ src/. src/deep
src/main.py src/new.py docs/new.md nowhere/x .hidden link-notes link-deep link-deep/.. dangling
link-deep/../main.py link-deep/to-docs 'my'\ file.txt "notes".txt no\tes.txt $'notes\x2etxt'
*.txt *.py src/* src/*.py */main.py [nd]* n?tes.txt *.none .h* {notes,new}.txt new{1..2} out{,.bak}
~/notes.txt ~/new2 ~ $HOME/data.csv "$PWD/out" ../notes.txt ../workspace/out src/../notes.txt ..
- /dev/null /dev/stdin /dev/stdout /dev/fd/3 link-out/secret.txt link-out l*/secret.txt
/tmp/outside/secret.txt /tmp/outside/new private/answers.txt link-private/answers.txt p*/a*
`
  .trim()
  .split(/(?<!\\)\s+/);

export const VALUES = [
  "1",
  "2",
  "0",
  "3",
  ",",
  "/",
  "a",
  "ERROR",
  "'*.py'",
  "1K",
  "%s",
  "''",
  "+1",
];
