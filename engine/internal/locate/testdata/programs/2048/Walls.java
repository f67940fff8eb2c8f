import java.io.*;
import java.util.StringTokenizer;

public class Walls {
    int[][] cell = new int[4][4];

    void rows(int wall, int step) {
        for (int r = 0; r < 4; r++) {
            int free = wall;
            int last = 0;
            for (int c = wall; c >= 0 && c < 4; c += step) {
                int tile = cell[r][c];
                cell[r][c] = 0;
                if (tile != 0 && tile == last) {
                    cell[r][free - step] = 2 * tile;
                    last = 0;
                } else if (tile != 0) {
                    cell[r][free] = tile;
                    last = tile;
                    free += step;
                }
            }
        }
    }

    void columns(int wall, int step) {
        for (int c = 0; c < 4; c++) {
            int free = wall;
            int last = 0;
            for (int r = wall; r >= 0 && r < 4; r += step) {
                int tile = cell[r][c];
                cell[r][c] = 0;
                if (tile != 0 && tile == last) {
                    cell[free - step][c] = 2 * tile;
                    last = 0;
                } else if (tile != 0) {
                    cell[free][c] = tile;
                    last = tile;
                    free += step;
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        Walls game = new Walls();
        for (int r = 0; r < 4; r++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int c = 0; c < 4; c++) game.cell[r][c] = Integer.parseInt(words.nextToken());
        }
        int way = Integer.parseInt(in.readLine().trim());
        if (way == 0) game.rows(0, 1);
        if (way == 1) game.columns(0, 1);
        if (way == 2) game.rows(3, -1);
        if (way == 3) game.columns(3, -1);
        StringBuilder out = new StringBuilder();
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) out.append(game.cell[r][c]).append(c == 3 ? '\n' : ' ');
        System.out.print(out);
    }
}
