lab submit SHA256SUMS
