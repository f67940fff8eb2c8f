/* Frames, steps and the indices that they use. */

static void watch_for_crashes(void);

long long gridstep_index(int chain, int position, long long index) {
  int i;
  Access *access = 0;
  if (!G.is_on) return index;
  for (i = G.access_count - 1; i >= G.top->first_access && !access; i--) {
    if (G.accesses[i].chain == chain && !(G.accesses[i].seen >> position & 1)) access = &G.accesses[i];
  }
  if (!access) {
    if (G.access_count == MOST_ACCESSES) return index;
    access = &G.accesses[G.access_count++];
    access->chain = chain;
    access->seen = 0;
  }
  access->seen |= 1 << position;
  return access->indices[position] = index;
}

/* A pointer to the first cell of a grid is shown as its first row, yet it may rightly go through all rows. */
static int leaves_row(const Access *access) {
  int site = chains[access->chain].site, id = site < 0 ? 0 : G.newest[site];
  const Node *pointer = &G.variables[id].node, *grid;
  const char *at;
  if (!id || pointer->points != POINTS_AT_PLACE || pointer->target > G.variable_count) return 0;
  grid = &G.variables[pointer->target].node;
  if (grid->type->kind != gridstep_array || grid->type->item->kind != gridstep_array || grid->type->item->item != pointer->type->item) return 0;
  at = (const char *)(size_t)pointer->bits + access->indices[0] * (long long)pointer->type->item->size;
  return holds(grid, at) && (size_t)(at - grid->at) / grid->type->item->size != ((size_t)pointer->bits - (size_t)grid->at) / grid->type->item->size;
}

static void tell_accesses(void) {
  int i, position;
  for (i = G.top->first_access; i < G.access_count; i++) {
    const Access *access = &G.accesses[i];
    if (!(access->seen & 1) || leaves_row(access)) continue;
    put_text(chains[access->chain].is_write ? "w " : "i ");
    put_text(chains[access->chain].name);
    for (position = 0; access->seen >> position & 1; position++) {
      put(' ');
      put_number(access->indices[position]);
    }
    put('\n');
  }
  G.access_count = G.top->first_access;
}

static void die(const char *kind, const char *words) {
  if (!G.is_on) return;
  G.is_on = 0;
  G.has_ended = 1;
  drop_unfinished_line();
  tell_accesses();
  put_text("! ");
  put_text(kind);
  put(' ');
  put_number(steps[G.top->step].line);
  if (*words) put(' ');
  put_escaped(words, strlen(words));
  put('\n');
  flush_tape();
}

static void tell_step(char kind) {
  put_event(kind, steps[G.top->step].line);
  put('\n');
  G.has_output = G.top->is_running = 0;
  if (G.used >= FLUSH_AT) flush_tape();
}

static void finish_step(char kind) {
  if (!G.is_on) return;
  tell_accesses();
  scan_writes(G.top->step);
  tell_step(kind);
  if (--G.steps_left <= 0) {
    die("steps", "");
    _exit(0);
  }
#ifdef __cplusplus
  G.cout = gridstep_watch_cout(G.cout);
#endif
}

void gridstep_at(int step) {
  int position = steps[step].position;
  if (!G.is_on) return;
  G.top->step = step;
  G.top->is_running = 1;
  while (G.variable_count >= G.top->first_variable) {
    const Site *site = &sites[G.variables[G.variable_count].site];
    if (site->from <= position && position < site->to) break;
    drop_variable(1);
  }
}

void gridstep_done(void) { finish_step(G.is_on && !G.top->is_running ? 'e' : 's'); }
void gridstep_returned(gridstep_guard *guard) { finish_step('s'); }
void gridstep_break(void) { G.has_broken_out = 1; }

int gridstep_test(int holds) {
  finish_step(holds ? 't' : 'f');
  return holds;
}

void gridstep_ran_out(int step) {
  if (!G.has_broken_out) {
    gridstep_at(step);
    finish_step('f');
  }
  G.has_broken_out = 0;
}

void gridstep_no_return(int step) {
  gridstep_at(step);
  die("error", "control reaches end of non-void function");
  abort();
}

static void start(void) {
  const char *path = getenv("GRIDSTEP_TAPE"), *most = getenv("GRIDSTEP_STEPS");
  int flags = O_WRONLY | O_CREAT | O_APPEND;
#ifdef _WIN32
  flags |= O_BINARY;
#endif
  if (!path || (G.file = open(path, flags, 0600)) < 0) return;
  G.steps_left = most ? atol(most) : 0x7fffffff;
  G.newest = (int *)gridstep_allocate(sizeof sites / sizeof *sites * sizeof(int));
  G.zeroed_in = (unsigned *)gridstep_allocate(sizeof sites / sizeof *sites * sizeof(unsigned));
  G.top = G.frames = (Frame *)gridstep_allocate(sizeof(Frame));
  G.top->first_variable = 1;
  G.stack_base = (const char *)__builtin_frame_address(0);
  G.is_on = 1;
  watch_for_crashes();
  gridstep_globals();
  G.epoch++; /* a global may point at a later one */
}

/* The tape begins with main, when all globals are there. */
gridstep_guard gridstep_enter(int step, const char *name, int is_main) {
  size_t depth;
  if (is_main && !G.frames) start();
  if (!G.is_on) return 0;
  G.stack_top = (const char *)__builtin_frame_address(0);
  if ((depth = G.top - G.frames) > 0) scan_writes(G.top->step);
  put_event('c', depth > 0 ? steps[G.top->step].line : 0);
  put(' ');
  put_text(name);
  put('\n');
  G.frames = (Frame *)enlarged(G.frames, (depth + 2) * sizeof(Frame));
  G.top = &G.frames[depth + 1];
  G.top->step = step;
  G.top->first_variable = G.variable_count + 1;
  G.top->first_access = G.access_count;
  G.top->is_running = 0;
  G.top->serial = ++G.calls;
  return 1;
}

void gridstep_leave(gridstep_guard *is_open) {
  if (!*is_open || !G.is_on) return;
  if (G.top == G.frames + 1) {
    G.is_on = 0;
    flush_tape();
    return;
  }
  while (G.variable_count >= G.top->first_variable) drop_variable(0);
  G.access_count = G.top->first_access;
  G.top--;
  put_text("r\n");
}

/* A last step is for the line that called exit, or for what was printed after main. */
static __attribute__((destructor)) void finish(void) {
  if (G.top && !G.has_ended && (G.is_on || G.has_output)) tell_step('s');
  G.is_on = 0;
  flush_tape();
}
