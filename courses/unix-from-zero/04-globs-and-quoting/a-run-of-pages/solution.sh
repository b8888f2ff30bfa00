cp scans/page["$low"-"$high"]?.tif reprint-$order/
