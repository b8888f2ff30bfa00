lab submit "ZONE=$zone PATH=tools:\$PATH ./forecast"
