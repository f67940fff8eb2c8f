/* The runtime's own memory, which is apart from the student's heap, and the list of the student's blocks. */

static void die(const char *kind, const char *words);

static char *map_pages(size_t size) {
#ifdef _WIN32
  char *pages = (char *)VirtualAlloc(0, size + 2 * MOAT, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
#else
  char *pages = (char *)mmap(0, size + 2 * MOAT, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (pages == MAP_FAILED) pages = 0;
#endif
  if (!pages) {
    die("memory", "");
    _exit(1);
  }
  return pages + MOAT;
}

enum { HEADER = 16, PAGES = 1 << 22 };

/* Gives zeros. Sizes are powers of two, and the power stands before the memory. */
void *gridstep_allocate(size_t size) {
  int power = 5;
  char *memory;
  while (((size_t)1 << power) < size + HEADER) power++;
  size = (size_t)1 << power;
  if ((memory = (char *)G.spare[power])) {
    G.spare[power] = *(void **)memory;
    return memset(memory, 0, size - HEADER);
  }
  if ((size_t)(G.fresh_end - G.fresh) < size) {
    G.fresh = map_pages(size + PAGES);
    G.fresh_end = G.fresh + size + PAGES;
  }
  memory = G.fresh + HEADER;
  G.fresh += size;
  memory[-1] = (char)power;
  return memory;
}

static void release(void *memory) {
  if (!memory) return;
  *(void **)memory = G.spare[(int)((char *)memory)[-1]];
  G.spare[(int)((char *)memory)[-1]] = memory;
}

static void *enlarged(void *memory, size_t size) {
  size_t room = memory ? ((size_t)1 << ((char *)memory)[-1]) - HEADER : 0;
  void *larger;
  if (size <= room) return memory;
  larger = gridstep_allocate(size);
  if (memory) memcpy(larger, memory, room);
  release(memory);
  return larger;
}

static Block **block_link(const void *at) {
  Block **link = &G.blocks[((size_t)at >> 4) % BLOCK_BUCKETS];
  while (*link && (*link)->at != at) link = &(*link)->next;
  return link;
}

static void forget_block(const void *at) {
  Block **link = block_link(at), *block = *link;
  if (!block) return;
  G.epoch += block->is_shown;
  *link = block->next;
  release(block);
}

static void *note_block(void *at, size_t size) {
  Block *block;
  if (!at) return at;
  forget_block(at);
  block = (Block *)gridstep_allocate(sizeof *block);
  block->at = (char *)at;
  block->size = size;
  *block_link(at) = block;
  return at;
}

void *gridstep_malloc(size_t size) { return note_block(malloc(size), size); }
void *gridstep_calloc(size_t count, size_t size) { return note_block(calloc(count, size), count * size); }

void *gridstep_realloc(void *at, size_t size) {
  forget_block(at);
  return note_block(realloc(at, size), size);
}

void gridstep_free(void *at) {
  forget_block(at);
  free(at);
}

#if defined(__cplusplus) && !defined(GRIDSTEP_OWN_NEW)
#if __cplusplus < 201103L
#define THROWS throw(std::bad_alloc)
#else
#define THROWS
#endif
void *operator new(size_t size) THROWS {
  void *at = note_block(malloc(size ? size : 1), size);
  if (!at) throw std::bad_alloc();
  return at;
}
void *operator new[](size_t size) THROWS { return operator new(size); }
void operator delete(void *at) throw() { gridstep_free(at); }
void operator delete[](void *at) throw() { gridstep_free(at); }
void operator delete(void *at, size_t) throw() { gridstep_free(at); }
void operator delete[](void *at, size_t) throw() { gridstep_free(at); }
#endif
