#!/bin/bash
km=$1
metres=$2
echo $((km * {{pace}} + metres / 100 * {{climb}}))
