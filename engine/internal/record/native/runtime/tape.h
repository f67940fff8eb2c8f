/* Writing the tape, and copying to it what the program prints. */

static void flush_tape(void) {
  size_t sent = 0;
  long count;
  while (G.file > 0 && sent < G.used && (count = write(G.file, G.tape + sent, G.used - sent)) > 0) sent += count;
  G.used = 0;
}

static void put(char letter) {
  if (G.used == TAPE_ROOM) flush_tape();
  G.tape[G.used++] = letter;
}

static void put_text(const char *text) {
  while (*text) put(*text++);
}

static void put_unsigned(unsigned long long number) {
  if (number >= 10) put_unsigned(number / 10);
  put((char)('0' + number % 10));
}

static void put_number(long long number) {
  if (number < 0) put('-');
  put_unsigned(number < 0 ? 0 - (unsigned long long)number : number);
}

static void put_escaped(const char *text, size_t length) {
  for (; length > 0; length--) {
    unsigned char letter = *text++;
    if (letter > ' ' && letter != '%' && letter != '}' && letter != 0x7f) {
      put(letter);
      continue;
    }
    put('%');
    put("0123456789ABCDEF"[letter >> 4]);
    put("0123456789ABCDEF"[letter & 15]);
  }
}

static void put_event(char event, int number) {
  put(event);
  put(' ');
  put_unsigned(number);
}

static void drop_unfinished_line(void) {
  while (G.used > 0 && G.tape[G.used - 1] != '\n') G.used--;
}

void gridstep_printed(const char *text, size_t length) {
  if (length == 0 || G.has_ended) return;
  put_text("o ");
  put_escaped(text, length);
  put('\n');
  G.has_output = 1;
}

int gridstep_vfprintf(void *file, const char *format, va_list values) {
  va_list again;
  int length;
  __builtin_va_copy(again, values);
  length = vfprintf((FILE *)file, format, values);
  if (file == stdout && length > 0) {
    char *text = (char *)gridstep_allocate(length + 1);
    vsnprintf(text, length + 1, format, again);
    gridstep_printed(text, length);
    release(text);
  }
  va_end(again);
  return length;
}

int gridstep_vprintf(const char *format, va_list values) { return gridstep_vfprintf(stdout, format, values); }

int gridstep_fprintf(void *file, const char *format, ...) {
  va_list values;
  int length;
  va_start(values, format);
  length = gridstep_vfprintf(file, format, values);
  va_end(values);
  return length;
}

int gridstep_printf(const char *format, ...) {
  va_list values;
  int length;
  va_start(values, format);
  length = gridstep_vfprintf(stdout, format, values);
  va_end(values);
  return length;
}

size_t gridstep_fwrite(const void *data, size_t size, size_t count, void *file) {
  count = fwrite(data, size, count, (FILE *)file);
  if (file == stdout) gridstep_printed((const char *)data, size * count);
  return count;
}

int gridstep_fputs(const char *text, void *file) {
  if (file == stdout) gridstep_printed(text, strlen(text));
  return fputs(text, (FILE *)file);
}

int gridstep_fputc(int code, void *file) {
  char letter = (char)code;
  if (file == stdout) gridstep_printed(&letter, 1);
  return fputc(code, (FILE *)file);
}

int gridstep_putchar(int code) { return gridstep_fputc(code, stdout); }

int gridstep_puts(const char *text) {
  gridstep_printed(text, strlen(text));
  gridstep_printed("\n", 1);
  return puts(text);
}
