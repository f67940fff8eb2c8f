#include <stdio.h>
#define SIZE 4

int board[SIZE][SIZE];

void turn(void)
{
	int copy[SIZE][SIZE];
	int r, c;
	for (r = 0; r < SIZE; r++)
		for (c = 0; c < SIZE; c++)
			copy[SIZE - 1 - c][r] = board[r][c];
	for (r = 0; r < SIZE; r++)
		for (c = 0; c < SIZE; c++)
			board[r][c] = copy[r][c];
}

void pack(int *row)
{
	int c, used = 0;
	for (c = 0; c < SIZE; c++)
		if (row[c] != 0)
			row[used++] = row[c];
	while (used < SIZE)
		row[used++] = 0;
}

int main(void)
{
	int r, c, way;
	for (r = 0; r < SIZE; r++)
		for (c = 0; c < SIZE; c++)
			scanf("%d", &board[r][c]);
	scanf("%d", &way);
	for (r = 0; r < way; r++)
		turn();
	for (r = 0; r < SIZE; r++) {
		pack(board[r]);
		for (c = 0; c + 1 < SIZE; c++) {
			if (board[r][c] == board[r][c + 1]) {
				board[r][c] = board[r][c] * 2;
				board[r][c + 1] = 0;
			}
		}
		pack(board[r]);
	}
	for (r = way; r < 4; r++)
		turn();
	for (r = 0; r < SIZE; r++)
		printf("%d %d %d %d\n", board[r][0], board[r][1], board[r][2], board[r][3]);
	return 0;
}
