/* A pointer is shown as the place that it points at, or as the block that it begins. No other is followed. */

/* Of a recursion that is far too deep, only the oldest and the newest variables are looked at. */
static int next_variable(int id) {
  enum { OLDEST = 2500, NEWEST = 100 };
  return id == OLDEST && G.variable_count - NEWEST > id ? G.variable_count - NEWEST : id + 1;
}

static int holds(const Node *node, const char *at) { return node->at <= at && at < node->at + node->type->size; }

/* Writes the path to a value of a type at an address. With as_list, a list stands for its first item. */
static int find_in(const Node *node, const char *at, Type type, int as_list, char *path) {
  int i = 0, end = node->count, kind;
  if (!node->type || (node->type->is_flat && !holds(node, at))) return 0;
  *path = 0;
  kind = node->type->kind;
  if (node->at == at && node->type == type) return 1;
  if (node->points == POINTS_AT_ONE) return find_in(node->parts, at, type, as_list, path);
  if (end > 0 && (kind == gridstep_array || kind == gridstep_vector || node->points == POINTS_AT_LIST)) {
    Type item = node->type->item;
    size_t offset = (size_t)at - (size_t)node->bits;
    if (as_list && offset == 0 && item == type) return 1;
    if (item->is_flat) {
      if (offset >= end * item->size) return 0;
      i = (int)(offset / item->size);
      end = i + 1;
    }
  }
  for (; i < end && kind != gridstep_map; i++) {
    char rest[64], *digit = rest + sizeof rest - 1;
    int number = i;
    if (!find_in(&node->parts[i], at, type, as_list, path)) continue;
    *digit = 0;
    do *--digit = (char)('0' + number % 10); while (number /= 10);
    *--digit = '.';
    memmove(path + strlen(digit), path, strlen(path) + 1);
    memcpy(path, digit, strlen(digit));
    return 1;
  }
  return 0;
}

enum { PLACE_ROOM = 96 };

/* Looks among the variables before an ID. It returns the one that it finds, or 0, and writes &PLACE. */
static int find_place(const char *at, Type type, int as_list, int before, char *place) {
  char path[PLACE_ROOM - 16], digits[16];
  int id, rest, count = 0;
  for (id = 1; id < before; id = next_variable(id)) {
    const Variable *variable = &G.variables[id];
    if (variable->alias_of || variable->is_broken || !find_in(&variable->node, at, type, as_list, path)) continue;
    for (rest = id; rest > 0; rest /= 10) digits[count++] = (char)('0' + rest % 10);
    for (*place++ = '&'; count > 0;) *place++ = digits[--count];
    strcpy(place, path);
    return id;
  }
  return 0;
}

/* The length of the block that begins at an address, or -1. */
static long block_length(const char *at, Type item) {
  Block *block = *block_link(at);
  size_t skipped = 0;
  /* new[] puts the length before items that have a destructor. */
  if (!block && !item->is_plain && (block = *block_link(at - sizeof(size_t)))) skipped = sizeof(size_t);
  if (!block || block->size < skipped || item->kind == gridstep_opaque || item->size == 0) return -1;
  block->is_shown = 1;
  return (long)((block->size - skipped) / item->size);
}

/* Decides what a pointer is shown as, and reports whether that is new. */
static int aim(Node *node, const char *at, int level) {
  Type item = node->type->item;
  char place[PLACE_ROOM];
  long length = at && level < MOST_LEVELS ? block_length(at, item) : -1;
  /* A block belongs to the oldest variable that points at it. */
  int target = at ? find_place(at, item, 1, length < 0 ? G.variable_count + 1 : G.current, place) : 0;
  int points = target ? POINTS_AT_PLACE : length < 0 ? POINTS_NOWHERE : length == 1 && item->kind >= gridstep_text && item->kind != gridstep_array ? POINTS_AT_ONE : POINTS_AT_LIST;
  node->epoch = G.epoch;
  if (target) {
    G.variables[target].is_pointed_at = 1;
    G.variables[target].is_outlived |= target > G.current;
  }
  if (points == node->points && node->bits == (long long)(size_t)at && !node->is_unset &&
      (target ? !strcmp(place, node->copy) : points != POINTS_AT_LIST || length == node->length)) return 0;
  if (node->points >= POINTS_AT_LIST) G.epoch++;
  cut_parts(node, 0);
  if (target) node->copy = strcpy((char *)enlarged(node->copy, strlen(place) + 1), place);
  node->points = (char)points;
  node->target = target;
  node->bits = (long long)(size_t)at;
  node->length = length;
  node->is_unset = node->is_open_ended = 0;
  node->is_due = points == POINTS_AT_LIST;
  return 1;
}

static void update_pointer(Node *node, int level, int is_in_list) {
  const char *at = *(const char *const *)node->at;
  int is_new = 0;
  if (node->bits != (long long)(size_t)at || (node->is_unset ? node->is_due : node->epoch != G.epoch)) is_new = aim(node, at, level);
  G.is_quiet += is_new;
  if (node->points == POINTS_AT_LIST) update_items(node, at, 0, node->length, level, is_in_list);
  if (node->points == POINTS_AT_ONE) {
    node->parts = (Node *)enlarged(node->parts, sizeof(Node));
    node->count = 1;
    update(node->parts, node->type->item, at, level, is_in_list);
  }
  G.is_quiet -= is_new;
  if (is_new) tell(node);
}
