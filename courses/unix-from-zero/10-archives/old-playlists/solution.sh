lab submit "zcat playlists-$year/*.gz | grep -c $genre"
