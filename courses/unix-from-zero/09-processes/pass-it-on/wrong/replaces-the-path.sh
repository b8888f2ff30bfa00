lab submit "export ZONE=$zone PATH=~/tools; ./forecast"
