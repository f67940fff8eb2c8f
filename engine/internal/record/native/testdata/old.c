#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define N 2
#define SWAP(a, b) { int t = a; a = b; \
  b = t; }
#define max(a, b) ((a) > (b) ? (a) : (b))
#define LOOP(i) for (i = 0; i < N; i++)

typedef int Grid[N][N];
typedef struct { char color; unsigned char seen; } Ball;
struct node { int value; struct node *next; };
enum way { LEFT, RIGHT } way = RIGHT;
Ball balls[N][N];
Grid time_;
static double score;

void fill(Grid g, int value) {
  register i, j;
  LOOP(i) LOOP(j) g[i][j] = value; //= g=&time_ time_=[[4,4],[4,4]]
}

int next(void) {
  static int calls;
  return ++calls; //= calls=2
}

void set(p, rows)
int *p;
int (*rows)[N];
{
  *p = 0;
  rows[1][0] = 1; //= time_[1][0]=1 w:rows[1][0]
}

main() {
  int new, class[N]; //= new=? class=[?,?]
  char word[4];
  int **heap, **old, *flat = &time_[0][0], *wild = (int *)8; //= heap=? wild=...
  struct node *head = NULL; //= head=NULL
  scanf("%d", &class[1]); //= class=[?,0] w:class[1]
  strcpy(word, "ab"); //= word[1]='b'
  fill(time_, 4);
  set(&new, time_); //= new=0
  SWAP(time_[1][0], time_[0][1]) //= time_=[[4,1],[4,4]]
  flat[3] = 7; //= time_[1][1]=7
  balls[1][0].color = 'R'; //= balls[1][0]={color:'R',seen:0} w:balls[1][0]
  next(); next();
  heap = malloc(N * sizeof *heap);
  LOOP(new) heap[new] = (int *)calloc(N, sizeof(int));
  heap[1][1] = max(3, 5); //= heap=[[0,0],[0,5]]
  old = heap; //= old=&heap
  heap = NULL; //= heap=NULL old=[[0,0],[0,5]]
  free(old[0]); //= old=[...,[0,5]]
  head = calloc(1, sizeof(struct node));
  head->value = 6; //= head={value:6,next:NULL}
  memset(class, 0, sizeof class); //= class=[0,0]
  goto past;
  { int skipped = 1; past: score = 0.5; } //= score=0.5
  do new--; while (new > 0); //= new=0
  switch (way) { case LEFT: puts("left"); break; default: putchar('r'); }
  fprintf(stderr, "not output");
  fputs("\n", stdout), exit(0);
}
