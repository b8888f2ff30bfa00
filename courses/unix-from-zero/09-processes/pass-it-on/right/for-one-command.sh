lab submit "ZONE=$zone PATH=tools-$version:\$PATH ./forecast"
