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
    wc -l FILE
    FILE has grown a lot this week and I'm curious how many lines it is up to
    I keep one WORD per line in FILE, so how many have I got | is FILE more than N lines long
    before I print FILE I'd like to know the number of lines | does FILE have at least N entries
    my teacher asked how many lines FILE has, can you find out
    could you count up everything I've put on FILE so far
    give me a line total for FILE and leave the file alone
    every line of FILE is one WORD, tell me how many that makes
    I've lost track of how many items I wrote down in FILE
    how many rows does FILE have in all, header included
    I just finished FILE, what's its length in lines | can you check the number of lines in FILE
    FILE ought to have N lines, does it | I wonder how many items ended up on FILE
    without opening FILE, tell me its line count | quick question, how many lines is FILE`,
  ),
  job(
    "tail -n +2 FILE | wc -l",
    `how many rows are in FILE, not counting the header
    how many WORD are in FILE without the header line | count the WORD in FILE, skip the heading
    how many WORD are listed in FILE, the first line is just titles
    how many WORD does FILE have, don't count the header row | number of data rows in FILE
    count the records in FILE, header excluded | rows in FILE minus the heading?
    number of WORD in FILE, the header doesn't count
    FILE starts with a row of column names, how many rows come after it
    I'm curious how many WORD are in FILE, ignore the top line
    how many actual records does FILE hold once you take off the header
    count the lines of FILE apart from the first one, that's only the labels
    FILE is a table, how many entries are below the header
    I need the row count of FILE, but the heading shouldn't be included`,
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
    would you mind totting up the words in FILE
    FILE is due tomorrow and I have no idea how many words it is
    I'm curious how many words I ended up writing in FILE | have I reached N words in FILE yet
    FILE ought to be under N words, can you check | how long is FILE, in words rather than lines
    my teacher wants a word count, the file is FILE | could you total the words in FILE for me
    just the number of words in FILE, I don't need to read it
    I just finished FILE, what does the word count come to | is FILE at least N words long
    roughly how many words did I put in FILE | FILE feels short, count the words for me
    check the number of words in FILE and leave it as it is`,
  ),
  job(
    "wc -m FILE",
    `how many characters are in FILE | count the characters in FILE
    how many letters does FILE have | what is the character count of FILE | character count FILE
    length of FILE in characters | FILE, how many chars is it
    the form has a character limit, so how many characters is FILE
    I'm curious how many characters FILE has, spaces included | is FILE under N characters
    count every single letter and space in FILE`,
  ),
  job(
    "wc -lw FILE",
    `how many lines and words are in FILE | count the words and the lines of FILE
    line and word count for FILE | I need both the lines and the words in FILE counted
    FILE, how many lines is it and how many words | give me the word count and line count of FILE
    I'm curious how long FILE is in both lines and words
    for my homework I need the number of lines and words in FILE`,
  ),
  job(
    "cat FILE FILE2 | wc -l",
    `how many lines do FILE and FILE2 have together
    count the lines in FILE and FILE2 combined
    what is the total number of lines in FILE and FILE2
    how many lines altogether in FILE plus FILE2 | add up the lines of FILE and FILE2
    how many items between FILE and FILE2, in all
    if I put FILE and FILE2 together, how many lines would that be
    I want one grand total of the lines across FILE and FILE2
    FILE and FILE2 are both lists, how many entries do they come to combined`,
  ),
  job(
    "wc -l FILE FILE2",
    `which has more lines, FILE or FILE2 | which is longer, FILE or FILE2
    count the lines in each of FILE and FILE2 | line counts for FILE and FILE2, separately
    does FILE have fewer lines than FILE2
    FILE and FILE2, how many lines does each one have | do FILE and FILE2 have as many lines
    I'm curious whether FILE or FILE2 has more entries
    compare the line counts of FILE and FILE2`,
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
    how many people are doing WORD in FILE | how many of the lines in FILE have the word WORD
    FILE is huge and I only want to know how many lines say WORD
    I'm curious how often WORD turns up in FILE | does WORD appear more than N times in FILE
    my boss wants the number of WORD lines in FILE, can you get it
    go through FILE and count every line that has WORD in it
    according to FILE, how many WORD2 are marked WORD | how many times did I write WORD in FILE
    in FILE, how many entries are about WORD | how many times did WORD happen, going by FILE
    give me a count of the rows containing WORD in FILE, no need to print them
    I keep seeing WORD in FILE, how many of those are there
    count the mentions of WORD in FILE, upper or lower case
    how many WORD lines does my FILE have in it | FILE, how many WORD lines does it have
    how many WORD entries does FILE have | how many WORD rows does FILE have
    how many WORD lines does FILE contain | I wonder how many WORD lines FILE has
    can you check how many WORD lines I have in FILE | how many lines with WORD does FILE have
    something went wrong earlier, how many WORD lines does FILE show
    what's the number of WORD lines in FILE, leave the file alone
    does FILE have many WORD lines, give me the count | how many WORD items does FILE have
    I'd like to know on how many lines of FILE the word WORD occurs`,
  ),
  job(
    "grep -c '^LETTER' FILE",
    `how many lines in FILE start with LETTER
    count the things on FILE that begin with the letter LETTER
    number of items in FILE beginning with LETTER
    I'm curious how many entries in FILE begin with LETTER
    FILE is a list of WORD, how many start with the letter LETTER
    count the lines of FILE whose first letter is LETTER
    how many names starting with LETTER does FILE have, just the number`,
  ),
  job(
    "grep -vc WORD FILE",
    `how many lines in FILE are not WORD
    count the lines without WORD in FILE | how many lines of FILE don't contain WORD
    how many rows in FILE aren't WORD lines | count everything except WORD in FILE
    leaving out WORD, how many lines does FILE have | number of lines in FILE other than WORD
    count the FILE lines that are not WORD
    FILE is mostly WORD, how many lines are something else
    I'm curious how many entries in FILE never mention WORD
    if you ignore the WORD lines, how many are left in FILE`,
  ),
  job(
    "sort -u FILE | wc -l",
    `how many different WORD are in FILE | count the unique lines in FILE
    how many distinct WORD does FILE have | how many lines in FILE, ignoring repeats
    number of unique entries in FILE
    FILE has lots of repeats, how many different lines are there really
    I'm curious how many unique items FILE holds | count the lines of FILE, each one only once
    how many entries would FILE have without the duplicates
    I wrote some things twice in FILE, how many distinct ones are there`,
  ),
  job(
    "awk -F, '{s+=$NF} END {print s}' FILE",
    `add up the WORD in FILE
    what is the total of the WORD in FILE | sum the WORD column of FILE
    what do all the WORD in FILE add up to | sum of the last column in FILE
    total up the numbers in FILE | how much do the WORD in FILE come to
    FILE lists my WORD, what do they come to altogether | how much did I spend in total in FILE
    I'm curious what the grand total of the WORD in FILE is
    could you add all the amounts in FILE together, I'm bad at maths
    I need the sum of every WORD in FILE, leave the file alone
    FILE has one number per line, what is their sum
    I track my WORD in FILE and need the overall sum | what do the prices in FILE total
    work out the combined WORD of all the rows in FILE`,
  ),
  job(
    "ls FOLDER | wc -l",
    `how many files are in FOLDER | count the files in the FOLDER folder
    how many things are in FOLDER | how many items does the FOLDER folder hold
    how many files do I have in FOLDER | count what is in FOLDER | number of files in FOLDER
    tell me how many files are left in FOLDER | file count for FOLDER
    FOLDER, how many things does it have | how many WORD have I got in the FOLDER folder
    don't list FOLDER, just give me the number of items | tally the files in FOLDER
    FOLDER is getting crowded, how many files are in there now
    I'm curious how many things I've saved in FOLDER | are there more than N files in FOLDER
    before I tidy FOLDER, tell me how many items it has
    could you count what's sitting in my FOLDER directory, I don't need the names
    there ought to be N files in FOLDER, can you count them
    I keep my WORD in FOLDER, how many files is that
    how many entries are directly inside FOLDER
    I wonder how many files ended up in FOLDER | can you check the number of items in FOLDER
    I just copied things to FOLDER, how many does it contain now
    FOLDER holds my WORD, count them for me
    give me a count of FOLDER's contents, change nothing`,
  ),
  job(
    "ls | wc -l",
    `how many things are in here | count the files in this folder
    count what is in it | tell me how many files are there
    number of items in the current directory | how many entries here, files and folders together
    this place looks cluttered, how many items are in it
    how many files are in the folder I'm in | I'm curious how many things there are right here
    count everything in the current folder for me
    I wonder how many items this directory contains
    without listing them, how many things are here`,
  ),
  job(
    "ls -d .[!.]* | wc -l",
    `how many hidden files are there | count my hidden files | number of dot files in here
    I'm curious how many hidden things this folder has | how many names here start with a dot
    just count the dotfiles, I don't need their names | give me the number of hidden items here`,
  ),
  job(
    "find FOLDER -type f | wc -l",
    `how many files are in FOLDER, including subfolders
    count all the files under FOLDER
    how many files are there in FOLDER altogether, nested ones too
    recursive file count for FOLDER | total files in FOLDER and the folders below it
    count my FOLDER, including the ones in subfolders
    total number of WORD in FOLDER, subfolders too
    FOLDER has folders inside folders, how many files is that in all
    I'm curious how many files FOLDER holds at every depth
    count only the files in FOLDER and all its subfolders, not the folders themselves
    dig through FOLDER and everything under it and count the files`,
  ),
  job(
    "find . -type f | wc -l",
    `how many files do I have in total
    count every file I have, in all folders | number of files in my whole workspace
    how many files everywhere, subfolders too
    I'm curious how many files I own altogether, wherever they are
    go through every folder and tell me the total number of files
    how many files are there from here down, not counting the folders themselves
    count all my files, even the nested ones`,
  ),
  job(
    "ls -d */ | wc -l",
    `how many folders are here | count my folders
    how many directories do I have at the top level | number of folders in here?
    I'm curious how many folders I've made here | count just the directories here, not the files
    how many of the things in here are folders | tell me the number of folders, no names needed`,
  ),
  job(
    "find . -name '*.EXT' | wc -l",
    `how many EXT files do I have
    count my EXT files, subfolders included | how many EXT files are there altogether
    count all the files ending in EXT | total number of EXT files anywhere
    tally the EXT files across all my folders | I have EXT files all over the place, how many
    I'm curious how many EXT files I've piled up across all my folders
    look in every folder and give me the number of EXT files
    do I have more than N EXT files in total | how many of my files are EXT, wherever they are
    my EXT files are scattered about, I just want the total
    I wonder how many files with the EXT extension I have anywhere`,
  ),
  job(
    "find FOLDER -name '*.EXT' | wc -l",
    `how many EXT files are in FOLDER
    count the EXT files in the FOLDER folder | how many EXT are under FOLDER, counting subfolders
    number of EXT in FOLDER? | how many of the files in FOLDER end in EXT
    FOLDER is a mix of things, how many of them are EXT files
    I'm curious how many EXT I have saved in FOLDER
    count only the EXT in FOLDER, ignore the rest | does FOLDER hold more than N EXT files
    I wonder how many EXT files ended up in FOLDER
    give me the number of EXT files FOLDER contains
    in my FOLDER directory, how many names end with EXT`,
  ),
  job(
    "ls *.EXT | wc -l",
    `how many EXT files are in this folder, not subfolders
    count the EXT files right here | how many EXT files are here
    number of EXT files at this level only
    without looking in subfolders, how many EXT files do I have
    I'm curious how many EXT files sit in the current folder
    count the EXT files in this directory only | how many EXT are at the top level`,
  ),
  job(
    "awk -F, 'NR>1 {s+=$NF; n++} END {print s/n}' FILE",
    `what is the average WORD in FILE
    work out the mean of the WORD column in FILE | average of the last column of FILE
    calculate the average from FILE | FILE has the WORD, what do they average
    I'm curious what the WORD in FILE is on average | what's the mean of the numbers in FILE
    FILE has everyone's WORD, I need the average for a report
    could you average out the WORD in FILE, skipping the header
    going by FILE, what was the average score | I wonder what the mean WORD is across FILE`,
  ),
  job(
    "awk -F, 'NR>1 {print $NF, $0}' FILE | sort -n | tail -n 1",
    `who has the highest WORD in FILE
    which row of FILE has the biggest WORD | what is the top WORD in FILE
    maximum of the last column in FILE | who did best in FILE
    which WORD2 in FILE has the most WORD
    I'm curious who came top in FILE | what is the most expensive thing in FILE
    FILE lists the WORD, which one is the largest
    find the entry with the highest number in FILE | going by FILE, who scored the most`,
  ),
  job(
    "awk -F, 'NR>1 {print $NF, $0}' FILE | sort -n | head -n 1",
    `who got the lowest WORD in FILE
    which row of FILE has the smallest WORD | what is the worst WORD in FILE
    minimum of the last column in FILE | who did worst in FILE
    which WORD2 in FILE has the least WORD
    I'm curious who came bottom in FILE | what is the cheapest thing in FILE
    FILE lists the WORD, which one is the smallest
    find the entry with the lowest number in FILE | going by FILE, who scored the least`,
  ),
  job(
    "awk -F, 'NR>1 && $NF>N' FILE",
    `which rows of FILE have a WORD over N
    who got more than N in FILE | show everyone in FILE above N
    list the rows in FILE whose last column is greater than N
    did anyone in FILE score higher than N
    I only want to see the rows of FILE with WORD above N
    FILE has the WORD, which ones are more than N | what in FILE costs over N
    pick out the entries in FILE where the WORD exceeds N`,
  ),
  job(
    "sort FILE | uniq -c",
    `how many times does each line appear in FILE
    count how often each item occurs in FILE | tally the repeats in FILE
    frequency of every entry in FILE
    FILE is full of repeats, give me a count next to each one
    I'm curious how many of each thing there are in FILE
    list every different line of FILE with the number of times it occurs
    FILE has one vote per line, how many did each get`,
  ),
  job(
    "awk -F, 'NR>1 && $NF<N' FILE",
    `which rows of FILE have a WORD under N | who got less than N in FILE
    show everyone in FILE below N | list the rows in FILE whose last column is smaller than N
    did anyone in FILE score lower than N | I only want to see the rows of FILE with WORD below N
    FILE has the WORD, which ones are less than N | what in FILE costs under N`,
  ),
  job(
    "awk -F, 'NR>1 && $NF>N' FILE | wc -l",
    `how many rows of FILE have a WORD over N | how many people got more than N in FILE
    count the entries in FILE above N | number of rows in FILE with WORD greater than N
    I'm curious how many in FILE scored higher than N | how many things in FILE cost over N
    FILE has the WORD, just count the ones that are above N`,
  ),
  job(
    "awk -F, 'NR>1 && $NF<N' FILE | wc -l",
    `how many rows of FILE have a WORD under N | how many people got less than N in FILE
    count the entries in FILE below N | number of rows in FILE with WORD smaller than N
    I'm curious how many in FILE scored lower than N | how many things in FILE cost under N
    FILE has the WORD, just count the ones that are below N`,
  ),
  job(
    "tail -n +2 FILE | cut -d, -f N | sort -u",
    `list the different values in column N of FILE
    what distinct values are in the NTH column of FILE | show column N of FILE without repeats
    which WORD appear in column N of FILE, each once
    I'm curious what unique values the WORD column of FILE has
    FILE repeats itself in column N, show each value one time | unique entries of field N in FILE`,
  ),
  job(
    "tail -n +2 FILE | cut -d, -f N | sort | uniq -c",
    `count how often each value appears in column N of FILE
    how many rows of FILE are there for each value in the NTH column | tally FILE by column N
    group the rows of FILE by the WORD column and count each group
    I'm curious how many WORD2 there are per WORD in FILE, it's column N
    give me a breakdown of column N of FILE with counts | how many rows per WORD in FILE`,
  ),
  job(
    "sort FILE | uniq -c | sort -nr | head -n 1",
    `which line appears most often in FILE | what is the most common entry in FILE
    I'm curious which item is repeated the most in FILE | most frequent line of FILE?
    FILE has one vote per line, which is the most popular | what comes up the most in FILE
    find the WORD that occurs the most times in FILE`,
  ),
  job(
    "grep -c . FILE",
    `how many lines in FILE are not blank | count the non-empty lines of FILE
    ignoring the empty lines, how long is FILE
    line count of FILE without blank lines
    FILE has gaps in it, count only the lines with text
    I'm curious how many lines of FILE have something on them
    count FILE's lines, skip the blanks`,
  ),
];
