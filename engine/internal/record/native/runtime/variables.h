/* The live variables, and which of them a step must look at. */

/* A container that the program has damaged may crash its reader. Then only that variable is given up. */
static __attribute__((noinline)) int update_guarded(Node *node) {
  if (__builtin_setjmp(G.guard)) return G.is_guarded = 0;
  G.is_guarded = 1;
  update(node, node->type, node->at, 0, 0);
  G.is_guarded = 0;
  return 1;
}

static __attribute__((noinline)) void give_up_variable(void) { __builtin_longjmp(G.guard, 1); }

static void scan(int id) {
  Variable *variable = &G.variables[id];
  Node *node = &variable->node;
  int was_quiet = G.is_quiet;
  if (variable->alias_of || variable->is_broken) return;
  G.current = id;
  if (is_scalar(node->type)) {
    update(node, node->type, node->at, 0, 0);
  } else if (!update_guarded(node)) {
    drop_unfinished_line();
    G.is_quiet = was_quiet;
    G.path_length = node->count = 0;
    variable->is_broken = 1;
    node->type = gridstep_make(gridstep_opaque, 1, 0, 0);
    tell(node);
  }
}

static void scan_all(void) {
  int id, rounds = 0;
  do {
    G.scanned_epoch = G.epoch;
    for (id = 1; id <= G.variable_count; id = next_variable(id)) scan(id);
  } while (G.scanned_epoch != G.epoch && ++rounds < MOST_LEVELS);
}

/* Scans what a write to a name can reach. It fails if that may be anything. */
static int scan_site(int site, int is_filled) {
  int id = G.newest[site];
  Node *node;
  if (!id) return 0;
  if (G.variables[id].alias_of) id = G.variables[id].alias_of;
  if (sites[G.variables[id].site].flags & IS_REFERENCE) return 0; /* it may lie in a map, or in a newer variable */
  node = &G.variables[id].node;
  if (node->type->kind == gridstep_pointer) {
    int old_target = node->points == POINTS_AT_PLACE ? node->target : 0;
    scan(id);
    if (!old_target || node->target != old_target || old_target > G.variable_count) return 0;
    node = &G.variables[id = old_target].node;
  }
  if (is_filled) mark_set(node, node->at, node->at + node->type->size);
  scan(id);
  if (!node->type->is_flat || holds(node, G.written)) G.written = 0;
  return !node->type->points;
}

static void scan_writes(int step) {
  const int *write = &writes[steps[step].writes];
  int is_enough = 1;
  for (; *write != WRITES_END; write++) is_enough &= *write != WRITES_ANYTHING && scan_site(*write / 2, *write % 2);
  /* A write that is left over went past the end of its array. */
  if (!is_enough || G.written || G.scanned_epoch != G.epoch) scan_all();
  G.written = 0;
}

static void drop_variable(int is_told) {
  Variable *variable = &G.variables[G.variable_count];
  if (is_told) {
    put_event('x', G.variable_count);
    put('\n');
  }
  G.variable_count--;
  G.epoch += variable->is_outlived;
  G.newest[variable->site] = variable->hides;
  G.unset_count -= (sites[variable->site].flags & IS_UNSET) != 0;
  cut_parts(&variable->node, 0);
  release(variable->node.parts);
  release(variable->node.copy);
}

void gridstep_declare(int site, const volatile void *address, Type type) {
  enum { MOST_ZEROED = 1 << 16 };
  const char *at = (const char *)address;
  char place[PLACE_ROOM];
  int id, flags = sites[site].flags, is_unset = (flags & IS_UNSET) && type->is_plain;
  Variable *variable;
  if (!G.is_on || type->kind == gridstep_opaque) return;
  if ((id = G.newest[site]) >= G.top->first_variable) {
    if (G.variables[id].node.at == at && !(flags & IS_UNSET)) return;
    while (G.variable_count >= id) drop_variable(1);
  }
  /* A program that works by luck has most often found zeros. In a loop it finds what it left. */
  if (is_unset && G.zeroed_in[site] != G.top->serial) memset((void *)at, 0, type->size < MOST_ZEROED ? type->size : (size_t)MOST_ZEROED);
  G.zeroed_in[site] = G.top->serial;
  measure(type);
  id = G.variable_count + 1;
  G.variables = (Variable *)enlarged(G.variables, (id + 1) * sizeof *variable);
  variable = (Variable *)memset(&G.variables[id], 0, sizeof *variable);
  variable->node.type = type;
  variable->node.at = at;
  variable->site = site;
  variable->hides = G.newest[site];
  if (flags & IS_REFERENCE) variable->alias_of = find_place(at, type, 0, id, place);
  G.variable_count = G.newest[site] = id;
  G.unset_count += (flags & IS_UNSET) != 0;
  G.is_quiet++;
  scan(id);
  G.is_quiet--;
  if (is_unset) mark_unset(&variable->node);
  put_event(flags & IS_GLOBAL ? 'g' : 'v', id);
  put(' ');
  put_text(sites[site].name);
  put(' ');
  if (variable->alias_of) put_text(place);
  else put_value(&variable->node);
  put('\n');
}

void *gridstep_writes(const volatile void *address, size_t size) {
  const char *at = (const char *)address;
  int id, left = G.unset_count, reach = 2000;
  G.written = at;
  for (id = G.variable_count; left > 0 && G.is_on && reach-- > 0; id--) {
    Variable *variable = &G.variables[id];
    if (!(sites[variable->site].flags & IS_UNSET)) continue;
    left--;
    if (!holds(&variable->node, at)) continue;
    mark_set(&variable->node, at, at + size);
    break;
  }
  return (void *)at;
}
