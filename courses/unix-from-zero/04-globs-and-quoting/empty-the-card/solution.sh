mv card/*."$kind" "$album/"
