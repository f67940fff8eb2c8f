import java.util.Scanner;

public class Scratch {
    static int erase(char[][] g, int r, int c, char color) {
        if (r < 0 || r > 9 || c < 0 || c > 14 || g[r][c] != color) return 0;
        g[r][c] = ' ';
        return 1 + erase(g, r + 1, c, color) + erase(g, r - 1, c, color) + erase(g, r, c + 1, color) + erase(g, r, c - 1, color);
    }

    static void settle(char[][] g) {
        int to = 0;
        for (int c = 0; c < 15; c++) {
            int top = 0;
            for (int r = 0; r < 10; r++) {
                char stone = g[r][c];
                if (stone == ' ') continue;
                g[r][c] = ' ';
                g[top++][to] = stone;
            }
            if (top > 0) to++;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int games = in.nextInt();
        for (int game = 1; game <= games; game++) {
            char[][] field = new char[10][];
            for (int r = 9; r >= 0; r--) field[r] = in.next().toCharArray();
            System.out.println((game > 1 ? "\n" : "") + "Game " + game + ":\n");
            int score = 0, left = 150;
            for (int move = 1; ; move++) {
                char[][] copy = new char[10][];
                for (int r = 0; r < 10; r++) copy[r] = field[r].clone();
                int best = 1, br = 0, bc = 0;
                for (int c = 0; c < 15; c++)
                    for (int r = 0; r < 10; r++) {
                        int size = copy[r][c] == ' ' ? 0 : erase(copy, r, c, copy[r][c]);
                        if (size > best) { best = size; br = r; bc = c; }
                    }
                if (best < 2) break;
                int points = (best - 2) * (best - 2);
                System.out.printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.%n", move, br + 1, bc + 1, best, field[br][bc], points);
                erase(field, br, bc, field[br][bc]);
                settle(field);
                score += points;
                left -= best;
            }
            System.out.printf("Final score: %d, with %d balls remaining.%n", score + (left == 0 ? 1000 : 0), left);
        }
    }
}
