chmod 700 "$cabinet" "$cabinet/$drawer" "$cabinet/$drawer/old"
