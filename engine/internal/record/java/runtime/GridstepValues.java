package gridstep_probes;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What kind of thing a value is, and how the tape spells a plain one. No code of the student's runs here. */
final class GridstepValues {
    enum Kind { PLAIN, TEXT, ARRAY, COLLECTION, ENTRY, MAP, OBJECT }

    static final int FLAT_ITEMS = 1200;
    static final Object UNSET = new Object();

    private static final Map<String, Kind> kinds = new HashMap<>();
    private static final Map<String, Field[]> fields = new HashMap<>();

    static Kind kindOf(Object thing) {
        if (thing == null || isValue(thing)) {
            return Kind.PLAIN;
        }
        Kind kind = kinds.get(thing.getClass().getName());
        if (kind == null) {
            kinds.put(thing.getClass().getName(), kind = classify(thing));
        }
        return kind;
    }

    private static Kind classify(Object thing) {
        Class<?> type = thing.getClass(), library = type;
        while (isStudents(library) && !type.isArray()) {
            library = library.getSuperclass();
        }
        boolean iteratesItself = library == type || library != Object.class && !Modifier.isAbstract(library.getModifiers());
        if (type.isArray()) {
            return Kind.ARRAY;
        } else if (thing instanceof StringBuilder || thing instanceof StringBuffer) {
            return Kind.TEXT;
        } else if (thing instanceof Collection && iteratesItself) {
            return Kind.COLLECTION;
        } else if (thing instanceof Map && iteratesItself) {
            return Kind.MAP;
        } else if (thing instanceof Map.Entry && library == type) {
            return Kind.ENTRY;
        }
        return !(thing instanceof Enum) && !type.isSynthetic() && fieldsOf(type).length > 0 ? Kind.OBJECT : Kind.PLAIN;
    }

    private static boolean isStudents(Class<?> type) {
        return type.getClassLoader() == GridstepValues.class.getClassLoader();
    }

    static Field[] fieldsOf(Class<?> type) {
        Field[] known = fields.get(type.getName());
        if (known == null) {
            List<Field> found = new ArrayList<>();
            for (Class<?> c = type; isStudents(c) || c.getName().equals("java.awt.Point"); c = c.getSuperclass()) {
                found.addAll(0, declaredFields(c, false));
            }
            fields.put(type.getName(), known = found.toArray(new Field[0]));
        }
        return known;
    }

    static List<Field> declaredFields(Class<?> type, boolean statics) {
        List<Field> found = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == statics && !field.isSynthetic()) {
                field.setAccessible(true);
                found.add(field);
            }
        }
        return found;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            return UNSET;
        }
    }

    private static boolean isValue(Object thing) {
        return thing instanceof Integer || thing instanceof Character || thing instanceof Boolean || thing instanceof String
            || thing instanceof Long || thing instanceof Double || thing instanceof Float || thing instanceof Byte || thing instanceof Short;
    }

    static boolean same(Object a, Object b) {
        return a == b || isValue(a) && a.equals(b);
    }

    static void spellPlain(StringBuilder out, Object thing) {
        if (thing instanceof Integer || thing instanceof Long || thing instanceof Byte || thing instanceof Short) {
            out.append(((Number) thing).longValue());
        } else if (thing instanceof Character) {
            out.append('\'').append((int) (Character) thing);
        } else if (thing instanceof Boolean) {
            out.append((Boolean) thing ? 'T' : 'F');
        } else if (thing instanceof String) {
            String text = (String) thing;
            GridstepTape.escape(out.append('"'), text.substring(0, Math.min(text.length(), FLAT_ITEMS)));
        } else if (thing == UNSET) {
            out.append('?');
        } else {
            GridstepTape.escape(out.append('~'), words(thing, 0));
        }
    }

    /** A value in a few words, as the key of a map needs. */
    static String words(Object thing, int level) {
        if (thing == null || isValue(thing) || thing.getClass() == BigInteger.class || thing.getClass() == BigDecimal.class) {
            return String.valueOf(thing);
        } else if (thing instanceof Enum) {
            return ((Enum<?>) thing).name();
        }
        Kind kind = kindOf(thing);
        if (level > 1 || kind != Kind.OBJECT && kind != Kind.COLLECTION) {
            String name = thing.getClass().isSynthetic() ? "lambda" : thing.getClass().getSimpleName();
            return "<".concat(name.isEmpty() ? "object" : name).concat(">");
        }
        List<String> parts = new ArrayList<>();
        for (Object part : new GridstepShown(thing, "", 0).items) {
            parts.add(words(part, level + 1));
        }
        return "(".concat(String.join(", ", parts)).concat(")");
    }
}
