lab submit "gunzip playlists/*.gz; cat playlists/* | grep -c $genre"
