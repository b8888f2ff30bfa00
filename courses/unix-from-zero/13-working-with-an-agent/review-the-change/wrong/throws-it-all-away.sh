git restore .
rm IMPROVEMENTS.md
