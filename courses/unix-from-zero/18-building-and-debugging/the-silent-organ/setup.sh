mkdir rolls
for name in galop march polka tango waltz; do
  sample notes 8 {A..G}{3..5}
  echo "${notes[*]}" >"rolls/$name.txt"
done
key notes <"rolls/$tune.txt"

# The path is put together as the program runs, so that `strings` does not show it.
number maker 100000 999999
number roll 100000 99999999
gcc -s -x c -o organ - <<END
#include <stdio.h>

int main(void) {
    char path[99], notes[99];
    snprintf(path, sizeof path, "$HOME/.organ-%x/%x.roll", $maker, $roll);
    FILE *file = fopen(path, "r");
    if (!file || !fgets(notes, sizeof notes, file)) {
        fputs("Error.\n", stderr);
        return 1;
    }
    printf("Playing: %s", notes);
}
END
