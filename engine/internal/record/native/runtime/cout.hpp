// Follows the student's code. It copies what cout is given and keeps its buffer, so the output keeps its order.
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
struct gridstep_tee : std::streambuf {
  std::streambuf *target;
  static void *operator new(gridstep_size size) { return gridstep_allocate(size); }
  static void operator delete(void *) {}
  int sync() { return target->pubsync(); }
  int_type overflow(int_type code) {
    char letter = (char)code;
    if (code == traits_type::eof()) return 0;
    gridstep_printed(&letter, 1);
    return target->sputc(letter);
  }
  std::streamsize xsputn(const char *text, std::streamsize length) {
    gridstep_printed(text, length);
    return target->sputn(text, length);
  }
};

void *gridstep_watch_cout(void *watched) {
  std::streambuf *buffer = std::cout.rdbuf();
  if (buffer == watched || !buffer || dynamic_cast<gridstep_tee *>(buffer)) return buffer;
  gridstep_tee *tee = new gridstep_tee;
  tee->target = buffer;
  std::cout.rdbuf(tee);
  return std::cout.rdbuf();
}
#else
void *gridstep_watch_cout(void *) { return 0; }
#endif
