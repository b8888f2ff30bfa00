chmod -R u+X "$cabinet"
