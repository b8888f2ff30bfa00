xargs curl -s -w '%{http_code} %{url}\n' <"guide-$edition.txt" | sed -n "s/^$status //p" >report.txt
