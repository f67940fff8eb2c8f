import java.util.*;

// The slow way of a beginner, with a list of lists of objects: a new flood fill from every stone, for every move.
public class Flood {
    static class Ball {
        char colour;
        int seenIn;

        Ball(char colour) { this.colour = colour; }
    }

    private final ArrayList<ArrayList<Ball>> columns = new ArrayList<>();
    private int search;

    void fill(int c, int r, char colour, List<Ball> found) {
        if (c < 0 || c >= columns.size() || r < 0 || r >= columns.get(c).size()) return;
        Ball ball = columns.get(c).get(r);
        if (ball.colour != colour || ball.seenIn == search) return;
        ball.seenIn = search;
        found.add(ball);
        for (int[] way : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) fill(c + way[0], r + way[1], colour, found);
    }

    void play() {
        int score = 0;
        for (int move = 1; ; move++) {
            List<Ball> best = new ArrayList<>();
            int row = 0, column = 0;
            for (int c = 0; c < columns.size(); c++)
                for (int r = 0; r < columns.get(c).size(); r++) {
                    List<Ball> found = new ArrayList<>();
                    search++;
                    fill(c, r, columns.get(c).get(r).colour, found);
                    if (found.size() > best.size()) { best = found; row = r + 1; column = c + 1; }
                }
            if (best.size() < 2) break;
            int points = (best.size() - 2) * (best.size() - 2);
            score += points;
            System.out.printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.%n", move, row, column, best.size(), best.get(0).colour, points);
            for (List<Ball> balls : columns) balls.removeAll(best);
            columns.removeIf(List::isEmpty);
        }
        int left = columns.stream().mapToInt(List::size).sum();
        System.out.printf("Final score: %d, with %d balls remaining.%n", score + (left == 0 ? 1000 : 0), left);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int games = in.nextInt(), n = 1; n <= games; n++) {
            Flood game = new Flood();
            for (int c = 0; c < 15; c++) game.columns.add(new ArrayList<>());
            for (int r = 0; r < 10; r++) {
                String line = in.next();
                for (int c = 0; c < 15; c++) game.columns.get(c).add(0, new Ball(line.charAt(c)));
            }
            System.out.printf("%sGame %d:%n%n", n > 1 ? "\n" : "", n);
            game.play();
        }
    }
}
