import java.util.Scanner;

public class Lines {
    static int[][] grid = new int[4][4];

    static int[] merge(int[] line) {
        int[] result = new int[4];
        int size = 0;
        boolean open = false;
        for (int k = 0; k < line.length; k++) {
            if (line[k] == 0) {
                continue;
            }
            if (open && result[size - 1] == line[k]) {
                result[size - 1] *= 2;
                open = false;
            } else {
                result[size] = line[k];
                size++;
                open = true;
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                grid[i][j] = in.nextInt();
        int way = in.nextInt();
        for (int t = 0; t < 4; t++) {
            int[] line = new int[4];
            for (int k = 0; k < 4; k++) {
                int p;
                if (way < 2) p = k;
                else p = 3 - k;
                line[k] = way % 2 == 0 ? grid[t][p] : grid[p][t];
            }
            line = merge(line);
            for (int k = 0; k < 4; k++) {
                switch (way) {
                    case 0: grid[t][k] = line[k]; break;
                    case 1: grid[k][t] = line[k]; break;
                    case 2: grid[t][3 - k] = line[k]; break;
                    default: grid[3 - k][t] = line[k];
                }
            }
        }
        for (int[] row : grid)
            System.out.println(row[0] + " " + row[1] + " " + row[2] + " " + row[3]);
    }
}
