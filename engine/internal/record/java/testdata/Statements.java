package school.games;

import java.io.*;
import java.util.*;

// Java 8, with all that javac checks about values and reachable code.
public class Statements {
    static final boolean FOREVER = true;
    static final int SIZE;
    static int[][] grid = new int[2][2];
    static int score;
    static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));

    static {
        SIZE = 2; // => SIZE = 2
    }

    interface Rule { int apply(int tile); }

    static class Cell implements Comparable<Cell> {
        final char colour;
        boolean gone;

        Cell() {
            this('R');
            gone = false; // => this = {colour: R, gone: false}
        }

        Cell(char colour) { super(); this.colour = colour; }

        @Override public int compareTo(Cell other) { return colour - other.colour; }

        @Override public String toString() { throw new IllegalStateException("only the program may call this"); }
    }

    enum Way {
        LEFT { int turn() { return 1; } }, UP;
        int turn() { return 0; }
    }

    static class Box<T extends Comparable<T>> {
        private List<List<T>> columns = new ArrayList<>();

        <U extends T> void put(U item) {
            columns.add(new ArrayList<T>());
            columns.get(0).add(item);
            this.columns.get(0).set(0, item); // => writes this.columns[0][0]; columns = [[7]]
        }
    }

    static int firstEven(int... tiles) { // => entered; tiles = [1, 4]; in main firstEven
        int i = 0;
        while (true) if (tiles[i++] % 2 == 0) return i; // => held; fell; ran; i = 2; reads tiles[1]
    }

    static int spin(int n) {
        while (FOREVER) { if (n-- == 0) return n; }
    }

    static int spinAgain(int n) {
        for (;;) do { if (++n > 2) return n; } while (1 < 2);
    }

    static void clear(int[] row) { row[1] = 0; } // => grid = [[1, 0], [3, 4]]; writes row[1]

    static int[][] turned(int[][] old) {
        return new int[][] {{old[1][0], old[0][0]}, {old[1][1], old[0][1]}};
    }

    static int careful(int[] tiles) {
        try {
            return tiles[5]; // => never ran
        } catch (ArrayIndexOutOfBoundsException | NullPointerException e) {
            return -1;
        } finally {
            score++; // => score = 1
        }
    }

    static void fail(int depth) throws IOException { if (depth == 0) throw new IOException(); else fail(depth - 1); }

    public static void main(String args[]) throws Exception {
        try (Scanner in = new Scanner(System.in); Reader none = new StringReader("")) {
            for (int r = 0; r < SIZE; r++) // => held; fell; r = 2; never r = 3
                for (int c = 0; c < SIZE; c++)
                    grid[r][c] = in.nextInt(); // => grid = [[1, 2], [3, 0]]; writes grid[1][0]
        }
        clear(grid[0]); // => no r; no in; in main
        int before[][] = grid, first[] = grid[0];
        grid = turned(grid); // => grid = [[3, 1], [4, 0]]; before = [[1, 0], [3, 4]]; first = [1, 0]
        first[grid[1][1]] = 9; // => before = [[9, 0], [3, 4]]; reads grid[1][1]; writes first[0]
        Arrays.fill(grid[1], 2); // => grid = [[3, 1], [2, 2]]

        int late, maybe; // => late = ?
        final int fixed;
        if (firstEven(1, 4) > 0 && (maybe = spin(2)) < 0) late = maybe; else late = 0; // => maybe = -1; late = -1
        fixed = spinAgain(0); // => fixed = 3
        int read;
        while ((read = late++) < 1) ; // => read = -1; read = 1
        for (maybe = read, late = 0; maybe > 0; maybe--, late += 5) { } // => late = 5
        do late--; while (late > 3); // => held; fell; late = 3

        outer:
        for (int[] row : grid) { // => row = [3, 1]; never fell
            for (int tile : row) { // => held; fell
                while (tile > 0) break;
                if (tile == 2) break outer;
                else if (tile == 9) continue outer;
            }
        }
        block: { if (late > 0) break block; late = 0; }
        switch (read++) { // => ran; read = 2
            case 0:
                int shared = 1;
                break;
            case 1:
                shared = 2; // => shared = 2
            default:
                if (late == 0) if (read == 0) read = 1; else read = 2;
        }

        Rule twice = tile -> tile * 2, plus = (int tile) -> { return tile + fixed; }; // => in main lambda; tile = 2
        Rule least = new Rule() {
            int seen;
            public int apply(int tile) { return seen = tile; } // => this = {seen: 5}
        };
        class Local { int get(int at) { return at; } }
        out.println(least.apply(plus.apply(twice.apply(new Local().get(1)))) + Way.LEFT.turn());

        Cell[] cells = {new Cell(), new Cell('B')};
        Arrays.sort(cells); // => cells = [{colour: B, gone: false}, {colour: R, gone: false}]
        Cell cell = cells[1];
        cell.gone = true; // => cells = [{colour: B, gone: false}, {colour: R, gone: true}]
        cells[0].gone |= true; // => writes cells[0]
        new Box<Integer>().put(7);
        Deque<int[]> queue = new ArrayDeque<>(Collections.singletonList(new int[] {0, 1}));
        int[] next = queue.poll(); // => next = [0, 1]; queue = []
        Map<Character, Way> ways = new TreeMap<>();
        ways.put('L', Way.UP); // => ways = {L: UP}
        StringBuilder text = new StringBuilder("R G").append(ways.get('L').ordinal());
        text.setCharAt(1, text.charAt(2)); // => text = RGG1; writes text[1]; reads text[2]
        double half = careful(next) / 2.0; String none = null; // => half = -0.5; none = null
        try {
            fail((int) (half += 3));
        } catch (IOException e) { // => in main; half = 2.5
            synchronized (out) { out.print("50%"); }
        }
        System.out.printf("%d %s%n", late, text); // => prints 3 RGG1
        new PrintStream(new java.io.FileOutputStream(FileDescriptor.out)).print("raw"); // => prints raw
        Writer writer = new FileWriter(FileDescriptor.out);
        writer.append("written").flush(); // => prints written
        out.flush();
        new Thread(null, () -> {
            score = 8; // => score = 8
            System.exit(0); // => ran
        }, "deep", 1 << 26).start();
    }
}
