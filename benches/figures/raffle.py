"""The yardstick for a raffle: read the file, hash the tickets, and sort them."""

import csv
import hashlib
import sys

with open(sys.argv[1], newline="", encoding="utf-8") as file:
    names = [row[0] for row in csv.reader(file)][1:]
tickets = sorted((hashlib.sha256(f"friday:{i}".encode()).digest(), name) for i, name in enumerate(names, 1))
for (_, name), prize in zip(tickets, ["gold", "silver", "bronze"]):
    print(name, ":", prize)
