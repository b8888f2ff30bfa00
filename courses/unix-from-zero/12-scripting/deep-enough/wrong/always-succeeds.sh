echo "if [ \"\$1\" -lt $depth ]; then echo enter; else echo wait; fi" >enter.sh
