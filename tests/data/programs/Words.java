public class Words {
    static String swap(String word, int i, int j) {
        char[] letters = word.toCharArray();
        letters[i] = word.charAt(j);
        letters[j] = word.charAt(i);
        return new String(letters);
    }

    static String insert(String word, int i, int j) {
        return new StringBuilder(word).deleteCharAt(i).insert(j, word.charAt(i)).toString();
    }

    /** This has a bug: it does nothing when i is the greater. */
    static String multipleSwap(String word, int i, int j) {
        return i < j ? multipleSwap(swap(word, i, j), i + 1, j - 1) : word;
    }
}
