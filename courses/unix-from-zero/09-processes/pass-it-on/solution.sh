lab submit "export ZONE=$zone PATH=\$PATH:~/tools-$version; ./forecast"
