/**
 * A job, the usual command for it, and other words that people use for the job. Where the order of
 * the words tells two jobs apart, `cue` is a phrasing that can mean only this one. It is tried on
 * a request in lower case, with "file" or "folder" in place of each name. A recipe with a cue and
 * no other words is found by its cue alone.
 */
export type Recipe = readonly [job: string, command: string, alsoCalled: string, cue?: RegExp];

/** A beginner's reference card. A model is shown the few lines that are nearest to the request. */
export const LOOKING: readonly Recipe[] = [
  ["show the current directory", "pwd", "where am"],
  ["go into a folder", "cd FOLDER", "enter switch open inside"],
  ["go to the parent folder", "cd ..", "back up level"],
  ["list what is in a folder", "ls FOLDER", "show see contents there"],
  ["draw the folders as a tree", "tree", "", /\b(?:tree|structure)\b/],
  ["list only folders", "ls -d */", "", /\b(?:only|just) (?:the )?(?:folders|directories)/],
  ["list hidden files", "ls -d .[!.]*", "dot dotfiles invisible"],
  ["list everything, hidden files too", "ls -A", "", /(?:including|even) (?:the )?hidden/],
  ["list the biggest first", "ls -sS FOLDER", "largest smallest most space"],
  [
    "list the newest first",
    "ls -t FOLDER",
    "latest oldest recent recently modified",
    /most recent/,
  ],
  ["show the size", "du -hb PATH", "big large bytes space", /how (?:big|large|much space)/],
  ["tell what kind of file it is", "file FILE", "", /what (?:kind|type|sort) of file/],
  ["show what a file says", "cat FILE", "read print open display contents contain check tell"],
  ["show the first lines", "head -n N FILE", "top beginning"],
  ["show the last lines", "tail -n N FILE", "final bottom end"],
  [
    "show one line by number",
    "sed -n Np FILE",
    "second third fourth fifth",
    /^(?:what|show|print|read).* line (?:number )?\d/,
  ],
  ["read a file, to answer from it", "cat FILE", "who when did has highest lowest best according"],
  ["show one column", "cut -d, -f N FILE", "field", /\b(?:only|just) the \w+s (?:from|in|of) file/],
  ["number the lines", "cat -n FILE", "", /^number the|with line numbers/],
  ["add up a column", "awk -F, '{s+=$N} END {print s}' FILE", "", /\b(?:total|sum) of the|add up/],
  ["show permissions", "stat -c %A PATH", "mode allowed"],
  ["list what is inside a .tar.gz", "tar -tf ARCHIVE", "archive contents contain"],
  ["list what is inside a .zip", "unzip -l ARCHIVE", "contents contain"],
  ["compare two files", "diff FILE1 FILE2", "differ different same identical"],
  ["show sorted lines", "sort FILE", "alphabetical alphabetically order"],
  ["show the lines backwards", "tac FILE", "", /\bbackwards|reverse order/],
  [
    "show lines without repeats",
    "sort -u FILE",
    "unique duplicated distinct",
    /(?:without|no) duplicates/,
  ],

  [
    "show the lines that match a word",
    "grep -i WORD FILE",
    "search containing mention with",
    /^does file (?:mention|contain|have)|^(?:find|show|list|which)\b.* lines (?:with|that|contain|mention|have)\b/,
  ],
  ["show the lines without a word", "grep -iv WORD FILE", "except not"],
  ["search every file for a word", "grep -ri WORD .", "find mention contain talk about anywhere"],
  ["find files by name", "find . -name '*.EXT'", "where locate anywhere any all"],
  ["show your user name", "whoami", "", /^who am i|my user ?name/],
  [
    "find files above a size",
    "find . -type f -size +Nk",
    "",
    /files (?:bigger|larger|over|above)\b/,
  ],
  ["find empty files", "find . -type f -empty", "", /\bempty files/],

  [
    "count lines",
    "wc -l FILE",
    "long items things entries",
    /^(?:count the|how many) lines (?:are )?(?:in|of|does) (?:the |my )?file(?: have)?\W*$/,
  ],
  ["count words", "wc -w FILE", ""],
  ["count characters", "wc -m FILE", "letters"],
  [
    "count only the lines that match",
    "grep -ci WORD FILE",
    "times appear mention rows often",
    /^(?:count|how many) (?:the |all the )?(?:(?!the |all |of )\S+ (?:lines|rows|entries|messages)|(?!files)\w+ (?:that|with|got|contain|mention|say|have|has)\b(?! i\b))/,
  ],
  ["count the files in a folder", "ls FOLDER | wc -l", ""],
  [
    "count files of one type",
    "find . -name '*.EXT' | wc -l",
    "altogether total",
    /^(?:count|how many) (?:the |my )?(?!the |my |of |hidden )\S+ files/,
  ],
];

