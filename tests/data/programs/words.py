def swap(word, i, j):
    letters = list(word)
    letters[i], letters[j] = letters[j], letters[i]
    return "".join(letters)


def insert(word, i, j):
    letters = list(word)
    letters.insert(j, letters.pop(i))
    return "".join(letters)


def multiple_swap(word, i, j):
    i, j = sorted((i, j))
    return word[:i] + word[i : j + 1][::-1] + word[j + 1 :]
