mkdir till
cd till
sample rides 4 carousel coaster dodgems galleon ghosts slide swings teacups twister waltzer
number price 2 9
echo "#define PRICE $price" >"tariff-$tariff.h"
echo "#define PRICE 1" >"tariff-$((tariff - 1)).h"
charges() { printf '#include "tariff-%s.h"\n\nint %s(void) { return PRICE; }\n' "$2" "$1" >"$1.c"; }
charges "${rides[0]}" "$tariff"
charges "${rides[1]}" "$tariff"
charges "${rides[2]}" $((tariff - 1))
echo "int ${rides[3]}(void) { return 0; /* Free of charge. */ }" >"${rides[3]}.c"
printf '%s.o\n' "${rides[@]:0:2}" | sort | key priced

mapfile -t rides < <(printf '%s\n' "${rides[@]}" | sort)
{
  printf '#include <stdio.h>\n\n'
  printf 'int %s(void);\n' "${rides[@]}"
  printf '\nint main(void) {\n'
  for ride in "${rides[@]}"; do printf '    printf("%s: %%d\\n", %s());\n' "$ride" "$ride"; done
  printf '}\n'
} >main.c
printf '%s\n' "OBJECTS = main.o ${rides[*]/%/.o}" '' \
  'till: $(OBJECTS)' $'\tgcc -o $@ $(OBJECTS)' '' '%.o: %.c' $'\tgcc -c $<' >Makefile
