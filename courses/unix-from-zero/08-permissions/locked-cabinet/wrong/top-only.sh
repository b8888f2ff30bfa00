chmod u+x "$cabinet"
