/* What a probed program calls. It includes nothing, and all its names have a prefix, because the
   student's names and macros may be anything. All of the runtime is both C89 with GNU extensions and C++98. */
#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ gridstep_size;
typedef int gridstep_guard;
typedef struct gridstep_shape *gridstep_type;

enum gridstep_kind {
  gridstep_opaque, gridstep_signed, gridstep_unsigned, gridstep_char, gridstep_bool, gridstep_real,
  gridstep_pointer, gridstep_text, gridstep_array, gridstep_vector, gridstep_list, gridstep_map, gridstep_pair, gridstep_object
};

/* Gives a container's length and the addresses of its first items: only of the first, if they lie in a row. */
typedef gridstep_size (*gridstep_lister)(const void *, const void **, gridstep_size);

gridstep_type gridstep_make(int kind, gridstep_size, gridstep_type item, gridstep_lister);
gridstep_type gridstep_record(int kind, gridstep_size, gridstep_size key, int is_plain);
int gridstep_lacks_fields(gridstep_type);
void gridstep_field(gridstep_type, const char *name, gridstep_size offset, gridstep_type);

gridstep_guard gridstep_enter(int step, const char *name, int is_main);
void gridstep_leave(gridstep_guard *);
void gridstep_declare(int site, const volatile void *, gridstep_type);
void gridstep_at(int step);
void gridstep_done(void);
void gridstep_returned(gridstep_guard *);
int gridstep_test(int holds);
void gridstep_break(void);
void gridstep_ran_out(int step);
void gridstep_no_return(int step);
__extension__ long long gridstep_index(int chain, int position, long long);
void *gridstep_writes(const volatile void *, gridstep_size);

void gridstep_globals(void);
void *gridstep_watch_cout(void *watched);
void gridstep_printed(const char *, gridstep_size);
void *gridstep_allocate(gridstep_size);

int gridstep_printf(const char *, ...);
int gridstep_fprintf(void *, const char *, ...);
int gridstep_vprintf(const char *, __builtin_va_list);
int gridstep_vfprintf(void *, const char *, __builtin_va_list);
int gridstep_puts(const char *);
int gridstep_fputs(const char *, void *);
int gridstep_putchar(int);
int gridstep_fputc(int, void *);
gridstep_size gridstep_fwrite(const void *, gridstep_size, gridstep_size, void *);
void *gridstep_malloc(gridstep_size);
void *gridstep_calloc(gridstep_size, gridstep_size);
void *gridstep_realloc(void *, gridstep_size);
void gridstep_free(void *);

#ifdef __cplusplus
}
#endif

#define GRIDSTEP_FRAME(step, name, is_main) \
  gridstep_guard gridstep_frame __attribute__((__cleanup__(gridstep_leave))) = gridstep_enter(step, name, is_main);
#define GRIDSTEP_RETURN gridstep_guard gridstep_return __attribute__((__cleanup__(gridstep_returned))) = 0;

/* Since version 8, g++ -O2 runs on into whatever follows a function that does not return. */
#if defined(__cplusplus) && (__GNUC__ >= 8 || defined(__clang__))
#define GRIDSTEP_NO_RETURN(step) gridstep_no_return(step); return 0;
#else
#define GRIDSTEP_NO_RETURN(step) return 0;
#endif

#ifndef __cplusplus
typedef unsigned char gridstep_uchar;
typedef unsigned short gridstep_ushort;
typedef unsigned gridstep_uint;
typedef unsigned long gridstep_ulong;
__extension__ typedef unsigned long long gridstep_ullong;
typedef char gridstep_letter;
#define GRIDSTEP_IS(x, type) __builtin_types_compatible_p(__typeof__(x), type)
#define GRIDSTEP_IS_UNSIGNED(x) (GRIDSTEP_IS(x, gridstep_uchar) || GRIDSTEP_IS(x, gridstep_ushort) || \
  GRIDSTEP_IS(x, gridstep_uint) || GRIDSTEP_IS(x, gridstep_ulong) || GRIDSTEP_IS(x, gridstep_ullong))
#define GRIDSTEP_TYPE(x) gridstep_make( \
  GRIDSTEP_IS(x, gridstep_letter) ? gridstep_char : GRIDSTEP_IS(x, _Bool) ? gridstep_bool : GRIDSTEP_IS_UNSIGNED(x) ? gridstep_unsigned : \
  __builtin_classify_type(x) == 8 ? gridstep_real : __builtin_classify_type(x) < 5 ? gridstep_signed : gridstep_opaque, sizeof(x), 0, 0)
#define GRIDSTEP_SWITCH(...) ({ __typeof__((__VA_ARGS__) + 0) gridstep_choice = (__VA_ARGS__); gridstep_done(); gridstep_choice; })
#define GRIDSTEP_INDEX(chain, position, ...) gridstep_index(chain, position, (__VA_ARGS__))
#define GRIDSTEP_WRITE(...) (*(__typeof__(__VA_ARGS__) *)gridstep_writes(&(__VA_ARGS__), sizeof(__VA_ARGS__)))
#endif
