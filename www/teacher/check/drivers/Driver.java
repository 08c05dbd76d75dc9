import java.util.Scanner;

public class Driver {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String name = in.next(), word = in.next(), answer;
            int i = in.nextInt(), j = in.nextInt();
            try {
                if (name.equals("swap")) answer = Words.swap(word, i, j);
                else if (name.equals("insert")) answer = Words.insert(word, i, j);
                else answer = Words.multipleSwap(word, i, j);
            } catch (RuntimeException | StackOverflowError error) {
                answer = "! " + error;
            }
            System.out.println(name + " " + word + " " + i + " " + j + " -> " + answer);
        }
    }
}
