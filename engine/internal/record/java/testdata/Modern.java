import java.util.*;

public class Modern {
    sealed interface Piece permits Tile {}

    record Tile(int value, int... merged) implements Piece {
        Tile {
            if (value < 0) throw new IllegalArgumentException();
        }

        Tile doubled() { return new Tile(value * 2); } // => this = {value: 2, merged: []}
    }

    static int worth(Object piece) {
        if (!(piece instanceof Tile tile)) return 0;
        while (piece instanceof Tile other && other.value() < 4) piece = other.doubled();
        return tile.value();
    }

    public static void main(String[] args) {
        var tiles = new ArrayList<>(List.of(new Tile(2))); // => tiles = [{value: 2, merged: []}]
        record Pair(int a, int b) {}
        var seen = new HashMap<Pair, Boolean>();
        seen.put(new Pair(1, 2), true); // => seen = {(1, 2): true}
        int way = worth(tiles.get(0)), turns;
        switch (way++) {
            case 0, 1 -> turns = 1;
            case 2 -> { turns = 2; } // => turns = 2; way = 3
            default -> throw new IllegalStateException();
        }
        int[] steps = {4, 5, 6};
        int step = switch (turns) { // => step = 6; reads steps[2]; way = 0
            case 1 -> 0;
            default -> {
                int found = steps[turns];
                way = 0;
                yield found;
            }
        };
        for (var tile : tiles) System.out.print("""
            a "block" { of text
            """ + step);
    }
}
