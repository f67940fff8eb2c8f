/* Types. Each exists once, so that two can be compared by their addresses. */

static Type interned(int kind, size_t size, size_t key) {
  Type *link = &G.types[(kind + size * 16 + key / 32) % TYPE_BUCKETS];
  while (*link && ((*link)->kind != kind || (*link)->size != size || (*link)->key != key)) link = &(*link)->next;
  if (!*link) {
    *link = (Type)gridstep_allocate(sizeof **link);
    (*link)->kind = kind;
    (*link)->size = size;
    (*link)->key = key;
  }
  return *link;
}

Type gridstep_make(int kind, size_t size, Type item, gridstep_lister list) {
  Type type;
  if (kind != gridstep_real && kind < gridstep_pointer && size > sizeof(long long)) kind = gridstep_opaque;
  if (item && kind != gridstep_pointer && (item->kind == gridstep_opaque || item->size == 0)) kind = gridstep_opaque;
  type = interned(kind, size, list ? (size_t)list : (size_t)item);
  type->item = item;
  type->list = list;
  type->is_plain = kind == gridstep_array ? item->is_plain : kind > gridstep_opaque && kind <= gridstep_pointer;
  return type;
}

/* The key tells one struct from another. For a smart pointer it is the type that it points at. */
Type gridstep_record(int kind, size_t size, size_t key, int is_plain) {
  Type type = interned(kind, size, key + 1);
  type->is_plain = is_plain;
  if (kind == gridstep_pointer) type->item = (Type)key;
  return type;
}

int gridstep_lacks_fields(Type type) { return type->has_fields ? 0 : (type->has_fields = 1); }

void gridstep_field(Type owner, const char *name, size_t offset, Type type) {
  Field *field;
  owner->fields = (Field *)enlarged(owner->fields, ++owner->field_count * sizeof *field);
  field = &owner->fields[owner->field_count - 1];
  field->name = name;
  field->offset = offset;
  field->type = type;
}

static int is_scalar(Type type) { return type->kind > gridstep_opaque && type->kind < gridstep_pointer; }
static int is_list(Type type) { return type->kind >= gridstep_array && type->kind <= gridstep_map; }

static void measure(Type type) {
  enum { USUAL_LENGTH = 16 };
  int i;
  if (type->weight) return;
  type->weight = 1;
  type->points = type->kind == gridstep_opaque || type->kind == gridstep_pointer;
  if (type->item) measure(type->item);
  if (is_list(type)) {
    size_t length = type->kind == gridstep_array ? type->size / type->item->size : (size_t)USUAL_LENGTH;
    type->weight += type->item->weight * (length < MOST_SIDE ? length : (size_t)MOST_SIDE);
    type->points = type->item->points;
  }
  type->is_flat = is_scalar(type) || type->kind >= gridstep_pair || (type->kind == gridstep_array && type->item->is_flat);
  for (i = 0; i < type->field_count; i++) {
    Type field = type->fields[i].type;
    measure(field);
    type->weight += field->weight;
    type->is_flat &= field->is_flat;
    type->points |= field->points;
  }
}

/* How many items of a list are shown. */
static int most_items(Type item, int is_in_list) {
  int is_row = is_list(item) || item->kind == gridstep_text;
  size_t most = is_in_list || is_row ? MOST_SIDE : MOST_ITEMS;
  if (most * item->weight > MOST_PARTS) most = 4 + MOST_PARTS / item->weight;
  return (int)most;
}
