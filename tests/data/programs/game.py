"""A right game, unless a file named bug.txt in the working folder names a bug."""

import pathlib
import random
import subprocess
import sys

file = pathlib.Path("bug.txt")
bug = file.read_text() if file.exists() else ""
if bug == "starts others":
    for leaves_group in (False, True):
        sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
        other = subprocess.Popen(sleeper, start_new_session=leaves_group, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        with open("pids.txt", "a") as pids:
            print(other.pid, file=pids)
while bug == "hangs":
    pass
while bug == "floods":
    print("Size?")

size = ""
while not size.isdigit() or int(size) < 3:
    size = input("Size? ")
goal = list(range(1, int(size) + 1))
row = random.sample(goal, len(goal))
parts = {"a": slice(0, -1), "s": slice(1, -1), "d": slice(1, None)}
if bug == "center":
    parts["s"] = slice(1, -2)
moves = 0
print(*row)
while row != goal:
    key = input("> ")
    if key == "q":
        sys.exit()
    if key in parts or bug == "crashes":
        row[parts[key]] = row[parts[key]][::-1]
        moves += 1
    print(*row)
print(f"Done in {moves} moves.")
