lab submit "ZONE=$zone; PATH=\$PATH:~/tools; ./forecast"
