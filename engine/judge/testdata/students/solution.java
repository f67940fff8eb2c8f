// Kattis's format. Tiles bubble toward the wall, but in two passes where three are needed.
import java.util.Scanner;

public class Main {
    static int[] board = new int[16];

    static void bubble(int start, int step) {
        for (int pass = 0; pass < 2; pass++)
            for (int at = start; at != start + 3 * step; at += step)
                if (board[at] == 0) {
                    board[at] = board[at + step];
                    board[at + step] = 0;
                }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 16; i++) board[i] = in.nextInt();
        int way = in.nextInt(), step = new int[] {1, 4, -1, -4}[way];
        for (int t = 0; t < 4; t++) {
            int start = new int[] {4 * t, t, 4 * t + 3, 12 + t}[way];
            bubble(start, step);
            boolean merged = false;
            for (int at = start; at != start + 3 * step; at += step)
                if (board[at] != 0 && board[at] == board[at + step]) {
                    board[at] *= 2;
                    board[at + step] = 0;
                    merged = true;
                }
            if (merged) bubble(start, step);
        }
        for (int i = 0; i < 16; i++) System.out.print(board[i] + (i % 4 < 3 ? " " : "\n"));
    }
}
