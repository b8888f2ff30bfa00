import { job } from "../job.ts";

export const READING_MODES = [
  job(
    "stat -c %A FILE",
    `what are the permissions on FILE | show the permissions of FILE
    what permissions does FILE have | check the permissions for FILE | is FILE executable
    who can read FILE | can other people write to FILE | show its permissions
    am I allowed to run FILE | what is the mode of FILE | show me the new permissions
    is FILE read-only | who is allowed to change FILE | permissions FILE | who has access to FILE
    is FILE private | can I edit FILE or is it locked | what rights does the group have on FILE
    check the rwx bits of FILE, don't change them | could anyone else see FILE
    can other users write to FILE at the moment | can my group read FILE | can anyone else open FILE
    show me that it worked
    FILE is in FOLDER, what permissions has it got
    before I hand in FILE, tell me who is able to edit it
    I'm not sure whether FILE is locked, could you check
    how are the permissions on FILE set at the moment
    tell me if the owner can execute FILE, but leave it as it is
    I'd like to see the rwx letters for FILE | do I have write access to FILE
    FILE keeps saying permission denied, what are its permissions
    look up what others are allowed to do with FILE
    I wonder if everyone can read the FILE in FOLDER`,
  ),
  job(
    "stat -c %A FOLDER",
    `what are the permissions on the FOLDER folder
    show the permissions of FOLDER itself | who can open the FOLDER folder
    is the FOLDER folder private | can other people get into FOLDER
    who is allowed into the FOLDER directory right now
    I'd like to see the permissions on FOLDER, not on the files in it
    can my group write to the FOLDER folder, just check
    FOLDER, what access rights does that folder have`,
  ),
  job(
    "stat -c %a FOLDER",
    `what are the permissions of the FOLDER folder as a number | show the octal mode of FOLDER
    numeric permissions for the FOLDER directory
    is the FOLDER folder set to MODE | my worksheet asks for the three digit mode of FOLDER
    what chmod number does the FOLDER directory have
    tell me the permissions on FOLDER in digits, not letters`,
  ),
  job(
    "stat -c %a FILE",
    `what are the permissions of FILE as a number
    show the numeric mode of FILE | give me the permissions of FILE in octal
    what is the three digit permission number for FILE | what chmod number does FILE have
    is FILE set to MODE | octal mode of FILE?
    I need the permissions of FILE in digits for my worksheet
    FILE is in FOLDER, what is its octal mode | check whether FILE is MODE, without changing it
    tell me the permission code of FILE, the numeric one`,
  ),
];

