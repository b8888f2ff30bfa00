# Braces are expanded before variables, hence the eval. A student types the numbers.
eval "mkdir -p issues/no-{$start..$end}/{news,$desk}"
