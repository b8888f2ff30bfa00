ssh -fN -L "$near:server:$far" server
