import java.util.*;

class Endings {
    static int down(int depth) { return down(depth + 1) + 1; }

    static void poke(int[][] a, int r, int c) {
        a[r][c] = 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] a = {{0}, null};
        System.out.println(a.length);
        switch (in.next()) {
            case "column": poke(a, 0, 1);
            case "row": poke(a, 2, 0);
            case "null": poke(a, 1, 0);
            case "divide": a[0][0] /= a[0][0];
            case "input": in.nextInt();
            case "stack": down(0);
            case "exit": System.exit(3);
            default: while (true) try { for (;;); } catch (Throwable e) { }
        }
    }
}
