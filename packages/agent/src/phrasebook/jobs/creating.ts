import { job } from "../job.ts";

export const CREATING = [
  job(
    "touch NEW",
    `make an empty file called NEW | create NEW | I need a blank file named NEW
    new file NEW | start a new file, NEW, with nothing in it | touch NEW | give me an empty NEW
    make me a file and call it NEW | create a hidden file called NEW | make an empty NEW there
    blank NEW | I'd like an empty NEW to fill in later | set up a placeholder file NEW
    would you mind creating NEW, no contents | NEW doesn't exist yet, make it
    can I get a fresh file named NEW | I'm starting on my WORD, so create NEW for me
    add a file NEW here and leave it blank | generate a zero byte file NEW`,
  ),
  job(
    "touch NEW NEW2",
    `make two empty files, NEW and NEW2 | create NEW and NEW2
    I need blank files called NEW, NEW2 | create three empty files named NEW, NEW2 and so on
    NEW and NEW2, both blank | set up a couple of empty files: NEW and NEW2
    for my WORD I need NEW and NEW2, nothing in them yet`,
  ),
  job(
    "touch NEW NEW2 NEW3",
    `make three empty files: NEW, NEW2 and NEW3 | create NEW, NEW2 and NEW3, all blank
    I need N new files called NEW, NEW2, NEW3
    create three blank files: NEW NEW2 NEW3`,
  ),
  job(
    "touch FOLDER/NEW",
    `put an empty file named NEW in FOLDER
    create NEW inside the FOLDER folder | make a blank file NEW in FOLDER
    add a new empty file called NEW to FOLDER | in FOLDER, make an empty NEW
    create an empty NEW inside it | put a blank file called NEW in it | FOLDER needs an empty NEW
    I'd like a placeholder NEW under FOLDER
    start a file NEW in my FOLDER folder, nothing in it yet | touch FOLDER/NEW`,
  ),
  job(
    "mkdir NAME",
    `make a folder called NAME | create a directory named NAME
    new folder, call it NAME | I need a folder for NAME | make me a NAME folder
    set up a new directory NAME | can I have a folder named NAME | mkdir NAME
    make a folder and name it NAME | add a folder called NAME | create a new folder NAME here
    I need somewhere to keep my WORD, make a folder NAME | directory NAME
    would you mind creating a NAME directory | I'd like an empty folder, NAME
    there should be a folder called NAME here | start a fresh folder with the name NAME
    give me a NAME folder for my WORD | I'm getting organised, so let's have a folder NAME`,
  ),
  job(
    "mkdir 'PHRASE'",
    `make a folder called PHRASE | create a folder named PHRASE, with the space
    make one folder called PHRASE | I want a single directory whose name is PHRASE, two words`,
  ),
  job(
    "mkdir NAME NAME2",
    `make two folders, NAME and NAME2 | create folders called NAME and NAME2
    make the folders NAME, NAME2 | one folder for NAME and another for NAME2
    set up separate directories NAME and NAME2, side by side | new folders: NAME, NAME2`,
  ),
  job(
    "mkdir NAME NAME2 NAME3",
    `make three folders: NAME, NAME2 and NAME3 | create folders called NAME, NAME2 and NAME3
    I need three directories named NAME, NAME2, NAME3 | set up NAME, NAME2 and NAME3 as folders`,
  ),
  job(
    "mkdir FOLDER/NAME",
    `create a folder NAME inside FOLDER
    make a subfolder called NAME in FOLDER | in FOLDER, add a new folder named NAME
    I want a NAME folder under FOLDER | make a new directory in FOLDER called NAME
    FOLDER needs a subfolder, NAME | give FOLDER a NAME folder | mkdir FOLDER/NAME
    set up NAME as a folder within my FOLDER folder
    add a folder for NAME in FOLDER | make a N folder in FOLDER, next to the FOLDER2 one`,
  ),
  job(
    "mkdir FOLDER/NAME FOLDER/NAME2",
    `make folders NAME and NAME2 inside FOLDER | mkdir NAME and NAME2 in FOLDER
    FOLDER needs two subfolders, NAME and NAME2`,
  ),
  job(
    "mkdir -p NAME/NAME2",
    `make the nested folders NAME/NAME2
    create a folder NAME with a folder NAME2 inside it
    create the folders NAME/NAME2, each inside the one before
    make the whole path NAME/NAME2 in one go | make NAME/NAME2
    build the folder structure NAME/NAME2 | I need NAME/NAME2, parents included
    set up NAME/NAME2, neither exists yet
    make FOLDER/NAME/NAME2 in one go`,
  ),
  job(
    "mkdir NAME && touch NAME/NEW",
    `make a folder NAME with an empty file NEW inside
    I need a folder named NAME containing a blank NEW
    create a folder called NAME and put an empty file NEW in it
    make a NAME folder, then create NEW inside it | new folder NAME holding a blank NEW
    create an empty NEW in a new folder called NAME`,
  ),
  job(
    "mkdir NAME && cd NAME",
    `make a folder called NAME and go into it
    create a directory NAME, then move into it | make a NAME folder and take me there
    create a folder named NAME and switch to it
    I want to work in a new folder called NAME, put me in it`,
  ),
  job(
    "echo 'TEXT' > NEW",
    `create NEW that says TEXT | make a file NEW containing TEXT
    write TEXT into a new file called NEW | start a file called NEW with the text TEXT
    put the words TEXT in a new file NEW | save TEXT in NEW
    I want a file named NEW with TEXT in it | make NEW with the line TEXT | write TEXT to NEW
    new file NEW saying TEXT | make a note called NEW that reads TEXT | jot down TEXT in a file NEW
    create NEW and write TEXT in it | make a file NEW and put TEXT inside
    save my WORD, TEXT, in a file called NEW | NEW should be a new file that says TEXT
    I need a NEW whose only line is TEXT | store TEXT in a file named NEW | echo TEXT into NEW
    leave me a reminder in NEW: TEXT | new file NEW, contents: TEXT
    would you mind writing TEXT to a fresh file, NEW | so I don't forget, record TEXT in NEW
    type TEXT into a file and call it NEW | TEXT, save that as NEW
    I'd like a file NEW holding the message TEXT | make NEW, it should say TEXT
    make NEW with just this line: TEXT | create NEW containing one line: TEXT
    create NEW containing TEXT | create a hidden file NEW with the word TEXT in it`,
  ),
  job(
    "echo 'TEXT' > FOLDER/NEW",
    `create NEW in FOLDER that says TEXT
    write TEXT into a new file NEW inside the FOLDER folder
    in FOLDER, make a file NEW with the text TEXT | FOLDER needs a file NEW containing TEXT
    save TEXT as NEW in my FOLDER folder | leave a note NEW in FOLDER reading TEXT`,
  ),
  job(
    "echo WORD > NEW && echo WORD2 >> NEW",
    `make NEW with WORD and WORD2, each on its own line
    create NEW with two lines: WORD and WORD2 | write WORD, WORD2 into NEW, one per line
    start a list NEW with WORD on the first line and WORD2 on the second
    put WORD and WORD2 on separate lines in a new file NEW
    I need a file NEW listing WORD and WORD2, one under the other
    new file NEW: first line WORD, next line WORD2`,
  ),
  job(
    "echo 'echo TEXT' > NEWSCRIPT",
    `write a script called NEWSCRIPT that prints TEXT
    make a shell script NEWSCRIPT which says TEXT when run
    create a bash script NEWSCRIPT that echoes TEXT
    I need a little program NEWSCRIPT that outputs TEXT
    my first script: NEWSCRIPT, it should print TEXT`,
  ),
  job(
    "grep WORD FILE > NEW",
    `save the WORD lines of FILE to NEW
    put the lines with WORD from FILE into a new file NEW
    I want a file NEW with just the WORD lines from FILE | copy only the WORD rows of FILE into NEW
    make NEW out of the lines in FILE that mention WORD
    find the WORD lines in FILE and save them in NEW
    pull the WORD entries out of FILE and write them to NEW
    create NEW containing the WORD rows from FILE | filter FILE for WORD into NEW
    collect the WORD messages from FILE in NEW
    extract the lines about WORD from FILE to a separate file, NEW
    I have to send someone the WORD lines of FILE, store them as NEW
    search FILE for WORD and redirect the output to NEW
    NEW should hold whatever matches WORD in FILE`,
  ),
  job(
    "grep -v WORD FILE > NEW",
    `save FILE without the WORD lines as NEW
    put everything except WORD from FILE into NEW
    make a copy of FILE called NEW that leaves out the WORD lines
    filter WORD out of FILE and write the rest to NEW
    the lines of FILE that don't mention WORD should go in NEW`,
  ),
  job(
    "head -n N FILE > NEW",
    `save the first N lines of FILE in NEW
    put the top N lines from FILE into a file called NEW | make NEW with the first N things on FILE
    copy the first N rows of FILE to NEW | take the first N lines of FILE and save them as NEW
    NEW should hold only the opening N lines of FILE
    I need a sample of FILE, the first N rows, as NEW`,
  ),
  job(
    "head -n 1 FILE > NEW",
    `save the first line of FILE in NEW
    copy just the header row of FILE into NEW | the top line of FILE should go in a new file NEW`,
  ),
  job(
    "tail -n N FILE > NEW",
    `save the last N lines of FILE in NEW
    put the final N lines from FILE into a file called NEW
    make NEW with the last N entries of FILE | copy the bottom N rows of FILE to NEW
    NEW should hold the N most recent lines of FILE
    grab the last N rows of FILE and store them as NEW`,
  ),
  job(
    "tail -n 1 FILE > NEW",
    `save the last line of FILE in NEW
    copy just the final line of FILE into NEW
    the bottom line of FILE should go in a new file NEW`,
  ),
  job(
    "sort FILE > NEW",
    `save a sorted copy of FILE as NEW | sort FILE into a new file NEW
    sort FILE and save the result to NEW | make NEW with FILE in alphabetical order
    put FILE in order and write it to NEW | I want an alphabetical version of FILE called NEW
    alphabetize FILE into NEW, leave the original alone | NEW should be FILE sorted a to z
    write the lines of FILE to NEW in abc order`,
  ),
  job(
    "sort -n FILE > NEW",
    `sort FILE numerically into NEW
    sort the numbers in FILE, smallest first, and save them as NEW
    save FILE in number order, low to high, as NEW`,
  ),
  job(
    "cut -d, -f 1 FILE > NEW",
    `save just the first column of FILE as NEW
    put only the names from FILE into NEW | extract the name column of FILE to a file NEW`,
  ),
  job(
    "cat FILE FILE2 > NEW",
    `combine FILE and FILE2 into NEW
    join FILE and FILE2 into one file called NEW | merge FILE with FILE2 as NEW
    make NEW with FILE followed by FILE2 | stick FILE and FILE2 together in NEW
    put the contents of FILE and then FILE2 in a new file NEW
    I'd rather have FILE and FILE2 as a single file, NEW | NEW should be FILE plus FILE2
    concatenate FILE and FILE2, output to NEW`,
  ),
  job(
    "ls FOLDER > NEW",
    `save a list of the files in FOLDER to NEW
    write the names of everything in FOLDER into NEW | make a file NEW that lists what is in FOLDER
    put the listing of FOLDER in NEW | list FOLDER and save the output as NEW
    I need an index of FOLDER saved as NEW | redirect the ls of FOLDER to NEW
    record which files FOLDER has in NEW`,
  ),
  job(
    "wc -l < FILE > NEW",
    `save the number of lines in FILE to NEW
    count the lines of FILE and write the result into NEW | store the line count of FILE in NEW`,
  ),
  job(
    "date > NEW",
    `save today's date in NEW | write the current date and time to a file NEW
    make a timestamp file NEW | create NEW with the current time in it`,
  ),
  job(
    "seq N > NEW",
    `make NEW with the numbers 1 to N | write the numbers from 1 to N into NEW, one per line
    save a count from 1 up to N in NEW
    I'd like NEW with N2 to N, one on each line`,
  ),
  job(
    "bash SCRIPT > NEW",
    `save the output of SCRIPT in NEW
    run SCRIPT and save what it prints to NEW | redirect what SCRIPT prints into NEW
    capture the output of SCRIPT as NEW`,
  ),
  job(
    "ln -s FILE NAME",
    `make a link to FILE called NAME
    create a shortcut named NAME pointing to FILE | symlink FILE as NAME
    make a symbolic link NAME that points at FILE | I'd like NAME to be a soft link to FILE
    create a shortcut named NAME that leads to FILE`,
  ),
  job(
    "sort -r FILE > NEW",
    `save FILE in reverse alphabetical order as NEW
    sort FILE from z to a into NEW | reverse sort FILE and write the result to NEW
    NEW should be FILE sorted in descending order`,
  ),
  job(
    "sort -u FILE > NEW",
    `save FILE without duplicates as NEW
    put the unique lines of FILE into NEW | make NEW from FILE with no repeats
    sort FILE into NEW with each line only once`,
  ),
  job(
    "ls > NEW",
    `save a list of my files to NEW | write the names of everything here into NEW
    redirect the output of ls to NEW | make a file NEW that lists what is in this folder`,
  ),
  job(
    "touch NAME_{1..N}.txt",
    `create N numbered empty files, NAME_1.txt to NAME_N.txt
    make blank files NAME_1.txt through NAME_N.txt | make the N files NEW through NEW2
    I need N empty files, numbered from NEW up to NEW2 | touch NEW to NEW2, all N of them`,
  ),
  job(
    "mkdir NAME_{1..N}",
    `make N numbered folders, NAME_1 to NAME_N
    create the folders NAME_1 through NAME_N | I need directories from NAME_1 up to NAME_N
    set up one NAME folder for each number from 1 to N
    make folders NAME through NAME2`,
  ),
  job(
    "mkdir NAME && echo 'TEXT' > NAME/NEW",
    `make a folder NAME with a file NEW in it that says TEXT
    I need a new folder NAME holding NEW with the text TEXT
    write TEXT to NEW inside a new folder called NAME
    new directory NAME containing NEW, which reads TEXT`,
  ),
  job(
    "touch NEW && chmod 600 NEW",
    `create a private file called NEW
    make an empty NEW that only I can read and write
    I need a new file NEW that nobody else can open | start a blank NEW, for my eyes only`,
  ),
  job(
    "mkdir -m 700 NAME",
    `create a private folder called NAME
    make a folder NAME that only I can open
    I need a new directory NAME that nobody else can get into
    set up a NAME folder, for my eyes only`,
  ),
];
