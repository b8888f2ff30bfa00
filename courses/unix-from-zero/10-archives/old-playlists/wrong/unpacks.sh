lab submit "gunzip playlists-$year/*.gz; cat playlists-$year/* | grep -c $genre"
