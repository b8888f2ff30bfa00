title: Unix from zero
units:
  - title: Moving about
    summary: Find your way round an observatory with pwd, ls and cd, and learn to read the manual.
    exercises: [the-shell, where-am-i, look-around, find-the-telescope, directions, hidden-key, read-the-manual]
  - title: Files
    summary: Make, copy, move, remove and link the files of a river survey.
    exercises: [making-and-moving, make-room, leave-a-note, spare-copy, misfiled, clear-out, signpost]
  - title: Reading
    summary: Join, sample, measure, page through and compare the papers of a lighthouse.
    exercises: [looking-inside, torn-message, first-and-last, paid-by-the-word, fault-code, names-can-lie, spot-the-difference]
  - title: Globs and quoting
    summary: At a newspaper, see what the shell does to a command before it runs.
    exercises: [before-a-command-runs, empty-the-card, a-run-of-pages, a-folder-for-each-issue, awkward-names, small-ads]
  - title: grep and find
    summary: Search a railway's records by what they say, and by name and size.
    exercises: [searching, lost-property, everything-but, which-timetables, genuine-tickets, scattered-drawings, make-space]
  - title: Pipes and redirection
    summary: Join small tools together to run a bakery.
    exercises: [streams, add-to-the-ledger, two-streams, first-pipe, watch-and-keep, name-it-after-the-batch, only-if-it-passes]
  - title: Text tools
    summary: Sort, cut, count, edit and add up the results of a county show.
    exercises: [lines-and-fields, league-table, public-list, count-the-votes, change-of-venue, the-takings, online-bookings]
  - title: Permissions
    summary: Decide who may read, change and run what at a veterinary clinic.
    exercises: [who-may-do-what, who-can-write, permission-denied, three-digits, locked-cabinet, private-from-birth]
  - title: Processes
    summary: Start, find, pause and end the programs that run a botanic garden.
    exercises: [running-programs, in-the-background, hold-that-thought, what-is-running, ask-it-to-stop, it-will-not-listen, pass-it-on]
  - title: Archives
    summary: Compress, pack, restore and check the recordings of a radio station.
    exercises: [packing, old-playlists, pack-the-series, one-from-the-backup, press-kit, damaged-in-transit]
  - title: Git
    summary: Keep the history of a play, search it, and merge two people's work.
    exercises: [keeping-history, first-commit, one-thing-at-a-time, when-did-that-change, bring-back-the-song, two-endings, keep-it-out]
  - title: Scripting
    summary: Turn the chores of a harbour office into programs that fail safely.
    exercises: [commands-in-a-file, first-script, mooring-fee, deep-enough, stamp-them-all, a-letter-for-each, stop-when-it-fails]
  - title: Working with an AI agent
    summary: Judge what an agent proposes, check what it claims, and keep it from hiding a failure.
    exercises: [you-are-the-judge, approve-or-decline, done-it-says, planted-instructions, review-the-change, fix-it-dont-delete-it]
  - title: Remote machines
    summary: Reach an Antarctic station with ssh, copy files both ways, and use keys, short names and tunnels.
    exercises: [another-machine, there-and-back, a-key-of-your-own, a-short-name, only-what-changed, through-the-tunnel]
  - title: The web from the shell
    summary: Question a museum's web site with curl, and serve some pages of your own.
    exercises: [asking-a-server, it-has-moved, dead-links, out-on-loan, private-view]
  - title: Git with a remote
    summary: Write a cookbook with your neighbours, and lose none of their work.
    exercises: [sharing-history, a-copy-of-the-book, send-it-up, somebody-got-there-first, for-the-tasters]
  - title: Sessions and dotfiles
    summary: Keep a pottery's kilns going in tabs and in tmux, and make the shell your own.
    exercises: [making-yourself-at-home, one-eye-on-the-kiln, the-night-firing, a-word-of-your-own, first-in-line, all-in-one-place]
  - title: Building and debugging C
    summary: Compile the programs of a funfair, and find out why they crash, fall silent or leak.
    exercises: [from-source-to-program, the-big-wheel, last-years-prices, the-unlucky-ticket, the-silent-organ, a-slow-leak]
  - title: Administration
    summary: Look after a library's server as root, with its users, logs, jobs, services and packages.
    exercises: [being-root, notice-on-the-door, a-new-colleague, the-shared-shelf, who-took-the-catalogue, overdue-notices, out-with-the-old, a-parcel-of-software, just-one-key]
  - title: Troubleshooting
    summary: A cinema's machine is broken, and nobody knows why. Find out, and mend the cause.
    exercises: [finding-the-cause, it-will-not-start, forbidden, seat-taken, the-backup-that-never-ran, the-log-that-ate-the-disk]
