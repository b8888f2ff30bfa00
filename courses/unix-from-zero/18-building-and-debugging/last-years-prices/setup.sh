mkdir till
cd till
sample rides 4 carousel coaster dodgems galleon ghosts slide swings teacups twister waltzer
number price 2 9
echo "#define PRICE $price" >"tariff-$tariff.h"
for ride in "${rides[@]:0:2}"; do
  printf '#include "tariff-%s.h"\n\nint %s(void) { return PRICE; }\n' "$tariff" "$ride" >"$ride.c"
done
for ride in "${rides[@]:2}"; do echo "int $ride(void) { return 0; /* Free of charge. */ }" >"$ride.c"; done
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
