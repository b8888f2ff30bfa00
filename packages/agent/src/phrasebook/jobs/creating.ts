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
    add a file NEW here and leave it blank | generate a zero byte file NEW
    I'll write it later, for now just make an empty NEW | NEW ought to exist, even if it's blank
    my teacher says we need a file called NEW, it can be empty
    could you start me off with a blank document named NEW
    is it possible to get an empty file NEW right here | make a blank NEW and leave FILE alone
    I want to keep track of my WORD, so set up an empty file called NEW
    there's no NEW yet, please create it without any text | let's begin a new text file named NEW
    please add an empty text file and name it NEW
    I just want a file NEW, no need to write in it | for tomorrow's class I need a blank NEW
    can you whip up an empty file with the name NEW
    the program complains NEW is missing, create an empty one
    I'd love a new file for my WORD, NEW is the name`,
  ),
  job(
    "touch NEW NEW2",
    `make two empty files, NEW and NEW2 | create NEW and NEW2
    I need blank files called NEW, NEW2 | create three empty files named NEW, NEW2 and so on
    NEW and NEW2, both blank | set up a couple of empty files: NEW and NEW2
    for my WORD I need NEW and NEW2, nothing in them yet
    NEW and NEW2 ought to exist, they can both be empty
    could you start two blank documents for me, one NEW and one NEW2
    I'll fill them in later, just create the files NEW and NEW2
    please add NEW and also NEW2, no text in either
    for class I need a pair of blank files, NEW, NEW2`,
  ),
  job(
    "touch NEW NEW2 NEW3",
    `make three empty files: NEW, NEW2 and NEW3 | create NEW, NEW2 and NEW3, all blank
    I need N new files called NEW, NEW2, NEW3
    create three blank files: NEW NEW2 NEW3
    NEW, NEW2 and NEW3 ought to exist, with nothing in them
    for my WORD I need empty files named NEW, NEW2 and NEW3
    could you set up NEW, NEW2 and NEW3 as placeholders | touch NEW NEW2 NEW3`,
  ),
  job(
    "touch FOLDER/NEW",
    `put an empty file named NEW in FOLDER
    create NEW inside the FOLDER folder | make a blank file NEW in FOLDER
    add a new empty file called NEW to FOLDER | in FOLDER, make an empty NEW
    create an empty NEW inside it | put a blank file called NEW in it | FOLDER needs an empty NEW
    I'd like a placeholder NEW under FOLDER
    start a file NEW in my FOLDER folder, nothing in it yet | touch FOLDER/NEW
    FOLDER ought to have a file called NEW, empty for now
    I'll write it later, just start a blank NEW in the FOLDER directory
    could you create NEW with no text, it belongs in FOLDER
    inside my FOLDER folder I want a new empty document named NEW
    make an empty NEW in FOLDER and leave the other files there alone
    please add an empty text file to FOLDER and name it NEW
    NEW is missing from FOLDER, create a blank one there
    for my WORD I need an empty NEW, in FOLDER rather than here | create an empty FOLDER/NEW`,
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
    give me a NAME folder for my WORD | I'm getting organised, so let's have a folder NAME
    my files are a mess, so I'd like a new folder called NAME
    there ought to be a directory named NAME for my WORD
    I'm starting a new project and need a folder for it, NAME would be a good name
    could you set me up with a folder NAME, I'll fill it later
    is it possible to have a new directory here called NAME
    make a NAME folder but don't move anything yet
    create the folder NAME and leave FOLDER alone
    my teacher told us to create a directory called NAME
    I don't have a NAME folder yet, please add one
    I want a place for my WORD, a folder named NAME
    please add an empty directory and name it NAME
    for tomorrow's class I need a folder called NAME
    I'd love a new folder for my WORD, NAME is the name | can you whip up a directory NAME for me
    I just want a NAME folder, nothing in it yet | NAME should be a new folder right here
    I'm going to collect WORD soon, so create a folder named NAME`,
  ),
  job(
    "mkdir 'PHRASE'",
    `make a folder called PHRASE | create a folder named PHRASE, with the space
    make one folder called PHRASE | I want a single directory whose name is PHRASE, two words
    I'd like a folder named PHRASE, spaces and all
    new directory PHRASE, keep the space in the name
    there ought to be one folder called PHRASE, not two
    could you make a folder with a space in its name, PHRASE`,
  ),
  job(
    "mkdir NAME NAME2",
    `make two folders, NAME and NAME2 | create folders called NAME and NAME2
    make the folders NAME, NAME2 | one folder for NAME and another for NAME2
    set up separate directories NAME and NAME2, side by side | new folders: NAME, NAME2
    I'm sorting my things and need two new folders, NAME and NAME2
    there ought to be a NAME folder and a NAME2 folder here
    could you add a couple of directories, one called NAME and one called NAME2
    make both NAME and NAME2 as empty folders, I'll fill them later
    for class I need a pair of folders, NAME and NAME2
    please add a directory NAME and also NAME2`,
  ),
  job(
    "mkdir NAME NAME2 NAME3",
    `make three folders: NAME, NAME2 and NAME3 | create folders called NAME, NAME2 and NAME3
    I need three directories named NAME, NAME2, NAME3 | set up NAME, NAME2 and NAME3 as folders
    I'd like a folder each for NAME, NAME2 and NAME3 | mkdir NAME NAME2 NAME3
    to get organised I need the directories NAME, NAME2 and NAME3
    there ought to be three folders here, called NAME, NAME2 and NAME3`,
  ),
  job(
    "mkdir FOLDER/NAME",
    `create a folder NAME inside FOLDER
    make a subfolder called NAME in FOLDER | in FOLDER, add a new folder named NAME
    I want a NAME folder under FOLDER | make a new directory in FOLDER called NAME
    FOLDER needs a subfolder, NAME | give FOLDER a NAME folder | mkdir FOLDER/NAME
    set up NAME as a folder within my FOLDER folder
    add a folder for NAME in FOLDER | make a N folder in FOLDER, next to the FOLDER2 one
    FOLDER is getting messy, add a subfolder called NAME to it
    there ought to be a NAME directory inside FOLDER
    could you make a folder named NAME, it should go in FOLDER
    within FOLDER I'd like a separate folder for my WORD, call it NAME
    put a new empty folder NAME in FOLDER and leave the files there alone
    please add a directory to FOLDER and name it NAME | FOLDER has no NAME folder yet, create one
    for my WORD I need a NAME folder, in FOLDER rather than here
    NAME should be a new subdirectory of FOLDER`,
  ),
  job(
    "mkdir FOLDER/NAME FOLDER/NAME2",
    `make folders NAME and NAME2 inside FOLDER | mkdir NAME and NAME2 in FOLDER
    FOLDER needs two subfolders, NAME and NAME2
    inside FOLDER I'd like one folder called NAME and another called NAME2
    FOLDER ought to have the subfolders NAME and NAME2
    to organise FOLDER, add directories NAME and NAME2 to it
    could you create NAME and NAME2 as two folders under FOLDER`,
  ),
  job(
    "mkdir -p NAME/NAME2",
    `make the nested folders NAME/NAME2
    create a folder NAME with a folder NAME2 inside it
    create the folders NAME/NAME2, each inside the one before
    make the whole path NAME/NAME2 in one go | make NAME/NAME2
    build the folder structure NAME/NAME2 | I need NAME/NAME2, parents included
    set up NAME/NAME2, neither exists yet
    make FOLDER/NAME/NAME2 in one go
    I'd like a new folder NAME that has a subfolder called NAME2
    there ought to be a path NAME/NAME2, make whatever is missing
    make a directory NAME2 inside a new directory NAME
    for my WORD I need nested directories, NAME on the outside and NAME2 within
    can you create NAME/NAME2 even though NAME isn't there yet
    I want a folder within a folder, NAME and then NAME2 under it`,
  ),
  job(
    "mkdir NAME && touch NAME/NEW",
    `make a folder NAME with an empty file NEW inside
    I need a folder named NAME containing a blank NEW
    create a folder called NAME and put an empty file NEW in it
    make a NAME folder, then create NEW inside it | new folder NAME holding a blank NEW
    create an empty NEW in a new folder called NAME
    I'm starting a project, so set up a folder NAME with a blank NEW in it
    there ought to be a new directory NAME with an empty NEW inside
    could you make a NAME folder that has a placeholder file NEW
    please add a directory NAME and give it an empty file named NEW
    I need a blank NAME/NEW, and the folder doesn't exist yet`,
  ),
  job(
    "mkdir NAME && cd NAME",
    `make a folder called NAME and go into it
    create a directory NAME, then move into it | make a NAME folder and take me there
    create a folder named NAME and switch to it
    I want to work in a new folder called NAME, put me in it
    I'm starting a project, make a directory NAME and cd into it
    could you set up a folder NAME and enter it
    new folder NAME, and I'd like to end up inside it`,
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
    create NEW containing TEXT | create a hidden file NEW with the word TEXT in it
    I keep forgetting things, so make a note NEW that says TEXT
    NEW ought to be a new file with the sentence TEXT in it
    could you write down TEXT for me in a file called NEW
    my teacher wants a file named NEW that contains the words TEXT
    is it possible to make a file NEW that just says TEXT
    I'm starting a list, call it NEW and have it begin with TEXT
    there's no NEW yet, create it with TEXT as its contents
    put TEXT in a brand new file NEW and leave FILE alone
    when I open NEW I want to see TEXT, please create it
    the message is TEXT and the file should be called NEW
    start a document named NEW, the first line should read TEXT
    please create a text file named NEW with the content TEXT
    for tomorrow's class I need a file NEW saying TEXT
    note to self, TEXT, keep it in a new file NEW
    can you whip up a file NEW and have it read TEXT | I just want the words TEXT saved as NEW
    I had an idea, TEXT, write it in a file named NEW
    make a reminder called NEW with TEXT inside
    I'd love a little file NEW with TEXT written in it | create NEW with exactly this text: TEXT
    write a short note saying TEXT and name it NEW`,
  ),
  job(
    "echo 'TEXT' > FOLDER/NEW",
    `create NEW in FOLDER that says TEXT
    write TEXT into a new file NEW inside the FOLDER folder
    in FOLDER, make a file NEW with the text TEXT | FOLDER needs a file NEW containing TEXT
    save TEXT as NEW in my FOLDER folder | leave a note NEW in FOLDER reading TEXT
    FOLDER ought to have a note called NEW that says TEXT
    could you write TEXT in a new file NEW, it belongs in FOLDER
    so I remember, put a file NEW in the FOLDER directory with the words TEXT
    inside FOLDER I'd like a NEW whose only line is TEXT | create FOLDER/NEW containing TEXT
    please add a text file NEW to FOLDER with the content TEXT
    I want the words TEXT saved as NEW, in FOLDER rather than here
    write a short note saying TEXT, name it NEW and keep it in FOLDER`,
  ),
  job(
    "echo WORD > NEW && echo WORD2 >> NEW",
    `make NEW with WORD and WORD2, each on its own line
    create NEW with two lines: WORD and WORD2 | write WORD, WORD2 into NEW, one per line
    start a list NEW with WORD on the first line and WORD2 on the second
    put WORD and WORD2 on separate lines in a new file NEW
    I need a file NEW listing WORD and WORD2, one under the other
    new file NEW: first line WORD, next line WORD2
    NEW ought to be a new file with WORD on one line and WORD2 below it
    I'm starting a list called NEW, the two items are WORD and WORD2
    could you make a two line file NEW that says WORD and underneath WORD2
    please create NEW so that line one is WORD and line two is WORD2
    I want a short list NEW with just WORD and WORD2, a line each`,
  ),
  job(
    "echo 'echo TEXT' > NEWSCRIPT",
    `write a script called NEWSCRIPT that prints TEXT
    make a shell script NEWSCRIPT which says TEXT when run
    create a bash script NEWSCRIPT that echoes TEXT
    I need a little program NEWSCRIPT that outputs TEXT
    my first script: NEWSCRIPT, it should print TEXT
    I'm learning scripting, could you write NEWSCRIPT so that it prints TEXT
    NEWSCRIPT ought to be a tiny script that displays TEXT
    I'd like a script named NEWSCRIPT that greets me with TEXT, don't run it yet
    for class I need a shell script NEWSCRIPT that shows the message TEXT`,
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
    NEW should hold whatever matches WORD in FILE
    FILE is too long, I'd like only its WORD lines in a file called NEW
    NEW ought to contain every line of FILE that has WORD in it
    could you gather the rows mentioning WORD from FILE into NEW, leave the original alone
    go through FILE and keep a copy of each line containing WORD in NEW
    for my report I need the WORD entries of FILE in their own file, NEW
    anything in FILE that says WORD should be written to NEW
    I only care about WORD, so save those lines of FILE as NEW
    from FILE, take the lines that say WORD and make a new file NEW of them
    can I have the WORD rows of FILE exported to NEW
    pick out every WORD line in FILE, output to NEW`,
  ),
  job(
    "grep -v WORD FILE > NEW",
    `save FILE without the WORD lines as NEW
    put everything except WORD from FILE into NEW
    make a copy of FILE called NEW that leaves out the WORD lines
    filter WORD out of FILE and write the rest to NEW
    the lines of FILE that don't mention WORD should go in NEW
    FILE is full of WORD lines, I'd like a version without them called NEW
    NEW ought to have all the lines of FILE apart from the WORD ones
    copy FILE to NEW but skip every line containing WORD, leave the original alone
    I don't care about WORD, so save the other lines of FILE as NEW`,
  ),
  job(
    "head -n N FILE > NEW",
    `save the first N lines of FILE in NEW
    put the top N lines from FILE into a file called NEW | make NEW with the first N things on FILE
    copy the first N rows of FILE to NEW | take the first N lines of FILE and save them as NEW
    NEW should hold only the opening N lines of FILE
    I need a sample of FILE, the first N rows, as NEW
    FILE is too long to send, put only its first N lines in NEW
    NEW ought to be the top N entries of FILE, leave the original alone
    could you make a preview called NEW from the N lines at the start of FILE
    from FILE, take just the first N entries and make a new file NEW of them
    can I have a shortened FILE, only the top N lines, named NEW`,
  ),
  job(
    "head -n 1 FILE > NEW",
    `save the first line of FILE in NEW
    copy just the header row of FILE into NEW | the top line of FILE should go in a new file NEW
    I only need the title line of FILE, store it in NEW
    put the very first entry of FILE into NEW | NEW ought to hold just the opening line of FILE
    could you write the heading of FILE to NEW and leave FILE alone`,
  ),
  job(
    "tail -n N FILE > NEW",
    `save the last N lines of FILE in NEW
    put the final N lines from FILE into a file called NEW
    make NEW with the last N entries of FILE | copy the bottom N rows of FILE to NEW
    NEW should hold the N most recent lines of FILE
    grab the last N rows of FILE and store them as NEW
    FILE is huge, I only want its last N lines, in a file NEW
    NEW ought to be the N lines at the end of FILE, leave the original alone
    could you write the latest N entries from FILE to NEW
    from FILE, take just the last N entries and make a new file NEW of them
    can I have the end of FILE, the final N lines, saved as NEW`,
  ),
  job(
    "tail -n 1 FILE > NEW",
    `save the last line of FILE in NEW
    copy just the final line of FILE into NEW
    the bottom line of FILE should go in a new file NEW
    I only need the latest entry of FILE, store it in NEW
    put the very last row of FILE into NEW | NEW ought to hold just the closing line of FILE
    could you write the line at the end of FILE to NEW and leave FILE alone`,
  ),
  job(
    "sort FILE > NEW",
    `save a sorted copy of FILE as NEW | sort FILE into a new file NEW
    sort FILE and save the result to NEW | make NEW with FILE in alphabetical order
    put FILE in order and write it to NEW | I want an alphabetical version of FILE called NEW
    alphabetize FILE into NEW, leave the original alone | NEW should be FILE sorted a to z
    write the lines of FILE to NEW in abc order
    FILE is all jumbled, I'd like an alphabetical copy named NEW
    NEW ought to have the same lines as FILE but in order
    could you arrange FILE from a to z and keep the result in a separate file, NEW
    don't touch FILE itself, just write a sorted version to NEW
    can I have FILE alphabetised and saved under the name NEW
    it's hard to find things in FILE, sort it into a new file called NEW
    keep FILE as it is but give me a sorted one, NEW`,
  ),
  job(
    "sort -n FILE > NEW",
    `sort FILE numerically into NEW
    sort the numbers in FILE, smallest first, and save them as NEW
    save FILE in number order, low to high, as NEW
    FILE is full of numbers, I'd like them from lowest to highest in NEW
    NEW ought to have the values of FILE in increasing numerical order
    order FILE by number rather than alphabet and write it to NEW
    could you make a numerically sorted copy of FILE called NEW`,
  ),
  job(
    "cut -d, -f 1 FILE > NEW",
    `save just the first column of FILE as NEW
    put only the names from FILE into NEW | extract the name column of FILE to a file NEW
    FILE has several columns, I only want the first one, in a file NEW
    NEW ought to list just the names from FILE | cut the first field of FILE into NEW
    could you write what comes before the first comma on each line of FILE to NEW`,
  ),
  job(
    "cat FILE FILE2 > NEW",
    `combine FILE and FILE2 into NEW
    join FILE and FILE2 into one file called NEW | merge FILE with FILE2 as NEW
    make NEW with FILE followed by FILE2 | stick FILE and FILE2 together in NEW
    put the contents of FILE and then FILE2 in a new file NEW
    I'd rather have FILE and FILE2 as a single file, NEW | NEW should be FILE plus FILE2
    concatenate FILE and FILE2, output to NEW
    FILE and FILE2 belong together, make one file NEW out of them
    NEW ought to contain everything from FILE and FILE2, keep the originals
    could you glue FILE and FILE2 into a single document named NEW
    I want to print them at once, so put both FILE and FILE2 in one new file NEW
    can I have FILE and FILE2 merged under the name NEW
    create NEW with the text of FILE first and FILE2 after it
    two lists is one too many, combine FILE with FILE2 in a new NEW`,
  ),
  job(
    "ls FOLDER > NEW",
    `save a list of the files in FOLDER to NEW
    write the names of everything in FOLDER into NEW | make a file NEW that lists what is in FOLDER
    put the listing of FOLDER in NEW | list FOLDER and save the output as NEW
    I need an index of FOLDER saved as NEW | redirect the ls of FOLDER to NEW
    record which files FOLDER has in NEW
    I'd like an inventory of FOLDER, written to a file called NEW
    NEW ought to list the file names in FOLDER, one per line
    my teacher wants to know what's in FOLDER, save the names as NEW
    can I have the file names from FOLDER written down in NEW
    instead of showing what FOLDER contains, send the list to NEW`,
  ),
  job(
    "wc -l < FILE > NEW",
    `save the number of lines in FILE to NEW
    count the lines of FILE and write the result into NEW | store the line count of FILE in NEW
    NEW ought to say how many lines FILE has | write down how many entries FILE has in a file NEW
    I need the line total of FILE kept in NEW for later
    could you make a file NEW containing the number of rows in FILE`,
  ),
  job(
    "date > NEW",
    `save today's date in NEW | write the current date and time to a file NEW
    make a timestamp file NEW | create NEW with the current time in it
    NEW ought to be a new file with today's date in it | send the output of date to NEW
    so I know when I started, record the time in a new file NEW
    could you make a file called NEW that says what day it is
    I want the date and time right now stored as NEW`,
  ),
  job(
    "seq N > NEW",
    `make NEW with the numbers 1 to N | write the numbers from 1 to N into NEW, one per line
    save a count from 1 up to N in NEW
    I'd like NEW with N2 to N, one on each line
    I need a practice file NEW that counts from 1 to N | fill a new file NEW with 1 through N
    NEW ought to list every number up to N, one per line`,
  ),
  job(
    "bash SCRIPT > NEW",
    `save the output of SCRIPT in NEW
    run SCRIPT and save what it prints to NEW | redirect what SCRIPT prints into NEW
    capture the output of SCRIPT as NEW
    SCRIPT prints a lot, I'd like all that in a file NEW instead of on screen
    NEW ought to hold whatever SCRIPT outputs | execute SCRIPT with its results going to NEW`,
  ),
  job(
    "ln -s FILE NAME",
    `make a link to FILE called NAME
    create a shortcut named NAME pointing to FILE | symlink FILE as NAME
    make a symbolic link NAME that points at FILE | I'd like NAME to be a soft link to FILE
    create a shortcut named NAME that leads to FILE
    FILE is a pain to type, give me a symlink to it called NAME
    NAME ought to be a link that points to FILE, not a copy`,
  ),
  job(
    "sort -r FILE > NEW",
    `save FILE in reverse alphabetical order as NEW
    sort FILE from z to a into NEW | reverse sort FILE and write the result to NEW
    NEW should be FILE sorted in descending order
    I'd like a z to a copy of FILE named NEW, leave the original alone
    NEW ought to have the lines of FILE in backwards alphabetical order
    could you sort FILE descending and keep the result as NEW`,
  ),
  job(
    "sort -u FILE > NEW",
    `save FILE without duplicates as NEW
    put the unique lines of FILE into NEW | make NEW from FILE with no repeats
    sort FILE into NEW with each line only once
    FILE has repeats, I'd like a clean copy without them called NEW
    NEW ought to have each line of FILE just once
    dedupe FILE into NEW, leave the original alone
    could you write only the distinct entries of FILE to NEW`,
  ),
  job(
    "ls > NEW",
    `save a list of my files to NEW | write the names of everything here into NEW
    redirect the output of ls to NEW | make a file NEW that lists what is in this folder
    I'd like an inventory of the current folder in a file called NEW
    NEW ought to list the names of all the things here
    so I remember what I have, store this directory's listing as NEW`,
  ),
  job(
    "touch NAME_{1..N}.txt",
    `create N numbered empty files, NAME_1.txt to NAME_N.txt
    make blank files NAME_1.txt through NAME_N.txt | make the N files NEW through NEW2
    I need N empty files, numbered from NEW up to NEW2 | touch NEW to NEW2, all N of them
    I need some practice files, blank ones numbered NAME_1.txt up to NAME_N.txt
    could you generate a series of N empty files, from NEW to NEW2`,
  ),
  job(
    "mkdir NAME_{1..N}",
    `make N numbered folders, NAME_1 to NAME_N
    create the folders NAME_1 through NAME_N | I need directories from NAME_1 up to NAME_N
    set up one NAME folder for each number from 1 to N
    make folders NAME through NAME2
    my course has N parts, so I'd like folders NAME_1 to NAME_N
    could you generate a series of N directories, numbered from NAME up to NAME2`,
  ),
  job(
    "mkdir NAME && echo 'TEXT' > NAME/NEW",
    `make a folder NAME with a file NEW in it that says TEXT
    I need a new folder NAME holding NEW with the text TEXT
    write TEXT to NEW inside a new folder called NAME
    new directory NAME containing NEW, which reads TEXT
    I'm starting a project, set up a folder NAME with a note NEW inside saying TEXT
    there ought to be a new directory NAME whose file NEW contains TEXT
    could you create a NAME folder that has a file NEW with the words TEXT`,
  ),
  job(
    "touch NEW && chmod 600 NEW",
    `create a private file called NEW
    make an empty NEW that only I can read and write
    I need a new file NEW that nobody else can open | start a blank NEW, for my eyes only
    I need somewhere for secrets, make a new file NEW that others can't read
    NEW ought to be a new empty file that is private to me
    could you create a blank NEW with access for the owner only`,
  ),
  job(
    "mkdir -m 700 NAME",
    `create a private folder called NAME
    make a folder NAME that only I can open
    I need a new directory NAME that nobody else can get into
    set up a NAME folder, for my eyes only
    I need somewhere for secrets, make a new folder NAME that others can't look in
    NAME ought to be a new directory that is private to me
    could you create a NAME folder with access for the owner only`,
  ),
  job(
    "printf '%s\\n' WORD WORD2 WORD3 > NEW",
    `make NEW with WORD, WORD2 and WORD3, each on its own line
    create NEW with three lines: WORD, WORD2, WORD3
    write WORD, WORD2 and WORD3 to NEW, one per line
    I'm starting a list called NEW, the three items are WORD, WORD2 and WORD3
    NEW ought to be a new file with WORD, WORD2 and WORD3 on separate lines
    new file NEW: first line WORD, second line WORD2, third line WORD3
    I need a file NEW listing WORD, WORD2 and WORD3, one under the other`,
  ),
  job(
    "cut -d, -f N FILE > NEW",
    `save column N of FILE as NEW | put only the NTH column of FILE into NEW
    extract field N from FILE to a new file NEW | NEW ought to hold just column N of FILE
    FILE has several columns, I only want column N, in a file called NEW
    could you write the WORD column of FILE to NEW, it's column N
    copy field N of every row in FILE to NEW, leave the original alone`,
  ),
  job(
    "mkdir NAME && mkdir NAME/NAME2 NAME/NAME3",
    `make a folder NAME with two subfolders, NAME2 and NAME3
    create a directory NAME containing the folders NAME2 and NAME3
    I'm starting a project NAME, it needs a new folder with NAME2 and NAME3 folders inside
    there ought to be a new folder NAME that holds subfolders NAME2 and NAME3
    set up NAME/NAME2 and NAME/NAME3, none of them exist yet
    could you make folders NAME2 and NAME3 inside a new folder called NAME
    new directory NAME, with both NAME2 and NAME3 as directories under it`,
  ),
];
