awk "BEGIN { printf \"%.0f\", 2000 * $radius * sin(atan2(0, -1) / $cabins) }" | key gap
