/* Keeps a copy of each variable as a tree, and tells the tape how the real one differs from it. */

static void put_path(void) {
  int i;
  for (i = 0; i < G.path_length; i++) {
    put('.');
    put_unsigned(G.path[i]);
  }
}

static void put_real(double number) {
  char text[32];
  sprintf(text, "~%.12g", number);
  put_text(text);
  if (!strpbrk(text, ".en")) put_text(".0");
}

static void put_value(const Node *node);

static void put_key(const Node *key, int position) {
  if (key->type->kind == gridstep_char && key->bits > ' ' && key->bits < 0x7f) {
    char letter = (char)key->bits;
    put('\'');
    put_escaped(&letter, 1);
    put('\'');
  } else if (key->type->kind == gridstep_text) {
    put('"');
    put_escaped(key->copy, key->length);
    put('"');
  } else if (is_scalar(key->type) && key->type->kind != gridstep_real) {
    put_number(key->bits);
  } else {
    int i;
    put('(');
    for (i = 0; i < key->count; i++) {
      if (i > 0) put(',');
      put_key(&key->parts[i], i);
    }
    if (key->count == 0) put_number(position);
    put(')');
  }
}

static void put_parts(const Node *node) {
  int i, kind = node->type->kind, has_names = kind == gridstep_object || kind == gridstep_map;
  put(has_names ? '{' : '[');
  if (!has_names) put_number(node->is_open_ended ? -1 : node->length);
  for (i = 0; i < node->count; i++) {
    const Node *part = &node->parts[i];
    put(' ');
    if (kind == gridstep_object) put_text(node->type->fields[i].name);
    if (kind == gridstep_map) put_key(part->count ? part->parts : part, i);
    if (has_names) put(' ');
    put_value(kind == gridstep_map && part->count ? &part->parts[1] : part);
  }
  put_text(has_names ? " }" : " ]");
}

static void put_value(const Node *node) {
  double real;
  if (node->is_unset) {
    put('?');
    return;
  }
  switch (node->type->kind) {
  case gridstep_opaque: put_text("~..."); break;
  case gridstep_signed: put_number(node->bits); break;
  case gridstep_unsigned: put_unsigned(node->bits); break;
  case gridstep_bool: put(node->bits ? 'T' : 'F'); break;
  case gridstep_char:
    put('\'');
    put_unsigned(node->bits & 0xff);
    break;
  case gridstep_real:
    memcpy(&real, &node->bits, sizeof real);
    put_real(real);
    break;
  case gridstep_text:
    put('"');
    put_escaped(node->copy, node->length);
    break;
  case gridstep_pointer:
    if (node->points == POINTS_AT_PLACE) put_text(node->copy);
    else if (node->points == POINTS_AT_ONE) put_value(node->parts);
    else if (node->points == POINTS_AT_LIST) put_parts(node);
    else put_text(node->bits ? "~..." : "~NULL");
    break;
  default: put_parts(node);
  }
}

static void tell(const Node *node) {
  G.has_changed = 1;
  if (G.is_quiet) return;
  put_event('=', G.current);
  put_path();
  put(' ');
  put_value(node);
  put('\n');
}

static void cut_parts(Node *node, int count) {
  while (node->count > count) {
    Node *part = &node->parts[--node->count];
    cut_parts(part, 0);
    release(part->parts);
    release(part->copy);
    memset(part, 0, sizeof *part);
  }
}

static long long read_scalar(Type type, const char *at) {
  long long bits = 0;
  int is_signed = type->kind != gridstep_unsigned;
  if (type->kind == gridstep_real) {
    double real = type->size == sizeof(float) ? *(float *)at : type->size == sizeof(double) ? *(double *)at : (double)*(long double *)at;
    memcpy(&bits, &real, sizeof real);
    return bits;
  }
  switch (type->size) {
  case 1: return is_signed ? (long long)*(signed char *)at : *(unsigned char *)at;
  case 2: return is_signed ? (long long)*(short *)at : *(unsigned short *)at;
  case 4: return is_signed ? (long long)*(int *)at : *(unsigned *)at;
  }
  return *(long long *)at;
}

static void update(Node *node, Type type, const char *at, int level, int is_in_list);
static void update_pointer(Node *node, int level, int is_in_list);

static void update_part(Node *node, int i, Type type, const char *at, int level, int is_in_list) {
  G.path[G.path_length++] = i;
  update(&node->parts[i], type, at, level + 1, is_in_list);
  G.path_length--;
}

static void tell_new_length(Node *node, int old_count) {
  G.has_changed = 1;
  if (G.is_quiet) return;
  if (node->count < old_count) {
    put_event('<', G.current);
    put_path();
    put(' ');
    put_number(node->count);
    put('\n');
    return;
  }
  G.path[G.path_length++] = old_count;
  tell(&node->parts[old_count]);
  G.path_length--;
}

