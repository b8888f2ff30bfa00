import { job } from "../job.ts";

export const COUNTING = [
  job(
    "wc -l FILE",
    `how many lines are in FILE | count the lines in FILE
    how many lines does FILE have | how long is FILE | how many things are on my FILE list
    how many items are in FILE | what is the line count of FILE | how many WORD are on FILE
    how many entries does FILE have | number of lines in FILE | how many lines long is FILE
    count its lines | tell me how many lines it has
    how many rows are in FILE, counting the header | count the items on FILE
    how many WORD do I have to do in FILE | tell me how many there are now | line count FILE
    lines in FILE? | FILE, how many lines is it | I need to know how many lines FILE has got
    would you mind counting the lines of FILE | length of FILE in lines
    total number of entries on FILE | how many lines is my FILE, it's in the FOLDER folder
    FILE is getting long, how many items now | don't print FILE, just count its rows
    how many things are left on FILE | how many lines does that make
    how many WORD are in FILE | how many WORD are there in my FILE | how many WORD are left on FILE
    wc -l FILE`,
  ),
  job(
    "tail -n +2 FILE | wc -l",
    `how many rows are in FILE, not counting the header
    how many WORD are in FILE without the header line | count the WORD in FILE, skip the heading
    how many WORD are listed in FILE, the first line is just titles
    how many WORD does FILE have, don't count the header row | number of data rows in FILE
    count the records in FILE, header excluded | rows in FILE minus the heading?
    number of WORD in FILE, the header doesn't count`,
  ),
  job(
    "wc -w FILE",
    `how many words are in FILE | count the words in FILE
    what is the word count of FILE | how many words long is FILE
    how many words have I written in FILE | word count for FILE | count its words
    is FILE over N words | number of words in FILE | word count FILE | words in FILE?
    FILE has to be N words, how many have I got | length of FILE in words
    how many words is my FILE, it's in the FOLDER folder
    I need to know how many words FILE comes to | am I under the word limit with FILE
    would you mind totting up the words in FILE`,
  ),
  job(
    "wc -m FILE",
    `how many characters are in FILE | count the characters in FILE
    how many letters does FILE have | what is the character count of FILE | character count FILE
    length of FILE in characters | FILE, how many chars is it`,
  ),
  job(
    "wc -lw FILE",
    `how many lines and words are in FILE | count the words and the lines of FILE
    line and word count for FILE | I need both the lines and the words in FILE counted`,
  ),
  job(
    "cat FILE FILE2 | wc -l",
    `how many lines do FILE and FILE2 have together
    count the lines in FILE and FILE2 combined
    what is the total number of lines in FILE and FILE2
    how many lines altogether in FILE plus FILE2 | add up the lines of FILE and FILE2
    how many items between FILE and FILE2, in all`,
  ),
  job(
    "wc -l FILE FILE2",
    `which has more lines, FILE or FILE2 | which is longer, FILE or FILE2
    count the lines in each of FILE and FILE2 | line counts for FILE and FILE2, separately
    does FILE have fewer lines than FILE2`,
  ),
  job(
    "grep -c WORD FILE",
    `how many WORD lines are in FILE | count the WORD lines in FILE
    how many times does WORD appear in FILE | how many lines in FILE contain WORD
    how many WORD2 take WORD in FILE | how often is WORD mentioned in FILE
    count the lines that say WORD in FILE | how many WORD messages does FILE have
    how many rows of FILE have WORD | number of lines with WORD in FILE
    count how many WORD2 do WORD in FILE | how many WORD are recorded in FILE
    how many WORD did FILE record | count the WORD entries in FILE
    how many lines of FILE mention WORD | WORD count in FILE | tally the WORD lines in FILE
    occurrences of WORD in FILE? | how many times does WORD come up in FILE
    I don't need to see the WORD lines in FILE, just how many
    FILE has some WORD lines, how many exactly | I need the number of WORD messages in FILE
    how many of the WORD2 in FILE are WORD | count the matches for WORD in FILE
    how frequently does FILE say WORD | how many WORD lines does FILE have
    how many WORD lines has FILE got | tell me how many WORD lines there are in FILE
    how many times does the word WORD appear in FILE | count the WORD in FILE, I want a number
    how many people are doing WORD in FILE | how many of the lines in FILE have the word WORD`,
  ),
  job(
    "grep -c '^LETTER' FILE",
    `how many lines in FILE start with LETTER
    count the things on FILE that begin with the letter LETTER
    number of items in FILE beginning with LETTER`,
  ),
  job(
    "grep -vc WORD FILE",
    `how many lines in FILE are not WORD
    count the lines without WORD in FILE | how many lines of FILE don't contain WORD
    how many rows in FILE aren't WORD lines | count everything except WORD in FILE
    leaving out WORD, how many lines does FILE have | number of lines in FILE other than WORD
    count the FILE lines that are not WORD`,
  ),
  job(
    "sort -u FILE | wc -l",
    `how many different WORD are in FILE | count the unique lines in FILE
    how many distinct WORD does FILE have | how many lines in FILE, ignoring repeats
    number of unique entries in FILE`,
  ),
  job(
    "awk -F, '{s+=$NF} END {print s}' FILE",
    `add up the WORD in FILE
    what is the total of the WORD in FILE | sum the WORD column of FILE
    what do all the WORD in FILE add up to | sum of the last column in FILE
    total up the numbers in FILE | how much do the WORD in FILE come to`,
  ),
  job(
    "ls FOLDER | wc -l",
    `how many files are in FOLDER | count the files in the FOLDER folder
    how many things are in FOLDER | how many items does the FOLDER folder hold
    how many files do I have in FOLDER | count what is in FOLDER | number of files in FOLDER
    tell me how many files are left in FOLDER | file count for FOLDER
    FOLDER, how many things does it have | how many WORD have I got in the FOLDER folder
    don't list FOLDER, just give me the number of items | tally the files in FOLDER`,
  ),
  job(
    "ls | wc -l",
    `how many things are in here | count the files in this folder
    count what is in it | tell me how many files are there
    number of items in the current directory | how many entries here, files and folders together`,
  ),
  job(
    "ls -d .[!.]* | wc -l",
    `how many hidden files are there | count my hidden files | number of dot files in here`,
  ),
  job(
    "find FOLDER -type f | wc -l",
    `how many files are in FOLDER, including subfolders
    count all the files under FOLDER
    how many files are there in FOLDER altogether, nested ones too
    recursive file count for FOLDER | total files in FOLDER and the folders below it
    count my FOLDER, including the ones in subfolders | total number of WORD in FOLDER, subfolders too`,
  ),
  job(
    "find . -type f | wc -l",
    `how many files do I have in total
    count every file I have, in all folders | number of files in my whole workspace
    how many files everywhere, subfolders too`,
  ),
  job(
    "ls -d */ | wc -l",
    `how many folders are here | count my folders
    how many directories do I have at the top level | number of folders in here?`,
  ),
  job(
    "find . -name '*.EXT' | wc -l",
    `how many EXT files do I have
    count my EXT files, subfolders included | how many EXT files are there altogether
    count all the files ending in EXT | total number of EXT files anywhere
    tally the EXT files across all my folders | I have EXT files all over the place, how many`,
  ),
  job(
    "find FOLDER -name '*.EXT' | wc -l",
    `how many EXT files are in FOLDER
    count the EXT files in the FOLDER folder | how many EXT are under FOLDER, counting subfolders
    number of EXT in FOLDER? | how many of the files in FOLDER end in EXT`,
  ),
  job(
    "ls *.EXT | wc -l",
    `how many EXT files are in this folder, not subfolders
    count the EXT files right here | how many EXT files are here
    number of EXT files at this level only`,
  ),
  job(
    "awk -F, 'NR>1 {s+=$NF; n++} END {print s/n}' FILE",
    `what is the average WORD in FILE
    work out the mean of the WORD column in FILE | average of the last column of FILE
    calculate the average from FILE | FILE has the WORD, what do they average`,
  ),
  job(
    "awk -F, 'NR>1 {print $NF, $0}' FILE | sort -n | tail -n 1",
    `who has the highest WORD in FILE
    which row of FILE has the biggest WORD | what is the top WORD in FILE
    maximum of the last column in FILE | who did best in FILE
    which WORD2 in FILE has the most WORD`,
  ),
  job(
    "awk -F, 'NR>1 {print $NF, $0}' FILE | sort -n | head -n 1",
    `who got the lowest WORD in FILE
    which row of FILE has the smallest WORD | what is the worst WORD in FILE
    minimum of the last column in FILE | who did worst in FILE
    which WORD2 in FILE has the least WORD`,
  ),
  job(
    "awk -F, 'NR>1 && $NF>N' FILE",
    `which rows of FILE have a WORD over N
    who got more than N in FILE | show everyone in FILE above N
    list the rows in FILE whose last column is greater than N`,
  ),
  job(
    "sort FILE | uniq -c",
    `how many times does each line appear in FILE
    count how often each item occurs in FILE | tally the repeats in FILE
    frequency of every entry in FILE`,
  ),
];
