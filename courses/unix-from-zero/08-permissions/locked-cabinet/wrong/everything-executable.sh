chmod -R u+x "$cabinet"
