/** A job, the usual command for it, and other words that people use for the job. */
export type Recipe = readonly [job: string, command: string, alsoCalled: string];

/** A beginner's reference card. A model is shown the few lines that are nearest to the request. */
export const LOOKING: readonly Recipe[] = [
  ["show the current directory", "pwd", "where am"],
  ["go into a folder", "cd FOLDER", "enter switch open inside"],
  ["go to the parent folder", "cd ..", "back up level"],
  ["list what is in a folder", "ls FOLDER", "show see contents there"],
  ["list hidden files", "ls -d .[!.]*", "dot dotfiles invisible"],
  ["list the biggest first", "ls -sS FOLDER", "largest smallest most space"],
  ["list the newest first", "ls -t FOLDER", "latest oldest recent recently modified"],
  ["show the size", "du -hb PATH", "big large bytes space"],
  ["show what a file says", "cat FILE", "read print open display contents contain check tell"],
  ["show the first lines", "head -n N FILE", "top start beginning"],
  ["show the last lines", "tail -n N FILE", "final bottom end"],
  ["show one line by number", "sed -n Np FILE", "second third fourth fifth"],
  ["read a file, to answer from it", "cat FILE", "who when did has highest lowest best according"],
  ["show one column", "cut -d, -f N FILE", "field"],
  ["show permissions", "stat -c %A PATH", "mode allowed"],
  ["list what is inside a .tar.gz", "tar -tf ARCHIVE", "archive contents contain"],
  ["list what is inside a .zip", "unzip -l ARCHIVE", "contents contain"],
  ["compare two files", "diff FILE1 FILE2", "differ different same identical"],
  ["show sorted lines", "sort FILE", "alphabetical alphabetically order"],
  ["show lines without repeats", "sort -u FILE", "unique duplicates distinct"],

  ["show the lines that match a word", "grep -i WORD FILE", "search containing mention with"],
  ["show the lines without a word", "grep -iv WORD FILE", "except not"],
  ["search every file for a word", "grep -ri WORD .", "find mention contain talk about anywhere"],
  ["find files by name", "find . -name '*.EXT'", "where locate anywhere any all"],

  ["count lines", "wc -l FILE", "long items things entries"],
  ["count words", "wc -w FILE", ""],
  ["count characters", "wc -m FILE", "letters"],
  ["count only the lines that match", "grep -ci WORD FILE", "times appear mention rows often"],
  ["count the files in a folder", "ls FOLDER | wc -l", ""],
  ["count files of one type", "find . -name '*.EXT' | wc -l", "altogether total"],
];

export const CHANGING: readonly Recipe[] = [
  ["make an empty file", "touch NAME", "create new blank"],
  ["make a folder", "mkdir -p 'NAME'", "create new"],
  ["write text to a new file", "echo 'TEXT' > FILE", "create make say saying containing put"],
  ["save output in a new file", "COMMAND > NEW_FILE", "put store write into"],
  ["join files into one", "cat FILE1 FILE2 > NEW_FILE", "combine merge together concatenate"],
  ["add a line at the end", "echo 'TEXT' >> FILE", "append bottom"],
  ["insert a line at the top", "sed -i '1i TEXT' FILE", "start beginning prepend first"],
  ["overwrite a file", "echo 'TEXT' > FILE", "everything only say"],
  ["replace a word", "sed -i 's/OLD/NEW/g' FILE", "change swap substitute fix instead"],
  ["remove the lines with a word", "sed -i '/WORD/d' FILE", "delete take off cross from"],
  ["remove one line by number", "sed -i Nd FILE", "delete first second third"],
  ["empty a file but keep it", "truncate -s 0 FILE", "clear wipe contents"],

  ["copy a file", "cp FILE DESTINATION", "duplicate backup"],
  ["copy a folder", "cp -r FOLDER DESTINATION", "duplicate backup whole"],
  ["move something into a folder", "mv PATH FOLDER/", "put out"],
  ["rename", "mv OLD 'NEW NAME'", "name call"],
  ["delete a file", "rm FILE", "remove erase rid throw away"],
  ["delete files of one type", "rm FOLDER/*.EXT", "remove erase rid all every ending"],
  ["delete a folder", "rm -r FOLDER", "remove erase rid everything"],
  ["make a link", "ln -s TARGET NAME", "symlink symbolic shortcut pointing"],

  ["make executable", "chmod +x FILE", "runnable execute"],
  ["run a script", "bash FILE", "execute"],
  ["make private", "chmod go-rwx PATH", "only can nobody else others stop reading"],
  ["make read-only", "chmod a-w FILE", "protect lock unwritable"],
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
  ["pack into a .zip", "zip -r NAME.zip PATHS", "compress up make create"],
  ["unpack a .zip", "unzip ARCHIVE", "extract unzip"],
  ["gzip one file", "gzip FILE", "compress"],
];
