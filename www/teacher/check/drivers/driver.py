import sys

sys.path.insert(0, ".")
import words

for line in filter(str.strip, sys.stdin):
    name, word, i, j = line.split()
    try:
        function = getattr(words, name.replace("Swap", "_swap"))
        answer = function(word, int(i), int(j))
    except Exception as error:
        answer = f"! {error!r}"
    print(name, word, i, j, "->", answer, flush=True)