export const SETTING_MODES = [
  job(
    "chmod +x FILE",
    `make FILE executable | make FILE runnable | let me run FILE
    give FILE execute permission | FILE says permission denied, fix it so I can run it
    add the x permission to FILE | turn on the execute bit for FILE | I want to be able to run FILE
    mark FILE as a program | make it executable | allow everyone to execute FILE
    FILE won't run, sort out its permissions | FILE needs to be executable | chmod +x FILE
    set the executable flag on FILE | would you mind making FILE executable, without running it
    enable execution of FILE | I wrote FILE and want to launch it directly, allow that
    make my FILE executable, it's in the FOLDER folder | anyone should be able to run FILE
    FILE ought to be executable so that I can start it myself
    I get permission denied when I try FILE, can you fix that
    there's a script FILE in FOLDER, please make it runnable
    my teacher says FILE has to have the execute bit | FILE isn't executable yet and it should be
    could you give FILE the right to run, leave FILE2 alone
    I just finished writing FILE, set it up so it can be executed
    the shell refuses to run FILE, add whatever permission is missing
    FOLDER has FILE in it, that one needs execute rights
    change FILE so it can be run like a program, I'll run it later`,
  ),
  job(
    "chmod u+x FILE",
    `make FILE executable for me only
    give only the owner execute permission on FILE | let just me run FILE, nobody else
    add execute for the user on FILE | the owner alone should get to execute FILE | u+x on FILE
    I want to run FILE myself, but don't give anyone else execute
    the owner of FILE ought to have execute, leave the other bits alone
    FILE in FOLDER should be runnable by its owner only | switch on the user's x bit for FILE`,
  ),
  job(
    "chmod g+x FILE",
    `let my group run FILE | give the group execute permission on FILE
    people in my group should be able to execute FILE
    FILE ought to be executable for the group as well
    add the execute bit for the group on FILE, leave others alone
    my team needs to run FILE, they are in my group | g+x on FILE
    FILE is in FOLDER, allow group members to run it`,
  ),
  job(
    "chmod a-x FILE",
    `make FILE not executable | take away execute permission from FILE
    remove the x permission on FILE | FILE should no longer be runnable
    stop anyone from running FILE | turn off the execute bit on FILE
    FILE isn't a program, so it shouldn't be executable
    make sure nobody can execute FILE | no one should be able to run FILE
    I made FILE executable by mistake, undo that
    FILE is just notes, it has no business being executable
    FILE in FOLDER is dangerous, I don't want it run by accident
    strip the execute rights off FILE for everybody
    FILE ought not to be runnable any more, leave the rest as it is
    disable execution of FILE but don't delete it`,
  ),
  job(
    "bash SCRIPT",
    `run SCRIPT | execute SCRIPT | run it | try it
    run the SCRIPT script and tell me what it prints | start SCRIPT | run it for me
    what happens, run SCRIPT | launch it | try running it | give SCRIPT a go
    I want to see the output of SCRIPT | fire up SCRIPT | test SCRIPT for me
    use bash to run SCRIPT
    there's a script SCRIPT in FOLDER, could you run it
    I'm curious what SCRIPT prints, go ahead and run it
    my teacher gave us SCRIPT, execute it so I can see the result
    SCRIPT should work now, try it out | kick off SCRIPT without changing its permissions`,
  ),
  job(
    "chmod +x SCRIPT && ./SCRIPT",
    `make SCRIPT executable and run it
    give SCRIPT execute permission, then run it | make SCRIPT runnable and then try it
    SCRIPT won't start, fix the permission and launch it
    SCRIPT says permission denied, fix that and run it for me
    turn on the execute bit for SCRIPT and show me what it prints
    I wrote SCRIPT, mark it executable and give it a go
    SCRIPT needs to be made runnable and then started`,
  ),
  job(
    "chmod MODE FILE",
    `set the permissions of FILE to MODE | chmod FILE to MODE
    give FILE MODE permissions | make FILE MODE | set FILE to MODE
    change the mode of FILE to MODE | FILE needs to be MODE | chmod MODE FILE | set it to MODE
    my worksheet says FILE must have mode MODE | MODE on FILE | apply MODE to FILE
    I'd like FILE to have permissions MODE | FILE is too open, lock it down to MODE
    put FILE back to MODE | use MODE for my FILE, it's in the FOLDER folder
    FILE ought to have MODE as its permissions
    the assignment wants FILE at MODE, can you do that
    there's a FILE in FOLDER, change its permissions to MODE
    please switch FILE over to mode MODE and leave FILE2 alone
    I messed up the permissions on FILE, reset them to MODE
    FILE should end up as MODE so only I can read it
    could you put MODE on FILE so that everyone can run it
    in FOLDER, FILE has the wrong mode, it should be MODE
    I was told to use MODE for FILE, whatever that means | make the permissions on FILE read MODE
    FILE has my passwords, so MODE please`,
  ),
  job(
    "chmod MODE FILE FILE2",
    `set FILE and FILE2 to MODE
    give both FILE and FILE2 MODE permissions | FILE and FILE2 should both be MODE
    chmod MODE on FILE and FILE2
    set both FILE and FILE2 to MODE
    FILE and FILE2 ought to have the same mode, MODE
    my worksheet wants MODE on the two files FILE and FILE2
    change FILE as well as FILE2 to MODE, they're in FOLDER`,
  ),
  job(
    "chmod MODE FOLDER",
    `set the FOLDER folder to MODE
    give the FOLDER directory itself MODE permissions | chmod FOLDER to MODE
    FOLDER needs mode MODE, just the folder | apply MODE to the FOLDER directory
    permissions on FOLDER should be MODE
    the FOLDER folder ought to be MODE, leave the files in it alone
    my teacher wants the FOLDER directory at MODE
    change the permissions of FOLDER to MODE so nobody else gets in
    FOLDER is too open, put MODE on the folder itself`,
  ),
  job(
    "chmod MODE FOLDER/*",
    `set all the files in FOLDER to MODE
    give everything inside FOLDER MODE permissions | each file in FOLDER should be MODE
    every file in FOLDER ought to be MODE, but not the folder itself
    change the contents of FOLDER to MODE | FOLDER has a bunch of files, they all need mode MODE
    chmod MODE whatever is inside the FOLDER folder
    the files in FOLDER have the wrong permissions, reset them to MODE`,
  ),
  job(
    "chmod go-rwx FILE",
    `make FILE private | only I should be able to read and write FILE
    nobody else should see FILE | stop other people from reading FILE
    lock FILE so just me can open it | take all permissions away from group and others on FILE
    nobody but me should be able to read FILE | keep FILE secret from everyone else
    make it private | make FILE for my eyes only | FILE is personal, keep others out of it
    I don't want anyone snooping in FILE | restrict FILE to its owner | owner only access for FILE
    block everyone except me from FILE | I'd rather my classmates couldn't read FILE
    make my FILE private, it's in the FOLDER folder
    FILE ought to be private, this is a shared computer
    there's a FILE in FOLDER that no one else should be able to open
    FILE has my passwords in it, make sure only I have access
    I'm worried other people can see FILE, lock them out
    fix the permissions on FILE so it's mine alone, leave FILE2 as it is
    I should still read and edit FILE but everybody else gets nothing
    could you shut the group and everyone else out of FILE | FILE is nobody's business but mine
    my roommate uses this machine too, keep FILE just for me
    FILE is confidential, cut off access for all but the owner`,
  ),
  job(
    "chmod go-rwx FOLDER",
    `make the FOLDER folder private | only I should be able to open FOLDER
    keep everyone else out of FOLDER | lock the FOLDER folder so nobody else can get in
    FOLDER is personal, shut others out | restrict the FOLDER directory to its owner
    nobody but me should look inside FOLDER
    stop others from entering FOLDER | remove all group and other access from FOLDER
    the FOLDER folder ought to be for me alone
    I keep personal stuff in FOLDER, make the whole folder private
    I don't want my classmates browsing the FOLDER directory
    FOLDER should be off limits to everyone except me
    set up FOLDER so only its owner can list or enter it`,
  ),
  job(
    "chmod a-w FILE",
    `make FILE read-only | write-protect FILE
    protect FILE so even I can't change it | stop FILE from being edited
    nobody should be able to modify FILE | remove write permission from FILE
    lock FILE against changes | make it read only | I don't want to change FILE by accident
    take away write access to FILE for everyone | prevent anyone editing FILE
    FILE is final, freeze it | no more edits to FILE, by anyone
    I keep overwriting FILE, protect it | set FILE to readonly
    FILE should be readable but not writable | turn off writing on FILE
    make sure FILE can't be altered
    nobody, not even me, should have write permission on FILE | no one may write to FILE
    FILE ought to be read-only now that it's finished
    there's a FILE in FOLDER, protect it from being changed
    I've handed in FILE, so lock it so it can't be edited
    I'm scared of messing up FILE, can you make it unwritable
    FILE in FOLDER should be read only for everybody, leave FILE2 alone
    people may look at FILE but nobody may change it, me included
    clear all the write bits on FILE | could you guard FILE against accidental edits
    I want FILE to stay exactly as it is, so disable writing
    FILE is the master copy, it mustn't get overwritten`,
  ),
  job(
    "chmod a-w FILE FILE2",
    `make FILE and FILE2 read-only | write-protect both FILE and FILE2
    nobody should be able to edit FILE or FILE2
    FILE and FILE2 are finished, lock them against changes
    remove write permission from FILE and from FILE2
    FILE and FILE2 in FOLDER ought to be read only
    I don't want to edit FILE or FILE2 by accident, protect the two of them`,
  ),
  job(
    "chmod a-w FOLDER/*",
    `make all the files in FOLDER read-only
    write-protect everything inside FOLDER | no file in FOLDER should be editable
    everything in FOLDER is final, lock the files against edits
    take write permission off each file in the FOLDER folder
    the files in FOLDER ought to be read only
    I don't want to change anything inside FOLDER by accident`,
  ),
  job(
    "chmod u+w FILE",
    `make FILE writable again | let me edit FILE
    give me write permission on FILE | unlock FILE so I can change it
    FILE is read-only and I need to edit it | undo the write protection on FILE
    I can't save my changes to FILE, give me write access back
    I locked FILE earlier but now I have to fix a typo
    FILE in FOLDER ought to be editable by me again
    add write permission for the owner on FILE, nobody else | turn off read-only on FILE
    my editor says FILE is not writable, sort that out`,
  ),
  job(
    "chmod u-w FILE",
    `take away my own write permission on FILE
    remove the owner's write permission from FILE | the owner shouldn't be able to write to FILE
    u-w on FILE | clear the user's write bit on FILE, leave the group alone
    as the owner I ought to lose write access to FILE
    FILE is in FOLDER, drop write for just the owner`,
  ),
  job(
    "chmod 400 FILE",
    `only I can read FILE and nobody can write to it
    make FILE read-only for me and no access for anyone else
    FILE should be readable by the owner and nothing more
    lock FILE so only the owner can read it and no one can write
    FILE ought to be private and read-only, even for me
    I should only be able to read FILE, and everyone else gets nothing
    FILE is a key, owner read and no other permission at all
    leave just my own read permission on FILE`,
  ),
  job(
    "chmod 700 FILE",
    `only I should be able to read, write and run FILE
    give me full permissions on FILE and nothing to anyone else
    rwx for the owner of FILE, none for the rest
    FILE ought to be mine to read, edit and execute, with no access for others
    make FILE a private script that only I can see or run
    the owner gets everything on FILE, group and others get nothing
    FILE is in FOLDER, all three permissions for me and none for anybody else`,
  ),
  job(
    "chmod a+r FILE",
    `let everyone read FILE | make FILE readable by all
    anybody should be able to see FILE | make FILE world readable
    my classmates can't open FILE, give them all read access | FILE should be public to read
    FILE ought to be readable by every user on this machine
    FILE isn't a secret any more, let them all see it
    there's a FILE in FOLDER that everybody needs to be able to read
    add read permission for all on FILE, leave the other bits alone
    open FILE up for anyone to view`,
  ),
  job(
    "chmod a+rw FILE",
    `everyone should be able to read and write FILE | let anybody edit FILE
    make FILE writable by everyone | give all users write permission on FILE
    allow everybody to change FILE | make FILE world writable
    open FILE up so all users can read and edit it
    everyone should be able to edit FILE
    FILE is a sign-up sheet, so anyone ought to be able to write in it
    give read and write on FILE to owner, group and others
    FILE in FOLDER should be editable by the whole world`,
  ),
  job(
    "chmod 777 FILE",
    `give everyone full permissions on FILE
    let anybody read, write and execute FILE | FILE should be wide open, rwx for all
    I know it's unsafe, but give all users every permission on FILE
    anyone ought to be able to do anything with FILE | turn on all the permission bits for FILE
    FILE needs read, write and execute for owner, group and others`,
  ),
  job(
    "chmod g+w FILE",
    `let my group write to FILE | give the group write permission on FILE
    make FILE group writable | my group needs to edit FILE
    allow people in my group to change FILE | add write access for the group to FILE
    my team is in my group and has to be able to modify FILE | g+w on FILE
    share FILE with the group for editing
    FILE ought to be editable by the group, leave others as they are
    we're working on FILE together, so my group needs write access
    FILE is in FOLDER, let group members save changes to it
    my teammates can read FILE but can't edit it, give the group that too
    switch on the group's write bit for FILE`,
  ),
  job(
    "chmod g+w FOLDER",
    `let my group write to the FOLDER folder
    give the group write permission on FOLDER | my group should be able to add files to FOLDER
    make the FOLDER directory group writable
    the FOLDER folder ought to be writable for my group
    my team has to save things in FOLDER, give the group write access
    g+w on the FOLDER directory itself | allow group members to create files in FOLDER`,
  ),
  job(
    "chmod o+w FILE",
    `let others write to FILE | give other users write permission on FILE
    people outside my group need to edit FILE
    o+w on FILE | add the write bit for others on FILE, leave the group alone
    FILE ought to be writable by other users too | FILE is in FOLDER, allow others to modify it`,
  ),
  job(
    "chmod g-r FILE",
    `take read permission away from the group on FILE
    stop my group from reading FILE | the group shouldn't be able to see FILE
    g-r on FILE | FILE ought not to be readable by the group, leave others alone
    clear the group's read bit on FILE | FILE is in FOLDER, group members shouldn't get to read it`,
  ),
  job(
    "chmod o-r FILE",
    `remove read permission for others on FILE
    others shouldn't read FILE, but my group still can
    stop people outside my group from reading FILE
    take away read access from others on FILE, leave the group alone
    FILE should not be world readable | o-r on FILE
    take read permission away from others on FILE | others can read FILE, stop that
    FILE in FOLDER ought not to be readable by others, the group is fine
    drop the read bit for other users on FILE and keep the rest
    outsiders shouldn't view FILE, only me and my group`,
  ),
  job(
    "chmod go-r FILE",
    `remove read permission from group and others on FILE
    take away read for the group and others from FILE
    neither group nor others should have the read bit on FILE
    go-r on FILE | clear the read bits of group and others on FILE, leave write alone
    group and others ought to lose read permission on FILE
    FILE is in FOLDER, turn off reading for both group and other`,
  ),
  job(
    "chmod MODE FOLDER/*.EXT",
    `set the EXT files in FOLDER to MODE
    chmod MODE every EXT in FOLDER | give all the EXT files in the FOLDER folder MODE permissions
    whatever ends in EXT in FOLDER should be MODE
    the EXT files in FOLDER ought to be MODE, leave the others alone
    FOLDER has some EXT files, change them all to MODE
    my worksheet wants mode MODE on each EXT inside FOLDER`,
  ),
  job(
    "chmod a-w FOLDER/*.EXT",
    `make the EXT files in FOLDER read-only
    write-protect every EXT in FOLDER | nobody should be able to change the EXT files in FOLDER
    remove write permission from all EXT files in the FOLDER folder
    the EXT files in FOLDER ought to be read only, leave the rest alone
    FOLDER has some EXT files that I mustn't overwrite, protect them
    lock each EXT inside FOLDER against edits`,
  ),
  job(
    "chmod +x FOLDER/*.EXT",
    `make the EXT files in FOLDER executable
    give every EXT in FOLDER execute permission
    I want to be able to run all the EXT scripts in FOLDER
    turn on the x bit for the EXT files in the FOLDER folder
    the EXT scripts in FOLDER ought to be runnable, leave the rest alone
    none of the EXT files in FOLDER will run, fix their permissions
    FOLDER has several EXT files, mark them all executable`,
  ),
  job(
    "chmod -R MODE FOLDER",
    `set FOLDER and everything in it to MODE
    recursively chmod FOLDER to MODE | apply MODE to FOLDER, subfolders included
    FOLDER should be MODE all the way down
    the whole FOLDER tree ought to be MODE
    change FOLDER to MODE along with all its files and subfolders
    I need MODE on FOLDER and on everything under it, recursively`,
  ),
  job(
    "chmod go-rwx FILE FILE2",
    `make FILE and FILE2 private
    only I should be able to read FILE and FILE2 | keep everyone else out of both FILE and FILE2
    FILE and FILE2 are personal, restrict them to me
    FILE and FILE2 ought to be for my eyes only
    nobody else should have any access to FILE or FILE2
    FILE and FILE2 are in FOLDER, lock other people out of both`,
  ),
  job(
    "chmod go-w FILE",
    `remove write permission from group and others on FILE
    only I should be able to edit FILE, the rest can still read it
    stop other people from changing FILE, but I still need to edit it
    nobody but me ought to write to FILE | go-w on FILE
    FILE in FOLDER should be read-only for everyone except me
    I don't want anyone else modifying FILE | take write away from everybody but the owner of FILE`,
  ),
  job(
    "chmod o-w FILE",
    `take write permission away from others on FILE | FILE should not be world writable
    o-w on FILE | others can write to FILE, stop that but leave the group alone
    people outside my group ought not to edit FILE
    FILE is in FOLDER, remove the write bit for other users
    others shouldn't change FILE, my group still can`,
  ),
  job(
    "chmod g-w FILE",
    `take write permission away from the group on FILE | stop my group from editing FILE
    g-w on FILE | FILE ought not to be group writable any more
    the project is over, so the group shouldn't change FILE
    FILE is in FOLDER, remove the group's write bit and leave the rest
    my group may read FILE but no longer modify it`,
  ),
  job(
    "chmod o-rwx FILE",
    `remove all permissions for others on FILE
    others should have no access to FILE, leave the group alone | o-rwx on FILE
    people outside my group ought to get nothing on FILE
    take read, write and execute away from others on FILE
    FILE is in FOLDER, only me and my group should have any access
    shut outsiders out of FILE completely, my group keeps its rights`,
  ),
  job(
    "chmod o+r FILE",
    `give others read permission on FILE | let other users read FILE, leave the group as it is
    o+r on FILE | people outside my group ought to be able to read FILE
    FILE is in FOLDER, add the read bit for others
    others can't open FILE and they need to, just for reading | allow others to view FILE`,
  ),
  job(
    "chmod g+r FILE",
    `give the group read permission on FILE | let my group read FILE | g+r on FILE
    FILE ought to be readable by my group, leave others alone
    my teammates need to look at FILE, add read access for the group
    FILE is in FOLDER, make it group readable | allow group members to view FILE`,
  ),
  job(
    "chmod +x FILE FILE2",
    `make FILE and FILE2 executable | give both FILE and FILE2 execute permission
    FILE and FILE2 ought to be runnable | I can't run FILE or FILE2, fix their permissions
    FILE and FILE2 are in FOLDER, turn on the x bit for the two of them
    I want to be able to run FILE as well as FILE2 | mark the scripts FILE and FILE2 as executable`,
  ),
];
