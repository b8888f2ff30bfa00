lab submit "export ZONE=$zone PATH=~/tools-$version; ./forecast"
