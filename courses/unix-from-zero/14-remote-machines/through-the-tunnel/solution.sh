ssh -fN -L "$near:localhost:$far" server
