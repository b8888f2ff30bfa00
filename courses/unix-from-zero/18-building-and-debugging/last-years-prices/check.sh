# Dates every file alike, runs a command, and prints what make then builds.
built_after() {
  as-student bash -c '
    find . -type f -exec touch -d 2020-01-01 {} +
    eval "$1"
    make >&2 && find . -newermt 2020-01-02 \( -name "*.o" -o -name till \) -printf "%f\n" | sort
  ' - "$1"
}

as-student bash -c 'rm -f till ./*.o && make && ./till' ||
  fail "With no object files to start from, plain \`make\` does not build a \`till\` that runs."
built=$(built_after true) && [[ -z $built ]] || fail "\`make\` builds again when nothing has changed."
built=$(built_after "echo '#define PRICE 777' >tariff-$tariff.h") ||
  fail "\`make\` fails after a change to the header."
[[ $(as-student ./till | grep -c 777) == 2 ]] ||
  fail "After a change to the header and \`make\`, the till still charges an old price."
[[ $(grep -vx till <<<"$built") == "$priced" ]] ||
  fail "After a change to the header, \`make\` does not compile just the sources that include it."
