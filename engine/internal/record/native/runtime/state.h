/* The runtime's headers, types and state. The program's tables follow, and then the parts, as one file. */
#undef __STRICT_ANSI__
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#ifdef __cplusplus
#include <exception>
#include <new>
#include <typeinfo>
#endif
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sys/mman.h>
#endif
#include "gridstep-probes.h"

/* The tables. A position is the number of a token. */
typedef struct { int line, position, writes; } Step;
typedef struct { const char *name; int from, to, flags; } Site;
typedef struct { const char *name; int is_write, site; } Chain;
enum { IS_GLOBAL = 1, IS_REFERENCE = 2, IS_UNSET = 4 };
/* A step's writes are twice a site's number, plus 1 if it fills all of the variable. */
enum { WRITES_END = -1, WRITES_ANYTHING = -2 };

enum {
  MOST_ITEMS = 1200, MOST_SIDE = 40, MOST_PARTS = 20000, MOST_LEVELS = 4, MOST_INDICES = 4, MOST_ACCESSES = 256,
  TYPE_BUCKETS = 256, BLOCK_BUCKETS = 1 << 14, TAPE_ROOM = 1 << 21, FLUSH_AT = 1 << 13, MOAT = 1 << 18
};

typedef gridstep_type Type;
typedef struct { const char *name; size_t offset; Type type; } Field;

struct gridstep_shape {
  int kind, field_count, has_fields;
  int is_plain;    /* nothing gives it a first value */
  int is_flat;     /* all that it holds lies within it */
  int points;      /* a write through it may land anywhere */
  size_t size, key;
  size_t weight;   /* about how many parts it shows; 0 until it is measured */
  Type item, next;
  gridstep_lister list;
  Field *fields;
};

enum { POINTS_NOWHERE, POINTS_AT_PLACE, POINTS_AT_LIST, POINTS_AT_ONE };

/* A value as the tape last told it. */
typedef struct Node {
  Type type;
  const char *at;
  long long bits;    /* a scalar, a pointer, or the address of a list's first item */
  long length;
  struct Node *parts;
  char *copy;        /* a flat list's bytes, a string, or a pointer's place */
  int count, target; /* target: the variable that a pointer's place is in */
  unsigned epoch;
  char is_unset, is_due, points, is_open_ended;
} Node;

typedef struct {
  Node node;
  int site, hides; /* hides: the next older variable of its site */
  int alias_of;    /* for a reference to another variable, or else 0 */
  char is_pointed_at, is_outlived, is_broken;
} Variable;

typedef struct { int step, first_variable, first_access, is_running; unsigned serial; } Frame;
typedef struct { int chain, seen; long long indices[MOST_INDICES]; } Access;
typedef struct Block { const char *at; size_t size; int is_shown; struct Block *next; } Block;

/* An index out of range lands near the student's globals, so a moat lies on both sides. */
static struct {
  char moat_before[MOAT];
  int is_on, has_ended, file, is_quiet, has_changed, has_output, has_broken_out;
  long steps_left;
  size_t used;

  Variable *variables; /* from 1, by their IDs */
  int variable_count, unset_count, *newest, current;
  unsigned *zeroed_in, calls;
  unsigned epoch, scanned_epoch; /* counts the events that may make a pointer's place untrue */
  Frame *frames, *top;
  int access_count, path_length, path[16];
  const char *written, *stack_base, *stack_top;
  void *cout;

  int is_guarded;
  void *guard[8];
  char *fresh, *fresh_end;
  void *spare[64];
  Type types[TYPE_BUCKETS];
  Block *blocks[BLOCK_BUCKETS];
  Access accesses[MOST_ACCESSES];
  char tape[TAPE_ROOM];
  char moat_after[MOAT];
} G;
