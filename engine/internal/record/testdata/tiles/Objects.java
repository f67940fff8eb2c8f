import java.util.Scanner;

public class Objects {
    static class Tile {
        int value;
        boolean merged;
        Tile(int value) { this.value = value; }
    }

    Tile[][] tiles = new Tile[4][4];

    void push(int r, int c, int dr, int dc) {
        int nr = r + dr, nc = c + dc;
        if (tiles[r][c] == null || nr < 0 || nr > 3 || nc < 0 || nc > 3) return;
        if (tiles[nr][nc] == null) {
            tiles[nr][nc] = tiles[r][c];
            tiles[r][c] = null;
            push(nr, nc, dr, dc);
        } else if (!tiles[nr][nc].merged && tiles[nr][nc].value == tiles[r][c].value) {
            tiles[nr][nc].value *= 2;
            tiles[nr][nc].merged = true;
            tiles[r][c] = null;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Objects game = new Objects();
        for (int i = 0; i < 16; i++) {
            int value = in.nextInt();
            if (value > 0) game.tiles[i / 4][i % 4] = new Tile(value);
        }
        int way = in.nextInt();
        for (int n = 0; n < 16; n++) {
            int i = way < 2 ? n : 15 - n;
            game.push(i / 4, i % 4, way % 2 * (way - 2), (1 - way % 2) * (way - 1));
        }
        for (Tile[] row : game.tiles) {
            for (Tile tile : row) System.out.print((tile == null ? 0 : tile.value) + " ");
            System.out.println();
        }
    }
}
