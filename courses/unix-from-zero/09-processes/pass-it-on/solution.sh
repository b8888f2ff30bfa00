lab submit "export ZONE=$zone PATH=\$PATH:~/tools; ./forecast"
