xargs curl -sf -w '%{exitcode} %{url}\n' <"guide-$edition.txt" | sed -n 's/^22 //p' >report.txt