/* The items lie in a row from first, or else at the addresses in scattered. */
static void update_items(Node *node, const char *first, const void **scattered, long length, int level, int is_in_list) {
  Type item = node->type->item;
  int i, most = most_items(item, is_in_list), old_count = node->count, count = length < most ? (int)length : most;
  int is_long = length > count, was_long = node->length > old_count;
  int is_resized = length != node->length && !(is_long && node->is_open_ended);
  /* Only one item more, or some fewer, is told in parts. */
  int is_told_whole = is_resized && (is_long || was_long || count > old_count + 1 || (scattered && count < old_count));
  int has_copy = !scattered && item->is_flat && item->size <= 4 * MOST_SIDE * sizeof(int);
  int is_same_row = has_copy && node->bits == (long long)(size_t)first && !node->is_due;
  if (is_same_row && !is_resized && (count == 0 || !memcmp(node->copy, first, count * item->size))) return;
  if ((count < old_count || node->bits != (long long)(size_t)first) && old_count > 0) G.epoch += G.variables[G.current].is_pointed_at;

  cut_parts(node, count);
  node->parts = (Node *)enlarged(node->parts, count * sizeof(Node));
  node->count = count;
  G.is_quiet += is_told_whole;
  for (i = 0; i < count; i++) {
    const char *at = scattered ? (const char *)scattered[i] : first + i * item->size;
    const char *old = node->copy + i * item->size;
    if (is_same_row && i < old_count && (item->size == sizeof(int) ? *(int *)old == *(int *)at : !memcmp(old, at, item->size))) continue;
    G.is_quiet += i >= old_count;
    update_part(node, i, item, at, level, 1);
    G.is_quiet -= i >= old_count;
  }
  G.is_quiet -= is_told_whole;
  if (has_copy && count > 0) node->copy = (char *)memcpy(enlarged(node->copy, count * item->size), first, count * item->size);
  if (is_resized) node->is_open_ended = is_long && (was_long || scattered);
  node->bits = (long long)(size_t)first;
  node->length = length;
  node->is_due = 0;
  if (is_told_whole) tell(node);
  else if (is_resized) tell_new_length(node, old_count);
}

static void update_scattered(Node *node, int level, int is_in_list) {
  const void *items[MOST_ITEMS + 4];
  int had_changed = G.has_changed, is_map = node->type->kind == gridstep_map;
  long length = node->type->list(node->at, items, most_items(node->type->item, is_in_list));
  /* A map is told whole, since its keys are names. */
  G.has_changed = 0;
  G.is_quiet += is_map;
  update_items(node, 0, items, length, level - is_map, is_in_list);
  G.is_quiet -= is_map;
  if (is_map && G.has_changed) tell(node);
  G.has_changed |= had_changed;
}

static void update_text(Node *node) {
  const void *letters;
  size_t length = node->type->list(node->at, &letters, 0);
  if (length > MOST_ITEMS) length = MOST_ITEMS;
  if ((long)length == node->length && (length == 0 || !memcmp(node->copy, letters, length))) return;
  node->copy = (char *)memcpy(enlarged(node->copy, length), letters, length);
  node->length = length;
  tell(node);
}

static void update(Node *node, Type type, const char *at, int level, int is_in_list) {
  const void *first;
  long long bits;
  int i;
  node->at = at;
  node->type = type;
  if (is_scalar(type)) {
    if ((bits = read_scalar(type, at)) == node->bits && !node->is_due) return;
    node->bits = bits;
    node->is_unset = node->is_due = 0;
    tell(node);
    return;
  }
  if (type->kind > gridstep_text && level >= MOST_LEVELS) node->type = gridstep_make(gridstep_opaque, 1, 0, 0);
  switch (node->type->kind) {
  case gridstep_opaque: break;
  case gridstep_pointer: update_pointer(node, level, is_in_list); break;
  case gridstep_text: update_text(node); break;
  case gridstep_array: update_items(node, at, 0, type->size / type->item->size, level, is_in_list); break;
  case gridstep_vector:
    bits = type->list(at, &first, 0);
    update_items(node, (const char *)first, 0, bits < 0 || bits > 0x7fffffff ? 0 : (long)bits, level, is_in_list);
    break;
  case gridstep_list:
  case gridstep_map: update_scattered(node, level, is_in_list); break;
  default:
    node->parts = (Node *)enlarged(node->parts, type->field_count * sizeof(Node));
    node->length = node->count = type->field_count;
    for (i = 0; i < node->count; i++) update_part(node, i, type->fields[i].type, at + type->fields[i].offset, level, is_in_list);
  }
}

static void mark_unset(Node *node) {
  int i;
  node->is_unset = node->type->kind > gridstep_opaque && node->type->kind <= gridstep_pointer;
  for (i = 0; i < node->count; i++) mark_unset(&node->parts[i]);
}

/* Makes the unset parts in a range of bytes due to be told, even if they keep their bits. */
static int mark_set(Node *node, const char *from, const char *to) {
  int i = 0, end = node->count, found = node->is_unset;
  if (to <= node->at || node->at + node->type->size <= from) return 0;
  if (node->type->kind == gridstep_array) {
    size_t size = node->type->item->size;
    if (from > node->at) i = (int)((from - node->at) / size);
    if ((to - node->at) / size < (size_t)end) end = (int)((to - node->at) / size) + 1;
  }
  for (; i < end; i++) found |= mark_set(&node->parts[i], from, to);
  node->is_due |= found;
  return found;
}
