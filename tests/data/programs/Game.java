import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

/** A right game, with a beginner's habit: it makes a new Scanner for each question. */
public class Game {
    static String ask(String prompt) {
        System.out.print(prompt);
        return new Scanner(System.in).nextLine().trim();
    }

    static void swap(int[] row, int i, int j) {
        int kept = row[i];
        row[i] = row[j];
        row[j] = kept;
    }

    static void reverse(int[] row, int first, int last) {
        while (first < last) swap(row, first++, last--);
    }

    public static void main(String[] args) {
        int size = 0;
        while (size < 3) {
            String answer = ask("Size, 3 or more: ");
            if (answer.matches("[0-9]{1,3}")) size = Integer.parseInt(answer);
        }
        int[] goal = new int[size];
        Arrays.setAll(goal, index -> index + 1);
        int[] row = goal.clone();
        Random random = new Random();
        for (int i = 0; i < 3 * size; i++) swap(row, random.nextInt(size), random.nextInt(size));

        int moves = 0;
        System.out.println(Arrays.toString(row));
        while (!Arrays.equals(row, goal)) {
            switch (ask("Move: ")) {
                case "a": reverse(row, 0, size - 2); moves++; break;
                case "s": reverse(row, 1, size - 2); moves++; break;
                case "d": reverse(row, 1, size - 1); moves++; break;
                case "q": return;
                default: System.out.println("Type a, s, d or q.");
            }
            System.out.println(Arrays.toString(row));
        }
        System.out.println("You needed " + moves + " moves.");
    }
}
