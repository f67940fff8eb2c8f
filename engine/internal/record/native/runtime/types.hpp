// Describes the types of C++ to the runtime. A container is known by its typedefs, so that no header is needed.
namespace gridstep_cpp {

template <class T> struct bare { typedef T type; };
template <class T> struct bare<const T> { typedef T type; };
template <class T> struct bare<volatile T> { typedef T type; };
template <class T> struct bare<T &> { typedef void type; };

template <class T> struct scalar { enum { kind = gridstep_opaque }; };
#define GRIDSTEP_SCALAR(T, k) template <> struct scalar<T> { enum { kind = k }; };
GRIDSTEP_SCALAR(bool, gridstep_bool)
GRIDSTEP_SCALAR(char, gridstep_char)
GRIDSTEP_SCALAR(signed char, gridstep_signed)
GRIDSTEP_SCALAR(short, gridstep_signed)
GRIDSTEP_SCALAR(int, gridstep_signed)
GRIDSTEP_SCALAR(long, gridstep_signed)
GRIDSTEP_SCALAR(long long, gridstep_signed)
GRIDSTEP_SCALAR(unsigned char, gridstep_unsigned)
GRIDSTEP_SCALAR(unsigned short, gridstep_unsigned)
GRIDSTEP_SCALAR(unsigned, gridstep_unsigned)
GRIDSTEP_SCALAR(unsigned long, gridstep_unsigned)
GRIDSTEP_SCALAR(unsigned long long, gridstep_unsigned)
GRIDSTEP_SCALAR(float, gridstep_real)
GRIDSTEP_SCALAR(double, gridstep_real)
GRIDSTEP_SCALAR(long double, gridstep_real)

template <gridstep_size> struct number {};
#define GRIDSTEP_ASK(question, test) \
  template <class T> struct question { \
    template <class U> static char ask(test *); \
    template <class U> static long long ask(...); \
    enum { yes = sizeof(ask<T>(0)) == 1 }; \
  };
GRIDSTEP_ASK(is_described, typename U::gridstep_described)
GRIDSTEP_ASK(is_iterable, typename U::const_iterator)
GRIDSTEP_ASK(is_text, typename U::traits_type)
GRIDSTEP_ASK(is_map, typename U::mapped_type)
GRIDSTEP_ASK(is_pair, typename U::first_type)
GRIDSTEP_ASK(is_adapter, typename U::container_type::value_type)
GRIDSTEP_ASK(is_sized, typename U::size_type)
GRIDSTEP_ASK(is_smart, typename U::deleter_type)
GRIDSTEP_ASK(is_row, number<sizeof(*((const U *)0)->data())>)
GRIDSTEP_ASK(is_complete, number<sizeof(U)>)

enum family { simple, described, text, fixed, row, iterable, pair, adapter, smart };

template <class T> struct is_class { enum { yes = __is_class(T) }; };
template <class T, bool = is_class<T>::yes> struct family_of { enum { is = simple }; };
template <class T> struct family_of<T, true> {
  enum {
    is = is_described<T>::yes ? described : is_pair<T>::yes ? pair : is_smart<T>::yes ? smart :
         is_adapter<T>::yes && is_sized<T>::yes ? adapter : !is_iterable<T>::yes ? simple :
         !is_row<T>::yes ? iterable : is_text<T>::yes ? text : __is_pod(T) ? fixed : row
  };
};

template <class T, int = family_of<T>::is> struct describe {
  static gridstep_type type() { return gridstep_make(__is_enum(T) ? (int)gridstep_signed : (int)scalar<T>::kind, sizeof(T), 0, 0); }
};
template <class T, bool = is_complete<T>::yes> struct any : describe<T> {};
template <class T> struct any<T, false> {
  static gridstep_type type() { return gridstep_make(gridstep_opaque, 1, 0, 0); }
};
template <class T> struct of : any<typename bare<T>::type> {};

template <class T> struct describe<T *, simple> {
  static gridstep_type type() { return gridstep_make(gridstep_pointer, sizeof(T *), of<T>::type(), 0); }
};
template <class T, gridstep_size N> struct describe<T[N], simple> {
  static gridstep_type type() { return gridstep_make(gridstep_array, sizeof(T[N]), of<T>::type(), 0); }
};
template <class T> struct describe<T, fixed> {
  static gridstep_type type() { return gridstep_make(gridstep_array, sizeof(T), of<typename T::value_type>::type(), 0); }
};
// A queue or a stack begins with its container, and a unique_ptr with its pointer.
template <class T> struct describe<T, adapter> : of<typename T::container_type> {};
template <class T> struct describe<T, smart> {
  static gridstep_type type() {
    return gridstep_record(gridstep_pointer, sizeof(T), (gridstep_size)of<typename T::element_type>::type(), 0);
  }
};

template <class T> struct describe<T, row> {
  static gridstep_size list(const void *container, const void **items, gridstep_size) {
    *items = ((const T *)container)->data();
    return ((const T *)container)->size();
  }
  static gridstep_type type() { return gridstep_make(gridstep_vector, sizeof(T), of<typename T::value_type>::type(), list); }
};
template <class T> struct describe<T, text> {
  static gridstep_type type() { return gridstep_make(gridstep_text, sizeof(T), 0, describe<T, row>::list); }
};

template <class Item> struct address {
  static const void *of(const Item &item) { return &item; }
};
// The items of a vector<bool> have no address.
template <> struct address<bool> {
  static const void *of(bool item) { return item ? "\1" : "\0"; }
};
template <class T> struct describe<T, iterable> {
  static gridstep_size list(const void *container, const void **items, gridstep_size most) {
    gridstep_size length = 0;
    for (typename T::const_iterator i = ((const T *)container)->begin(); i != ((const T *)container)->end(); ++i) {
      if (length == most) return most + 1;
      items[length++] = address<typename T::value_type>::of(*i);
    }
    return length;
  }
  static gridstep_type type() {
    return gridstep_make(is_map<T>::yes ? gridstep_map : gridstep_list, sizeof(T), of<typename T::value_type>::type(), list);
  }
};

// Fields are measured on an object that is never read, at this address.
enum { origin = 4096 };
template <class T> void gridstep_member(gridstep_type owner, const char *name, const T &member) {
  gridstep_field(owner, name, (gridstep_size)&member - origin, of<T>::type());
}
template <class T> struct describe<T, described> {
  static gridstep_type type() {
    gridstep_type made = gridstep_record(gridstep_object, sizeof(T), (gridstep_size)&type, __is_pod(T));
    if (gridstep_lacks_fields(made)) ((const T *)origin)->gridstep_fields(made);
    return made;
  }
};
template <class T> struct describe<T, pair> {
  static gridstep_type type() {
    gridstep_type made = gridstep_record(gridstep_pair, sizeof(T), (gridstep_size)&type, 0);
    if (gridstep_lacks_fields(made) && is_complete<typename bare<typename T::first_type>::type>::yes &&
        is_complete<typename bare<typename T::second_type>::type>::yes) {
      gridstep_member(made, "first", ((const T *)origin)->first);
      gridstep_member(made, "second", ((const T *)origin)->second);
    }
    return made;
  }
};

template <class T> gridstep_type gridstep_type_of(const T &) { return of<T>::type(); }

template <class T> T gridstep_chosen(T choice) {
  gridstep_done();
  return choice;
}

// Where one of these commas does not apply, the built-in one hands its operand on untouched.
struct gridstep_write {};
template <class T> T &operator,(gridstep_write, T &place) {
  gridstep_writes(&place, sizeof place);
  return place;
}

struct gridstep_subscript {
  int chain, position;
  gridstep_subscript(int c, int p) : chain(c), position(p) {}
};
template <class T> struct is_whole {
  enum { yes = (scalar<T>::kind > 0 && (int)scalar<T>::kind < (int)gridstep_real) || __is_enum(T) };
};
template <class T, bool = is_whole<T>::yes> struct whole {};
template <class T> struct whole<T, true> { typedef T type; };
template <class T> typename whole<T>::type operator,(gridstep_subscript at, T value) {
  return (T)gridstep_index(at.chain, at.position, (long long)value);
}

}

#define GRIDSTEP_TYPE(...) gridstep_cpp::gridstep_type_of(__VA_ARGS__)
#define GRIDSTEP_INDEX(chain, position, ...) (gridstep_cpp::gridstep_subscript(chain, position), (__VA_ARGS__))
#define GRIDSTEP_WRITE(...) (gridstep_cpp::gridstep_write(), __VA_ARGS__)
#define GRIDSTEP_SWITCH(...) gridstep_cpp::gridstep_chosen((__VA_ARGS__))