export const CHANGING: readonly Recipe[] = [
  ["make an empty file", "touch NAME", "create new blank"],
  ["make a folder", "mkdir -p 'NAME'", "create new"],
  [
    "write text to a new file",
    "echo 'TEXT' > FILE",
    "create make say saying containing put",
    /^(?:write|start|create|make)\b.* with the (?:text|words?|line)\b|^write (?!the (?:list|output)).+ (?:in|into|to) (?:a )?(?:new )?file/,
  ],
  ["save output in a new file", "COMMAND > NEW_FILE", "put store write into"],
  ["join files into one", "cat FILE1 FILE2 > NEW_FILE", "combine merge together concatenate"],
  [
    "append one file to another",
    "cat FILE1 >> FILE2",
    "",
    /^(?:add|append)\b.* file (?:to|onto) (?:the end of )?file/,
  ],
  [
    "add a line at the end",
    "echo 'TEXT' >> FILE",
    "append bottom",
    /^(?:add|put|write) (?!file ).* (?:at|to) the (?:end|bottom)/,
  ],
  ["insert a line at the top", "sed -i '1i TEXT' FILE", "start beginning prepend first"],
  ["overwrite a file", "echo 'TEXT' > FILE", "everything only say"],
  ["replace a word", "sed -i 's/OLD/NEW/g' FILE", "change swap substitute fix instead"],
  ["remove the lines with a word", "sed -i '/WORD/d' FILE", "delete take off cross from"],
  ["remove one line by number", "sed -i Nd FILE", "delete first second third"],
  ["sort a file in place", "sort -o FILE FILE", "", /^sort file (?:.* )?in place/],
  [
    "turn a file into capitals",
    "sed -i 's/.*/\\U&/' FILE",
    "",
    /^(?:make|turn|convert|change)\b.* (?:upper ?case|capitals)/,
  ],
  ["remove blank lines", "sed -i '/^$/d' FILE", "", /\b(?:blank|empty) lines/],
  ["remove the last line", "sed -i '$d' FILE", "", /^(?:delete|remove)\b.* last line/],
  ["empty a file but keep it", "truncate -s 0 FILE", "clear wipe contents"],

  ["copy a file", "cp FILE DESTINATION", "duplicate backup"],
  ["copy a folder", "cp -r FOLDER DESTINATION", "duplicate backup whole"],
  ["move something into a folder", "mv PATH FOLDER/", "put out"],
  [
    "move something out of its folder",
    "mv FOLDER/FILE .",
    "",
    /^move\b.* (?:up|out of|here|main folder)\b/,
  ],
  ["rename", "mv OLD 'NEW NAME'", "name call", /change the name|\bname to\b/],
  [
    "delete a file",
    "rm FILE",
    "remove erase rid throw away",
    /^(?:delete|remove|erase) (?:the |my )?file(?: called file)?\W*$/,
  ],
  ["delete files of one type", "rm FOLDER/*.EXT", "remove erase rid all every ending"],
  ["delete a folder", "rm -r FOLDER", "remove erase rid everything"],
  ["make a link", "ln -s TARGET NAME", "symlink symbolic shortcut pointing"],

  ["make executable", "chmod +x FILE", "runnable execute", /^let me run|so (?:that )?i can run/],
  ["make not executable", "chmod a-x FILE", "", /\b(?:remove|take away|not|no longer)\b.* execut/],
  ["run a script", "bash FILE", "execute"],
  ["make private", "chmod go-rwx PATH", "only can nobody else others stop reading"],
  [
    "make read-only",
    "chmod a-w FILE",
    "protect lock unwritable",
    /\b(?:nobody|no one|can't|cannot)\b.*\b(?:change|edit|modif)/,
  ],
  ["set a mode by number", "chmod NNN FILE", "", /\b(?:to|mode|permissions?) [0-7]{3}\b/],
  [
    "let everyone read",
    "chmod a+r FILE",
    "",
    /\b(?:everyone|everybody|anyone)\b.* read|readable (?:by|to) (?:all|every)/,
  ],
  [
    "let the group (g), others (o) or all (a) write",
    "chmod g+w FILE",
    "allow everyone permission writable",
  ],

  [
    "pack into a .tar.gz",
    "tar -czf NAME.tar.gz PATHS",
    "archive compress bundle tarball tgz make create",
  ],
  ["pack into a .tar", "tar -cf NAME.tar PATHS", "archive bundle make create"],
  ["unpack a .tar.gz", "tar -xf ARCHIVE", "extract untar decompress open"],
  [
    "unpack a .tar.gz into a folder",
    "tar -xf ARCHIVE -C FOLDER",
    "",
    /^(?:unpack|extract|untar)\b.* (?:tar|tar\.gz|tgz) file (?:in|into|to) /,
  ],
  ["pack into a .zip", "zip -r NAME.zip PATHS", "compress up make create"],
  ["unpack a .zip", "unzip ARCHIVE", "extract unzip"],
  ["gzip one file", "gzip FILE", "compress"],
];
