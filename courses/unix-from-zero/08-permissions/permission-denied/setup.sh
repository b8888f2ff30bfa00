token salt
cat >"$job" <<END
#!/bin/bash
echo "All $job sent. Receipt: R\$(cksum <<<$salt | cut -d' ' -f1)"
END
key receipt "R$(cksum <<<"$salt" | cut -d' ' -f1)"
printf '#!/bin/bash\necho "You have won a prize."\n' >prize
