/* Ends the tape when the program crashes, and then lets it die as it would have. */

enum { NULL_PAGE = 4096 };

static void on_abort(int number) {
  die("error", "abort");
  signal(number, SIG_DFL);
}

#ifdef _WIN32
static LONG WINAPI on_fault(EXCEPTION_POINTERS *fault) {
  switch (fault->ExceptionRecord->ExceptionCode) {
  case EXCEPTION_STACK_OVERFLOW: die("stack", ""); break;
  case EXCEPTION_INT_DIVIDE_BY_ZERO: die("divide", ""); break;
  case EXCEPTION_ILLEGAL_INSTRUCTION: die("error", ""); break;
  case EXCEPTION_ACCESS_VIOLATION:
    if (G.is_guarded) give_up_variable();
    die(fault->ExceptionRecord->ExceptionInformation[1] < NULL_PAGE ? "null" : "memory", "");
  }
  return EXCEPTION_CONTINUE_SEARCH;
}

static void watch_for_faults(void) { AddVectoredExceptionHandler(1, on_fault); }
#else
static void on_fault(int number, siginfo_t *fault, void *context) {
  enum { SMALLEST_STACK = 1 << 20, LARGEST_FRAME = 1 << 26 };
  size_t at = (size_t)fault->si_addr, top = (size_t)(G.stack_top ? G.stack_top : G.stack_base);
  if (number == SIGFPE) die("divide", "");
  else if (number != SIGSEGV && number != SIGBUS) die("error", "");
  else if (at + SMALLEST_STACK < (size_t)G.stack_base && at + LARGEST_FRAME > top) die("stack", "");
  else if (G.is_guarded) give_up_variable();
  else die(at < NULL_PAGE && fault->si_code == SEGV_MAPERR ? "null" : "memory", "");
  signal(number, SIG_DFL);
  raise(number);
}

static void watch_for_faults(void) {
  static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
  struct sigaction action;
  stack_t stack;
  size_t i;
  memset(&stack, 0, sizeof stack);
  stack.ss_size = 1 << 17;
  stack.ss_sp = map_pages(stack.ss_size);
  sigaltstack(&stack, 0);
  memset(&action, 0, sizeof action);
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  for (i = 0; i < sizeof faults / sizeof *faults; i++) sigaction(faults[i], &action, 0);
}
#endif

#ifdef __cplusplus
static void on_uncaught() {
  try {
    throw;
  } catch (const std::exception &error) {
    const char *name = typeid(error).name();
    die(strstr(name, "out_of_range") ? "index" : strstr(name, "bad_alloc") ? "memory" : "error", error.what());
  } catch (...) {
  }
  abort();
}
#endif

static void watch_for_crashes(void) {
  watch_for_faults();
  signal(SIGABRT, on_abort);
#ifdef __cplusplus
  std::set_terminate(on_uncaught);
#endif
}
