import java.io.*;
import java.util.*;

class Falling {
    static final int ROWS = 10, COLS = 15;
    char[][] board = new char[ROWS][];
    boolean[][] marked;

    int mark(int r, int c, char color) {
        if (r < 0 || c < 0 || r == ROWS || c == COLS || marked[r][c] || board[r][c] != color)
            return 0;
        marked[r][c] = true;
        return 1 + mark(r - 1, c, color) + mark(r + 1, c, color) + mark(r, c - 1, color) + mark(r, c + 1, color);
    }

    void dropMarked() {
        char[][] next = new char[ROWS][COLS];
        int to = 0;
        for (int c = 0; c < COLS; c++) {
            int top = 0;
            for (int r = 0; r < ROWS; r++) {
                if (board[r][c] != 0 && !marked[r][c]) {
                    next[top][to] = board[r][c];
                    top++;
                }
            }
            if (top != 0) to++;
        }
        board = next;
    }

    void play(PrintWriter out) {
        int score = 0, left = ROWS * COLS, moves = 0;
        while (left > 0) {
            marked = new boolean[ROWS][COLS];
            int most = 0, row = 0, col = 0;
            for (int c = 0; c < COLS; c++) {
                for (int r = 0; r < ROWS && board[r][c] != 0; r++) {
                    int size = mark(r, c, board[r][c]);
                    if (size > most) {
                        most = size;
                        row = r;
                        col = c;
                    }
                }
            }
            if (most == 1) break;
            int points = (most - 2) * (most - 2);
            out.println("Move " + (++moves) + " at (" + (row + 1) + "," + (col + 1) + "): removed " + most
                + " balls of color " + board[row][col] + ", got " + points + " points.");
            marked = new boolean[ROWS][COLS];
            left -= mark(row, col, board[row][col]);
            dropMarked();
            score += points;
        }
        if (left == 0) score += 1000;
        out.println("Final score: " + score + ", with " + left + " balls remaining.");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        PrintWriter out = new PrintWriter(System.out);
        int games = in.nextInt();
        for (int n = 1; n <= games; n++) {
            Falling game = new Falling();
            for (int r = ROWS - 1; r >= 0; r--) game.board[r] = in.next().toCharArray();
            if (n > 1) out.println();
            out.println("Game " + n + ":\n");
            game.play(out);
        }
        out.close();
    }
}
