mv card/*"$kind"* "$album/"
